// OpenCV's computeGradient. Users see these values, so every rounding is followed: `bin_position`
// takes shortcuts that only a block's sums hide, and its macros are set just to let it compile.
#define BINS 9
#define SIGNED 0
#include "features/maps.h"
#include "features/opencv/hog.h"
#pragma OPENCL FP_CONTRACT OFF

#if GPU
#define WIDTH 1
#define FIRST_LANES 0
#define VALUE(p) (gamma ? roots[*(p)] : (float)*(p))
#define TO(T, v) ((T)(v))
#else
#define WIDTH LANES
#define FIRST_LANES LANE_NUMBERS
#define TO(T, v) CONVERT(T, LANES, v)
#define VALUE(p) (gamma ? sqrt(TO(float, LOAD(uchar, LANES, p))) : TO(float, LOAD(uchar, LANES, p)))
#endif

INLINE real radians_of(real dx, real dy)
{
    const real ax = fabs(dx), ay = fabs(dy), c = MIN(ax, ay) / (MAX(ax, ay) + 0x1p-52f), q = c * c;
    const float k = 57.29577951308232f;
    real a = fma(q, (real)(-0.04432655554792128f * k), (real)(0.1555786518463281f * k));
    a = fma(a, q, (real)(-0.3258083974640975f * k));
    a = fma(a, q, (real)(0.9997878412794807f * k)) * c;
    a = ax < ay ? 90.0f - a : a;
    a = dx < 0.0f ? 180.0f - a : a;
    a = dy < 0.0f ? 360.0f - a : a;
    return a * 0.017453292519943295f;
}

kernel void opencv_votes(TILE_PARAMETERS, global uchar *restrict bins, global const float *roots,
                         int gamma, int bin_count, float bins_per_radian)
{
    OPEN_TILE;
    const int end = MIN(tile.x + TILE_COLUMNS, map.columns);
    for (int y = tile.y; y < tile.z; y++)
        for (int x = tile.x + get_local_id(0); x < end; x += WIDTH * get_local_size(0)) {
            const whole late = (FIRST_LANES + x >= first_late_column(sheet)) & 1;
            real dx, dy, square;
            UNROLL for (int c = 0; c < COLOURS; c++) {
                global const uchar *p = pixels + PIXEL(y, c, x);
                const real across = VALUE(p + 1) - VALUE(p - 1);
                const real down = VALUE(p + PIXEL(1, 0, 0)) - VALUE(p + PIXEL(-1, 0, 0));
                if (c) keep_stronger(&dx, &dy, &square, across, down, late);
                else dx = across, dy = down, square = squared(across, down);
            }
            const real magnitude = sqrt(fma(dx, dx, dy * dy));
            const real position = radians_of(dx, dy) * bins_per_radian - 0.5f;
            whole low = position < 0.0f ? (whole)-1 : TO(int, position);
            const real share = position - TO(float, low);
            low = low < 0 ? low + bin_count : low >= bin_count ? low - bin_count : low;
            const whole high = low + 1 == bin_count ? (whole)0 : low + 1;
            const real first = magnitude * (1.0f - share), second = magnitude * share;
            for (int lane = 0; lane < MIN(WIDTH, end - x); lane++) {
                const int at = FEATURE(y, 0, x + lane);
                features[at] = ((const float *)&first)[lane];
                features[at + 1] = ((const float *)&second)[lane];
                bins[at] = ((const int *)&low)[lane];
                bins[at + 1] = ((const int *)&high)[lane];
            }
        }
}
