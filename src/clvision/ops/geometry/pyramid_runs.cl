// A pyramid's two steps on a GPU, without tables. A work-item goes down a band of PIXELS columns of
// the result. It reads SPAN pixels of each row, and keeps the last rows' sums in registers.
// Integers get the values of separable.cl, whose sums are exact for these weights.
#include "include/border.h"
#include "include/words.h"

#define RUN (PIXELS * CHANNELS)
#define WORDS(T, pixels) CEIL_DIV((pixels) * CHANNELS * (int)sizeof(T), 4)
#define EACH_ELEMENT UNROLL for (int k = 0; k < RUN; ++k)
#define EACH_CHANNEL UNROLL for (int c = 0; c < CHANNELS; ++c)

// Along each axis the weights add up to 2^BITS. Integers are divided by that last of all.
#ifdef SIGN
#define BITS 3
#else
#define BITS 4
#endif
#if FLOATING
typedef float Sum;
#define WEIGHT(n) ((n) / (float)(1 << BITS))
#define ROUNDED(sum) (sum)
#define SATURATED(sum) (sum)
#else
typedef int Sum;
#define WEIGHT(n) (n)
#define ROUNDED(sum) (((sum) + (1 << (2 * BITS - 1))) >> 2 * BITS)
#define SATURATED(sum) clamp(sum, LOWEST, HIGHEST)
#endif

DEFINE_ELEMENTS(element, SRC, Sum)
DEFINE_ELEMENTS(result_element, DST, DST)

typedef struct {
    global const SRC *pixels;
    int images, height, width, border;
    SRC fill;
} Stack;

// This work-item's first column, its band and its image.
INLINE int3 own_place(int width, int bands)
{
    const uint id = get_global_id(0), runs = CEIL_DIV(width, PIXELS), band = id / runs;
    return (int3)((id - band * runs) * PIXELS, band % bands, band / bands);
}

// `count` pixels of a row from column x on. Those beyond the row may be anything.
INLINE void read_run(Stack stack, int image, int y, int x, int count, uint *words)
{
    global const uchar *bytes = (global const uchar *)stack.pixels;
    const int pixel = CHANNELS * sizeof(SRC), pitch = stack.width * pixel;
    const long first = (long)(image * stack.height + y) * pitch + x * pixel;
    prefetch_line(bytes + first + 2 * pitch);
    read_words_within(bytes, (long)(stack.images * stack.height) * pitch, first,
                      WORDS(SRC, count), words);
}

// SPAN pixels, with the border as far as two pixels out. Reflecting needs three columns.
INLINE void read_span(Stack stack, int image, int y, int x, uint *words)
{
    const int row = border_index(y, stack.height, stack.border);
    read_run(stack, image, max(row, 0), x, SPAN, words);
    if (row >= 0 && x >= 0 && x + SPAN <= stack.width) return;
#define AT(i) values[clamp(i, 0, SPAN - 1) * CHANNELS + c]
#define BEYOND(last, mirrored) OUTSIDE(AT(last), AT(mirrored), stack.border, (Sum)stack.fill)
    Sum values[SPAN * CHANNELS];
    UNROLL for (int i = 0; i < SPAN; ++i) EACH_CHANNEL {
        AT(i) = row < 0 ? stack.fill : element(words, i * CHANNELS + c);
        if (x + i == stack.width) AT(i) = BEYOND(i - 1, i - 2);
        if (x + i == stack.width + 1) AT(i) = BEYOND(i - 1, i - 4);
    }
    UNROLL for (int i = 1; i >= 0; --i) EACH_CHANNEL
        if (x + i < 0) AT(i) = x + i == -1 ? BEYOND(i + 1, i + 2) : BEYOND(i + 1, i + 4);
    UNROLL for (int k = 0; k < SPAN * CHANNELS; ++k) set_element(words, k, values[k]);
}

// The weighted sum of one channel from a pixel on. Each digit of `weights` is one pixel's.
INLINE Sum weighted(const uint *words, int pixel, int channel, uint weights)
{
    Sum sum = 0;
    uint factors = 0; // for the bytes of one word
    UNROLL for (int i = 0; i < 5; ++i) {
        const int at = (pixel + i) * CHANNELS + channel, weight = weights >> 4 * i & 15;
        if (!weight) continue;
        if (sizeof(SRC) > 1) sum += WEIGHT(weight) * element(words, at);
        else factors |= weight << at % 4 * 8;
        if (factors && (at % 4 + CHANNELS > 3 || weights >> 4 * i < 16))
            sum = plus_dot(sum, words[at / 4], factors), factors = 0;
    }
    return sum;
}

// As much of a run as lies within a row of the stack.
INLINE void write_run(global DST *stack, int row, int x, int width, const Sum *values)
{
    global DST *to = stack + (row * width + x) * CHANNELS;
    uint words[WORDS(DST, PIXELS)];
    EACH_ELEMENT set_result_element(words, k, values[k]);
    if (x + PIXELS <= width) write_words(to, WORDS(DST, PIXELS), words);
    else EACH_ELEMENT if (x + k / CHANNELS < width) to[k] = values[k];
}

#ifndef SIGN

INLINE void halved_row(Stack stack, int image, int y, int x, Sum *sums)
{
    uint words[WORDS(SRC, SPAN)];
    read_span(stack, image, y, 2 * x - 1 - stack.width % 2, words);
    EACH_ELEMENT sums[k] = weighted(words, k / CHANNELS * 2, k % CHANNELS, 0x14641);
}

// The last row and column of an image are always kept.
kernel void blur_and_halve(global const SRC *restrict src, global DST *restrict dst, int images,
                           int height, int width, int border, float fill, int band)
{
    const int rows = CEIL_DIV(height, 2), columns = CEIL_DIV(width, 2);
    const int3 own = own_place(columns, CEIL_DIV(rows, band));
    if (own.z >= images) return;
    const Stack stack = {src, images, height, width, border, fill};
    const int top = own.y * band;
    Sum centres[RUN], upper[RUN] = {0}, near[RUN], far[RUN], blurred[RUN];
    halved_row(stack, own.z, 2 * top - 1 - height % 2, own.x, centres);
    NO_UNROLL for (int y = top - 1; y < MIN(top + band, rows); ++y) {
        halved_row(stack, own.z, 2 * y + 2 - height % 2, own.x, near);
        halved_row(stack, own.z, 2 * y + 3 - height % 2, own.x, far);
        EACH_ELEMENT { // `upper` sums a result's rows as far down as its centre
            blurred[k] = ROUNDED(upper[k] + WEIGHT(4) * near[k] + WEIGHT(1) * far[k]);
            upper[k] = WEIGHT(1) * centres[k] + WEIGHT(4) * near[k] + WEIGHT(6) * far[k];
            centres[k] = far[k];
        }
        if (y >= top) write_run(dst, own.z * rows + y, own.x, columns, blurred);
    }
}

#else

// Of two places that came down to one pixel, one was kept. The other lies halfway to a neighbour.
INLINE void doubled_row(Stack coarse, int image, int y, int x, bool keeps_second, Sum *sums)
{
    uint words[WORDS(SRC, SPAN)];
    read_span(coarse, image, y, x / 2 - 1, words);
#define ACROSS(first, second) \
    weighted(words, k / CHANNELS / 2, k % CHANNELS, k / CHANNELS % 2 ? second : first)
    if (keeps_second) EACH_ELEMENT sums[k] = ACROSS(0x044, 0x161);
    else EACH_ELEMENT sums[k] = ACROSS(0x161, 0x440);
}

// Each result is `base` + SIGN * the enlarged image. A band counts that image's rows.
kernel void plus_doubled(global const SRC *restrict src, global const SRC *restrict base,
                         global DST *restrict dst, int images, int height, int width, int band)
{
    const int rows = CEIL_DIV(height, 2), columns = CEIL_DIV(width, 2);
    const int3 own = own_place(width, CEIL_DIV(rows, band));
    if (own.z >= images) return;
    const Stack coarse = {src, images, rows, columns, BORDER_REPLICATE};
    const Stack fine = {base, images, height, width};
    const int top = own.y * band;
    Sum sums[3][RUN] = {0}, values[RUN];
    NO_UNROLL for (int row = top - 2; row < MIN(top + band, rows); ++row) {
        EACH_ELEMENT sums[0][k] = sums[1][k], sums[1][k] = sums[2][k];
        doubled_row(coarse, own.z, row + 1, own.x, width % 2 == 0, sums[2]);
        if (row < top) continue;
        UNROLL for (int second = 0; second < 2; ++second) {
            const int y = 2 * row + second;
            if (y == height) break;
            uint words[WORDS(SRC, PIXELS)];
            read_run(fine, own.z, y, own.x, PIXELS, words);
#define DOWN(i, weight) WEIGHT(weight) * sums[i][k]
            if (second == height % 2) EACH_ELEMENT values[k] = DOWN(1, 4) + DOWN(2 * second, 4);
            else EACH_ELEMENT values[k] = DOWN(0, 1) + DOWN(1, 6) + DOWN(2, 1);
            EACH_ELEMENT values[k] = SATURATED(element(words, k) + SIGN * ROUNDED(values[k]));
            write_run(dst, own.z * height + y, own.x, width, values);
        }
    }
}
#endif
