// Both steps of edges.cl at once, on a GPU, for the usual case: one channel of bytes, at least 2x2,
// and a 3x3 window. A work-item goes down a band of 8 columns, with three rows of pixels and of
// magnitudes in registers. For each row it writes a byte of the planes that tracing.cl takes.
#include "include/border.h"
#include "include/words.h"

#define RUN 8
#define TAN_22_5 0.41421356f
#define EACH(i, count) UNROLL for (int i = 0; i < count; ++i)

// Pixels and magnitudes are the bits of floats to which a power of two has been added, so that they
// need no conversion. It falls out of each difference.
#define PIXEL_ZERO 0x47000000 // whose second byte counts ones
#define LENGTH_ZERO 0x4b000000

typedef struct {
    global const uchar *images;
    global uchar *candidates, *seeds; // the run's, for row 0
    uint pitch;                       // between their rows
    int height, width, border, fill, lower, upper;
} Job;

// For the run from column x, with `halo` more values on each side.
INLINE void draw_border(int *values, int halo, int x, int width, int border, int fill)
{
    if (x == 0) values[halo - 1] = OUTSIDE(values[halo], values[halo + 1], border, fill);
    UNROLL for (int i = 1; i <= RUN + 1; ++i) {
        int *at = values + halo + i;
        if (i < RUN + halo && x + i == width) *at = OUTSIDE(at[-1], at[-2], border, fill);
    }
}

// Row y from column x - 4 on. An `inner` run meets no border, and its rows begin with whole words.
INLINE void read_row(Job job, int x, int y, bool inner, uint *words)
{
    const int row = inner ? y : border_index(MIN(y, job.height), job.height, job.border);
    const int first = ((int)get_group_id(2) * job.height + row) * job.width + x - 4;
    const int size = get_num_groups(2) * job.height * job.width;
    if (inner) read_aligned_words(job.images + first, 4, false, words);
    else if (row < 0) EACH(i, 4) words[i] = job.fill * 0x01010101u;
    else read_words_within(job.images, size, first, 4, words);
    prefetch_line(job.images + first + 2 * job.width);
}

// Gives `bits` one more at its low end: whether a is above b.
INLINE uint with_above(uint bits, int a, int b) { return upsample(bits, (uint)(b - a)) >> 31; }

// A row's gradients and their magnitudes, with one more at each end.
INLINE void find_gradients(const int *above, const int *own, const int *below, float2 *gradients,
                           int *lengths)
{
    float smooth[RUN + 4], slope[RUN + 4];
    EACH(i, RUN + 4) {
        smooth[i] = as_float(above[i]) + 2 * as_float(own[i]) + as_float(below[i]);
        slope[i] = as_float(below[i]) - as_float(above[i]);
    }
    EACH(i, RUN + 2) {
        const float x = smooth[i + 2] - smooth[i], y = slope[i] + 2 * slope[i + 1] + slope[i + 2];
        gradients[i] = (float2)(x, y);
        lengths[i] = as_int(L1 ? fabs(x) + fabs(y) + 0x1p23f
                               : floor_plus(quick_root(x * x + y * y) + 0.5f, 0x1p23f));
    }
}

// The bits of a row's candidates (.x) and of its seeds (.y).
INLINE uint2 thinned(const int *above, const int *own, const int *below, const float2 *gradients,
                     int lower, int upper)
{
    uint peaks = 0, strong = 0;
    UNROLL for (int i = RUN; i > 0; --i) {
        const float x = gradients[i].x, y = gradients[i].y;
        const int rising = max(above[i + 1], below[i - 1]), upright = max(above[i], below[i] - 1);
        const int falling = max(above[i - 1], below[i + 1]);
        const int level = max(own[i - 1], own[i + 1] - 1);
        int rival = x * y < 0 ? rising : falling;
        rival = fabs(x) < TAN_22_5 * fabs(y) ? upright : rival;
        rival = fabs(y) <= TAN_22_5 * fabs(x) ? level : rival;
        peaks = with_above(peaks, own[i], max(rival, LENGTH_ZERO + lower));
        strong = with_above(strong, own[i], LENGTH_ZERO + upper);
    }
    return (uint2)(peaks, peaks & strong);
}

INLINE void make_band(Job job, int x, int top, int bottom, bool inner)
{
    const bool at_side = !inner && (x == 0 || x + RUN + 1 >= job.width);
    const uint inside = inner ? 255 : (1 << MIN(job.width - x, RUN)) - 1;
    const int pixel_fill = PIXEL_ZERO + (job.fill << 8), length_fill = LENGTH_ZERO + job.fill;
    int pixels[3][RUN + 4] = {0}, above[RUN + 2] = {0}, own[RUN + 2] = {0}, below[RUN + 2];
    float2 gradients[RUN + 2] = {0}, next[RUN + 2];
    uint words[4];
    read_row(job, x, top - 2, inner, words);

    // A turn takes the pixels of row y + 2, finds the gradients of row y + 1, and thins row y.
    // After three of them each row is back in its registers, so none has to be moved.
    NO_UNROLL for (int start = top - 4; start < bottom; start += 3) EACH(turn, 3) {
        const int y = start + turn;
        EACH(i, RUN + 4) {
            pixels[0][i] = pixels[1][i], pixels[1][i] = pixels[2][i];
            pixels[2][i] = permuted(words[(i + 2) / 4], PIXEL_ZERO, 0x7404 + (i + 2) % 4 * 16);
        }
        if (at_side) draw_border(pixels[2], 2, x, job.width, job.border, pixel_fill);
        read_row(job, x, y + 3, inner, words);
        find_gradients(pixels[0], pixels[1], pixels[2], next, below);
        if (at_side) draw_border(below, 1, x, job.width, job.border, length_fill);
        if (!inner && (y == 0 || y == job.height - 1)) EACH(i, RUN + 2) {
            const int up = above[i], down = below[i];
            const int outer = OUTSIDE(own[i], y ? up : down, job.border, length_fill);
            above[i] = y ? up : outer, below[i] = y ? outer : down;
        }
        if (y >= top && y < bottom) {
            const uint2 bits = thinned(above, own, below, gradients, job.lower, job.upper) & inside;
            job.candidates[y * job.pitch] = bits.x, job.seeds[y * job.pitch] = bits.y;
        }
        EACH(i, RUN + 2) above[i] = own[i], own[i] = below[i], gradients[i] = next[i];
    }
}

kernel void ridges(global const uchar *restrict images, global uchar *restrict candidates,
                   global uchar *restrict seeds, int height, int width, int plane_rows,
                   int plane_columns, int band, int border, int fill, int lower, int upper)
{
    const int x = get_global_id(0) * RUN, top = get_group_id(1) * band;
    if (x / 32 >= plane_columns - 2) return;
    const uint pitch = 4 * plane_columns;
    const size_t place = (get_group_id(2) * plane_rows + 1) * pitch + 4 + x / RUN;
    candidates += place, seeds += place;
    const int bottom = x < width ? clamp(height, top, top + band) : top;
    NO_UNROLL for (int y = bottom; y < MIN(top + band, plane_rows - 2); ++y)
        candidates[y * pitch] = seeds[y * pitch] = 0;

    const Job job = {images, candidates, seeds, pitch, height, width, border, fill, lower, upper};
    const int span = get_local_size(0) * RUN, left = get_group_id(0) * span;
    if (width % 4 == 0 && left && left + span + 4 <= width && top && bottom + 5 <= height)
        make_band(job, x, top, bottom, true);
    else if (top < bottom) make_band(job, x, top, bottom, false);
}
