// Turns the correlation that matching.cl leaves into scores. The sums over each window that this
// takes are exact: pixels are integers, or else floats in fixed point.
#include "include/vectors.h"

#define EACH_CHANNEL UNROLL for (int c = 0; c < CHANNELS; ++c)
enum { CCOEFF, CCORR, SQDIFF };

// The value of one step of the fixed point, which spans the image's range in `steps`.
#define UNIT (FLOAT ? MAX((*high - *low) / steps, FLT_MIN) : 1)

// One channel of the first `count` of N pixels, in steps above the lowest value.
INLINE V(SUM) levels(global const T *p, int count, T low, float per_unit)
{
#define PIXEL(i) p[i * CHANNELS]
#define PIXEL_OR_LOW(i) (T)(i < count ? PIXEL(i) : low)
    const V(T) v = count >= N ? FROM_LANES(T, PIXEL) : FROM_LANES(T, PIXEL_OR_LOW);
    if (FLOAT) return TO(SUM, TO(int, (TO(float, v) - (float)low) * per_unit + 0.5f));
    return TO(SUM, TO(int, v) - (int)low);
}

// For each row of the result, planes of sums down the window's height: each channel's, and then
// that of all squares. A work-item takes a `band` of rows in RUNS vectors of columns.
kernel void sum_columns(global const T *restrict image, global const T *low, global const T *high,
                        float steps, global SUM *restrict sums, int width, int pitch, int rows,
                        int taps, int band)
{
    const long left = get_global_id(0) * RUNS * N, top = get_global_id(1) * band;
    const float per_unit = 1 / UNIT;
    const T least = *low;
    V(SUM) totals[RUNS][CHANNELS + 1] = {0};
    for (long y = top - taps + 1; y < MIN(top + band, rows); ++y)
        for (long r = 0, x = left; r < RUNS && x < width; ++r, x += N) {
#define ADD_ROW(row, sign)                                                   \
    EACH_CHANNEL {                                                           \
        global const T *p = image + ((row) * width + x) * CHANNELS + c;      \
        const V(SUM) v = levels(p, width - x, least, per_unit);              \
        totals[r][c] += sign v, totals[r][CHANNELS] += sign(v * v);          \
    }
            ADD_ROW(y + taps - 1, +)
            if (y < top) continue;
            UNROLL for (int c = 0; c <= CHANNELS; ++c)
                VSTORE(SUM, totals[r][c], sums + (y * (CHANNELS + 1) + c) * pitch + x);
            ADD_ROW(y, -)
        }
}

// A window's or the template's means, and its squared distances from them, all per pixel.
typedef struct {
    vfloat mean[CHANNELS], variance;
} Moments;

INLINE vfloat score(vfloat covariance, Moments a, Moments b, int method, bool normed)
{
    vfloat raw = method == SQDIFF ? a.variance + b.variance - 2 * covariance : covariance;
    if (method != CCOEFF) EACH_CHANNEL {
        const vfloat gap = a.mean[c] - b.mean[c];
        raw += method == CCORR ? a.mean[c] * b.mean[c] : gap * gap;
        a.variance += a.mean[c] * a.mean[c], b.variance += b.mean[c] * b.mean[c];
    }
    if (method == SQDIFF) raw = MAX(raw, (vfloat)0);
    if (!normed) return raw;
    const vfloat norm = sqrt(a.variance * b.variance), ratio = raw / norm;
    vfloat if_flat = method == SQDIFF;
    if (method == CCOEFF) if_flat = b.variance == 0 ? (vfloat)1 : (vfloat)0;
    return norm == 0 ? if_flat : CLAMP(ratio, (vfloat)(-1), (vfloat)1);
}

// A work-item slides the window along a `run` of one row, and scores a BATCH of places at a time.
kernel void finish(global const float *restrict products, global const SUM *restrict sums,
                   global const T *low, global const T *high, float steps,
                   global const float *means, global const float *deviations,
                   global const float *image_means, global const float *spectrum,
                   global float *restrict result, int sums_pitch, int columns, int taps, int area,
                   int length, int step, int pitch, int spectrum_pitch, int run, int method,
                   int normed)
{
    const long left = get_global_id(0) * run, right = MIN(left + run, columns);
    const int y = get_global_id(1), band = y / step;
    if (left >= columns) return;
    products += (((long)band / 2 * length + y % step) * 2 + band % 2) * pitch;
    sums += (long)y * (CHANNELS + 1) * sums_pitch;
    const float unit = UNIT, least = *low, inverse = 1.0f / area;
    Moments pattern = {.variance = 0};
    EACH_CHANNEL pattern.mean[c] = means[c], pattern.variance += deviations[c] * deviations[c];

    // The template's mean was rounded, so a little of it is left: its spectrum's first row tells.
    float residues[CHANNELS] = {0};
    EACH_CHANNEL for (int x = 0; x < taps; ++x)
        residues[c] += spectrum[(long)c * length * 2 * spectrum_pitch + x] * inverse;

    long totals[CHANNELS + 1] = {0}, windows[CHANNELS + 1][BATCH] = {0};
    for (long x = left; x < left + taps - 1; ++x)
        UNROLL for (int c = 0; c <= CHANNELS; ++c) totals[c] += sums[c * (long)sums_pitch + x];
    for (long first = left; first < right; first += BATCH) {
        const long count = MIN(BATCH, right - first);
        for (long i = 0; i < count; ++i) UNROLL for (int c = 0; c <= CHANNELS; ++c) {
            global const SUM *column = sums + c * (long)sums_pitch + first + i;
            windows[c][i] = totals[c] + column[taps - 1];
            totals[c] = windows[c][i] - column[0];
        }
        for (long i = 0; i < count; i += N) {
            // Squares are measured from an integer near the mean, so that little cancels.
            Moments window;
            V(long) squares = VLOAD_PRIVATE(long, windows[CHANNELS] + i);
            vfloat fractions = 0;
            vfloat covariance = VLOAD(float, products + first + i) * (inverse / length);
            EACH_CHANNEL {
                const V(long) sum = VLOAD_PRIVATE(long, windows[c] + i);
                const vint near = TO(int, TO(float, sum) * inverse + 0.5f);
                const vint excess = TO(int, sum - TO(long, near) * area);
                const vfloat fraction = TO(float, excess) * inverse;
                squares -= TO(long, near) * (sum + TO(long, excess));
                fractions += fraction * fraction;
                const vfloat above_least = (TO(float, near) + fraction) * unit;
                window.mean[c] = least + above_least;
                covariance -= residues[c] * (above_least + (least - image_means[c]));
            }
            window.variance = (TO(float, squares) * inverse - fractions) * (unit * unit);
            const vfloat value = score(covariance, window, pattern, method, normed);
            global float *out = result + y * columns + first + i;
            VSTORE_FIRST(float, normed ? value : value * area, out, count - i);
        }
    }
}
