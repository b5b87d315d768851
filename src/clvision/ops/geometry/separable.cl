// Samples a grid by tables of taps (see separable.py). A row is a run of elements, its channels
// interleaved. TAPS is the number of taps on both axes, or 0 if the arguments give them.
// The weights of the columns lie as [element / 8][tap][element % 8].
#define CPU_N 16
#include "sampling.h"

#define TAPS_Y (TAPS ? TAPS : taps_y)
#define TAPS_X (TAPS ? TAPS : taps_x)
#if TAPS
#define EACH_TAP UNROLL for
#else
#define EACH_TAP for
#endif

// An image with fewer pixels than taps has weights of 0 for the rest, which must not be read.
#define TAP(t, length) MIN(t, (length) - 1)

// Adds a term to a sum. With many taps, `lost` carries what rounding drops into the next step.
#if COMPENSATED
#define ACCUMULATE(T, sum, lost, term)                    \
    {                                                     \
        const T step = (term) + lost, total = sum + step; \
        lost = step - (total - sum), sum = total;         \
    }
#else
#define ACCUMULATE(T, sum, lost, term) sum += term
#endif

#define ARGUMENTS                                                                              \
    global const SRC *restrict src, global const SRC *restrict base, global DST *restrict dst, \
    global const int *restrict first_y, global const float *restrict weights_y,                \
    global const int *restrict first_x, global const float *restrict weights_x,                \
    global const float *restrict inside_y, global const float *restrict inside_x,              \
    int fills, float fill, int height, int width, int channels, int rows, int elements,        \
    int taps_y, int taps_x, int across, int down

INLINE void finish(vfloat sum, global const SRC *base, global DST *dst, int count)
{
    Sample value = rounded(sum);
#if SIGN && FLOATING
    value = VLOAD_FIRST(SRC, base, count) + SIGN * value;
#elif SIGN
    value = TO(int, VLOAD_FIRST(SRC, base, count)) + SIGN * value;
#endif
    VSTORE_FIRST(DST, saturated(value), dst, count);
}

#if GPU

// A work-item makes one element in each of ROWS rows. With TAPS, the image is at least that wide.
kernel void resample(ARGUMENTS)
{
    const int3 tile = tile_of_group(across, down);
    const int x = tile.x * get_local_size(0) + get_local_id(0), pitch = width * channels;
    if (x >= elements) return;
    src += tile.z * height * pitch + first_x[x];
    weights_x += x / 8 * 8 * TAPS_X + x % 8;

    float sums[ROWS];
    UNROLL for (int i = 0; i < ROWS; i++) {
        const int y = min(tile.y * ROWS + i, rows - 1);
        float lost_down = 0;
        sums[i] = 0;
        EACH_TAP (int s = 0; s < TAPS_Y; s++) {
            global const SRC *row = src + (first_y[y] + TAP(s, height)) * pitch;
            float sum = 0, lost = 0;
            EACH_TAP (int t = 0; t < TAPS_X; t++) {
                const SRC pixel = row[TAPS ? t * CHANNELS : TAP(t, width) * channels];
                ACCUMULATE(float, sum, lost, weights_x[8 * t] * PIXEL_AS_FLOAT(pixel));
            }
            ACCUMULATE(float, sums[i], lost_down, weights_y[y * TAPS_Y + s] * sum);
        }
    }
    UNROLL for (int i = 0; i < ROWS; i++) {
        const int y = tile.y * ROWS + i;
        if (y >= rows) break;
        const int at = (tile.z * rows + y) * elements + x;
        if (fills) sums[i] = filled(sums[i], inside_y[y] * inside_x[x], fill);
        finish(sums[i], base + at, dst + at, 1);
    }
}

#else

INLINE void gathered_sums(global const SRC *row, global const int *first,
                          global const float *weights, int taps, int width, int channels,
                          long ahead, int count, float8 *sums)
{
    for (int x = 0; x < count; x += 8, first += 8) {
        PREFETCH(row + ahead + first[0]);
        float8 sum = 0, lost = 0;
        EACH_TAP (int t = 0; t < taps; t++, weights += 8) {
            global const SRC *p = row + TAP(t, width) * channels;
            const CAT(SRC, 8) pixels = {p[first[0]], p[first[1]], p[first[2]], p[first[3]],
                                        p[first[4]], p[first[5]], p[first[6]], p[first[7]]};
            ACCUMULATE(float8, sum, lost, LOAD(float, 8, weights) * CONVERT(float, 8, pixels));
        }
        *sums++ = sum;
    }
}

#define PAIRS CEIL_DIV(TAPS, 2)

#if HAS_AVX2 && !FLOATING && TAPS
#define CAN_PACK 1
#define FIXED_POINT 0x1p-14f

// The sums of the eight elements from `x` on, in fixed point. A pair of taps of four elements lies
// within the 16 bytes at their window. For each eight, `table` has the shuffle that sets the pairs
// side by side as shorts, then the weights of every pair.
INLINE float8 packed_sums(global const SRC *row, global const int *windows,
                          global const short *table, int channels, long x)
{
    windows += x >> 2, table += 2 * x * (PAIRS + 1);
    const short16 order = LOAD(short, 16, table);
    int8 sum = 0;
    UNROLL for (int pair = 0; pair < PAIRS; pair++) {
        global const SRC *p = row + 2 * pair * channels;
        const int8 both = (int8)(LOAD(int, 4, p + windows[0]), LOAD(int, 4, p + windows[1]));
        sum += DOT_PAIRS(SHUFFLE_32(both, order), LOAD(short, 16, table + 16 * (pair + 1)));
    }
    return CONVERT(float, 8, sum);
}
#define PACKED_SUMS(row, x)                               \
    (vfloat)(packed_sums(row, windows, table, channels, x), \
           packed_sums(row, windows, table, channels, (x) + 8))
#else
#define CAN_PACK 0
#endif

#define BATCH MAX(TAPS, 1)  // rows that are summed in one pass

// A work-item makes `band` rows of `strip` elements. It keeps the last source rows' sums.
kernel void resample(ARGUMENTS, global const int *restrict windows,
                     global const short *restrict table, int packs, int strip, int band, int total)
{
    const int3 tile = tile_of_group(across, down);
    const int x0 = tile.x * strip, count = MIN(strip, elements - x0), pitch = width * channels;
    vfloat kept[BATCH][STRIP / N + 1], partial[TAPS ? 1 : STRIP / N];
    vfloat lost[COMPENSATED ? STRIP / N : 1];
    int kept_row[BATCH];
    for (int i = 0; i < BATCH; i++) kept_row[i] = -1;
    src += tile.z * height * pitch;
    first_x += x0, weights_x += (long)x0 * TAPS_X, inside_x += x0;

    for (int y = tile.y * band; y < MIN(tile.y * band + band, rows); y++) {
        const long ahead = pitch * (long)(TAPS ? first_y[MIN(y + 2, rows - 1)] - first_y[y] : 2);
        const int at = (tile.z * rows + y) * elements + x0;
#if CAN_PACK
        // The windows reach past a row's end, so the buffer's last rows are gathered.
        const int remaining = total - (tile.z * height + first_y[y]) * pitch;
        const bool packed = packs && remaining >= (long)TAPS * pitch + 2 * PAIRS * channels + 16;
        if (packed && TAPS <= 2 && !fills && 4 * height >= (TAPS + 3) * rows) {
            // Few sums would be used twice, so none is kept.
            global const SRC *upper = src + first_y[y] * pitch, *lower = upper + pitch;
            global const float *weights = weights_y + y * TAPS;
            for (long x = 0; x < count; x += N) {
                UNROLL for (int i = 0; i < TAPS; i++)
                    PREFETCH(upper + i * pitch + ahead + windows[(x0 + x) >> 2]);
                vfloat sum = weights[0] * FIXED_POINT * PACKED_SUMS(upper, x0 + x);
                if (TAPS > 1) sum += weights[1] * FIXED_POINT * PACKED_SUMS(lower, x0 + x);
                finish(sum, base + at + x, dst + at + x, count - x);
            }
            continue;
        }
#endif
        for (int s = 0; s < TAPS_Y; s += BATCH) {
            const vfloat *sums[BATCH];
            float weights[BATCH];
            NO_UNROLL for (int i = 0; i < BATCH; i++) {
                const int number = first_y[y] + TAP(s + i, height), slot = number % BATCH;
                global const SRC *row = src + number * pitch;
                sums[i] = kept[slot];
                weights[i] = weights_y[y * TAPS_Y + s + i];
                if (kept_row[slot] == number) continue;
                kept_row[slot] = number;
#if CAN_PACK
                if (packed) {
                    for (long x = 0; x < count; x += N) {
                        PREFETCH(row + ahead + windows[(x0 + x) >> 2]);
                        kept[slot][x / N] = FIXED_POINT * PACKED_SUMS(row, x0 + x);
                    }
                    continue;
                }
#endif
                gathered_sums(row, first_x, weights_x, TAPS_X, width, channels, ahead,
                              CEIL_DIV(count, N) * N, (float8 *)kept[slot]);
            }

            for (long x = 0; x < count; x += N) {
                PREFETCH(dst + at + x + elements);
                vfloat sum = weights[0] * sums[0][x / N];
                UNROLL for (int i = 1; i < BATCH; i++) sum += weights[i] * sums[i][x / N];
                if (COMPENSATED && !s) lost[x / N] = 0;
                if (!TAPS && s) {
                    ACCUMULATE(vfloat, partial[x / N], lost[x / N], sum);
                    sum = partial[x / N];
                }
                if (!TAPS && s + 1 < taps_y) {
                    partial[x / N] = sum;
                    continue;
                }
                if (fills) sum = filled(sum, inside_y[y] * VLOAD(float, inside_x + x), fill);
                finish(sum, base + at + x, dst + at + x, count - x);
            }
        }
    }
}

#endif
