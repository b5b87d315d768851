// OpenCV's computeGradient. Users see these values, so every rounding is followed: `bin_position`
// takes shortcuts that only a block's sums hide, and its macros are set just to let it compile.
#define BINS 9
#define SIGNED 0
#include "features/extraction.h"
#include "features/opencv/hog.h"
#pragma OPENCL FP_CONTRACT OFF

#if GPU
#define VALUE(p) (gamma ? roots[*(p)] : (float)*(p))
#else
#define VALUE(p) (gamma ? sqrt(TO(float, VLOAD(uchar, p))) : TO(float, VLOAD(uchar, p)))
#endif

INLINE vfloat radians_of(vfloat dx, vfloat dy)
{
    const vfloat ax = fabs(dx), ay = fabs(dy);
    const vfloat c = MIN(ax, ay) / (MAX(ax, ay) + 0x1p-52f), q = c * c;
    const float k = 57.29577951308232f;
    vfloat a = fma(q, (vfloat)(-0.04432655554792128f * k), (vfloat)(0.1555786518463281f * k));
    a = fma(a, q, (vfloat)(-0.3258083974640975f * k));
    a = fma(a, q, (vfloat)(0.9997878412794807f * k)) * c;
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
        for (int x = tile.x + get_local_id(0); x < end; x += N * get_local_size(0)) {
            const vint in_tail = (LANE_INDEX + x >= first_tail_column(level)) & 1;
            vfloat dx, dy, square;
            UNROLL for (int c = 0; c < COLOURS; c++) {
                global const uchar *p = pixels + PIXEL(y, c, x);
                const vfloat across = VALUE(p + 1) - VALUE(p - 1);
                const vfloat down = VALUE(p + PIXEL(1, 0, 0)) - VALUE(p + PIXEL(-1, 0, 0));
                if (c) keep_stronger(&dx, &dy, &square, across, down, in_tail);
                else dx = across, dy = down, square = squared(across, down);
            }
            const vfloat magnitude = sqrt(fma(dx, dx, dy * dy));
            const vfloat position = radians_of(dx, dy) * bins_per_radian - 0.5f;
            vint low = position < 0.0f ? (vint)-1 : TO(int, position);
            const vfloat share = position - TO(float, low);
            low = low < 0 ? low + bin_count : low >= bin_count ? low - bin_count : low;
            const vint high = low + 1 == bin_count ? (vint)0 : low + 1;
            const vfloat first = magnitude * (1.0f - share), second = magnitude * share;
            for (int lane = 0; lane < MIN(N, end - x); lane++) {
                const int at = FEATURE(y, 0, x + lane);
                features[at] = ((const float *)&first)[lane];
                features[at + 1] = ((const float *)&second)[lane];
                bins[at] = ((const int *)&low)[lane];
                bins[at + 1] = ((const int *)&high)[lane];
            }
        }
}
