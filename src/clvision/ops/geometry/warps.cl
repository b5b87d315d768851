// Samples an image at any points, from TAPS x TAPS pixels of CHANNELS elements of SIZE bytes.
// The border rule moves the point and sets the weights, so that every read is inside the image.
#define N 8
#include "sampling.h"

enum { MAPS, AFFINE, PERSPECTIVE };
enum { REPLICATE, CONSTANT, REFLECT };

// Along one axis: the first pixel, its weight, and the weight of all the pixels inside the image.
typedef struct {
    whole first;
    real weight, inside;
} Taps;

#define ABS(v) CAT(as_, WIDE(float))(CAT(as_, WIDE(int))(v) & 0x7fffffff)

INLINE Taps taps_at(real x, int length, int border)
{
    const real last = length - 1;
    if (border == REFLECT) {
        const float period = MAX(2 * length - 2, 1);
        if (TAPS == 1) x = floor(x + 0.5f);
        x = MIN(ABS(x), (real)0x1p30f);
        x = ABS(x - period * TO(float, TO(int, x * (1 / period) + 0.5f)));
    }
    const real within = CLAMP(x, (real)0, last);
    Taps taps = {.inside = 1};
    if (TAPS == 1) {
        taps.first = TO(int, within + 0.5f);
        if (border == CONSTANT) taps.inside = x >= -0.5f && x < last + 0.5f ? (real)1 : (real)0;
        taps.weight = taps.inside;
    } else {
        taps.first = TO(int, MIN(within, (real)MAX(length - 2, 0)));
        taps.weight = 1 - (within - TO(float, taps.first));
        if (border == CONSTANT) {
            taps.inside = MAX(1 - ABS(x - within), (real)0);
            taps.weight *= taps.inside;
        }
    }
    return taps;
}

INLINE real mixed(Taps taps, real first, real second)
{
    return TAPS == 1 ? first : taps.weight * first + (taps.inside - taps.weight) * second;
}

INLINE real gathered(global const SRC *p, whole at)
{
#if GPU
    return p[at];
#else
    const WIDE(SRC) pixels = {p[at.s0], p[at.s1], p[at.s2], p[at.s3],
                              p[at.s4], p[at.s5], p[at.s6], p[at.s7]};
    return TO(float, pixels);
#endif
}

#if CHANNELS <= 4
#define EACH_CHANNEL UNROLL for (int c = 0; c < CHANNELS; c++)
#else
#define EACH_CHANNEL for (int c = 0; c < CHANNELS; c++)
#endif

// Each channel's sample along the row whose first tap is at `at`. `step` leads to the second.
INLINE void sample_row(global const SRC *src, whole at, Taps taps, int step, real *samples)
{
    EACH_CHANNEL samples[c] = mixed(taps, gathered(src + c, at), gathered(src + step + c, at));
}

#if !GPU && defined(__AVX2__) && CHANNELS <= 4
#define WORDS CEIL_DIV(TAPS * CHANNELS * SIZE, 4)

INLINE real unpacked(const int8 *words, int element)
{
    const int8 word = words[element * SIZE / 4];
    if (FLOATING) return as_float8(word);
    const int8 top = word << (32 - 8 * SIZE - element * SIZE % 4 * 8);
    return TO(float, (SRC)-1 < 0 ? top >> (32 - 8 * SIZE) : as_int8(as_uint8(top) >> (32 - 8 * SIZE)));
}

// The same from whole words, which reach up to 3 bytes past the last tap.
INLINE void sample_row_by_words(global const SRC *src, whole at, Taps taps, real *samples)
{
    int8 words[WORDS];
    UNROLL for (int i = 0; i < WORDS; i++)
        words[i] = __builtin_ia32_gatherd_d256((int8)0, (const int *)(size_t)src + i, at, (int8)-1, SIZE);
    EACH_CHANNEL samples[c] =
        mixed(taps, unpacked(words, c), unpacked(words, c + (TAPS - 1) * CHANNELS));
}
#endif

INLINE void store_pixels(const real *samples, global DST *dst, int count)
{
#if GPU || CHANNELS == 1
    EACH_CHANNEL STORE_SOME(DST, saturated(rounded(samples[c])), dst + c, count);
#else
#if SIZE == 1 && CHANNELS >= 3 && CHANNELS <= 4
    if (count >= N) {
        int8 words = 0;
        EACH_CHANNEL words |= rounded(samples[c]) << 8 * c;
        const uchar16 a = as_uchar16(words.lo), b = as_uchar16(words.hi);
        if (CHANNELS == 4) {
            STORE(int, 8, words, dst);
        } else {
            STORE(uchar, 16, (uchar16)(a.s01245689, a.sacde, b.s0124), dst);
            STORE(uchar, 8, b.s5689acde, dst + 16);
        }
        return;
    }
#endif
    EACH_CHANNEL {
        DST values[N];
        STORE_PRIVATE(DST, N, saturated(rounded(samples[c])), values);
        for (int i = 0; i < MIN(count, N); i++) dst[i * CHANNELS + c] = values[i];
    }
#endif
}

INLINE void sample(global const SRC *src, int height, int width, real x, real y, int border,
                   float fill, real *samples)
{
    const Taps across = taps_at(x, width, border), down = taps_at(y, height, border);
    const int pitch = width * CHANNELS, below = TAPS > 1 && height > 1 ? pitch : 0;
    const whole at = down.first * pitch + across.first * CHANNELS;
    real upper[CHANNELS], lower[CHANNELS];
#ifdef WORDS
    const int8 overruns = at > height * pitch - below - WORDS * 4 / SIZE;
    if (width > 1 && !__builtin_ia32_movmskps256(as_float8(overruns))) {
        sample_row_by_words(src, at, across, upper);
        if (TAPS > 1) sample_row_by_words(src + below, at, across, lower);
    } else
#endif
    {
        const int step = TAPS > 1 && width > 1 ? CHANNELS : 0;
        sample_row(src, at, across, step, upper);
        if (TAPS > 1) sample_row(src + below, at, across, step, lower);
    }
    EACH_CHANNEL {
        samples[c] = TAPS > 1 ? mixed(down, upper[c], lower[c]) : upper[c];
        if (border == CONSTANT) samples[c] = filled(samples[c], across.inside * down.inside, fill);
    }
}

kernel void warp(global const SRC *restrict src, global DST *restrict dst,
                 global const float *restrict map_x, global const float *restrict map_y, int kind,
                 float xx, float xy, float x1, float yx, float yy, float y1, float wx, float wy,
                 float w1, int border, float fill, int height, int width, int rows, int columns,
                 int across, int down, int tile_width, int tile_height)
{
    const int3 tile = tile_of_group(across, down);
    src += tile.z * height * width * CHANNELS;
    dst += tile.z * rows * columns * CHANNELS;
#if GPU
    // A work-item makes one pixel in each of ROWS rows. Past the end it makes the last one again.
    const int column = tile.x * TILE_WIDTH + get_local_id(0) % TILE_WIDTH;
    const int top = tile.y * tile_height + get_local_id(0) / TILE_WIDTH * ROWS;
    const float lanes = 0;
    if (column >= columns || top >= rows) return;
    UNROLL for (int i = 0; i < ROWS; i++) {
        const int row = min(top + i, rows - 1);
#else
    const int left = tile.x * tile_width, right = MIN(left + tile_width, columns);
    const int top = tile.y * tile_height, bottom = MIN(top + tile_height, rows);
    const real lanes = {0, 1, 2, 3, 4, 5, 6, 7};
    for (int row = top; row < bottom; row++)
    for (int column = left; column < right; column += N) {
#endif
        const int at = row * columns + column, count = columns - column;
        real x, y, samples[CHANNELS];
        if (kind == MAPS) {
            x = LOAD_SOME(float, map_x + at, count);
            y = LOAD_SOME(float, map_y + at, count);
        } else {
            const real u = (float)column + lanes;
            x = xx * u + (xy * row + x1);
            y = yx * u + (yy * row + y1);
            if (kind == PERSPECTIVE) {
                const real scale = 1 / (wx * u + (wy * row + w1));
                x *= scale;
                y *= scale;
            }
        }
        sample(src, height, width, x, y, border, fill, samples);
        store_pixels(samples, dst + at * CHANNELS, count);
    }
}
