// The Harris response from two images of gradients, over blocks of BLOCK x BLOCK pixels.
#define CPU_N 8
#include "include/border.h"
#include "include/groups.h"
#include "include/vectors.h"

#define RADIUS (BLOCK / 2)

typedef struct {
    vfloat xx, xy, yy;
} Moments;

typedef struct {
    int height, width, border;
    float fill;
} Frame;

INLINE float value_at(global const GRADIENT *image, Frame frame, int x, int y)
{
    const int u = border_index(x, frame.width, frame.border);
    const int v = border_index(y, frame.height, frame.border);
    return u < 0 || v < 0 ? frame.fill : image[v * frame.width + u];
}

INLINE vfloat gradients(global const GRADIENT *image, Frame frame, int x, int y, bool inside)
{
    if (inside) return TO(float, VLOAD(GRADIENT, image + y * frame.width + x));
    float values[N];
    NO_UNROLL for (int i = 0; i < N; i++) values[i] = value_at(image, frame, x + i, y);
    return VLOAD_PRIVATE(float, values);
}

INLINE Moments row_moments(global const GRADIENT *dx, global const GRADIENT *dy, Frame frame, int x,
                           int y, bool inside)
{
    Moments sums = {0, 0, 0};
    for (int i = -RADIUS; i <= RADIUS; i++) {
        const vfloat u = gradients(dx, frame, x + i, y, inside);
        const vfloat v = gradients(dy, frame, x + i, y, inside);
        sums.xx += u * u, sums.xy += u * v, sums.yy += v * v;
    }
    return sums;
}

// A group makes a tile SPAN wide and BAND high. Going down, it keeps the last BLOCK rows' sums.
kernel void harris_response(global const GRADIENT *restrict dx, global const GRADIENT *restrict dy,
                            global float *restrict response, int height, int width, int across,
                            int down, float scale, float sensitivity, int border, float fill)
{
    const Frame frame = {height, width, border, fill};
    const int3 tile = tile_of_group(across, down);
    const int left = tile.x * SPAN + get_local_id(0), top = tile.y * BAND;
    const int count = MIN(GPU ? 1 : SPAN, width - left);
    Moments kept[GPU ? 1 : SPAN / N][BLOCK];

    for (int y = top - RADIUS; y < MIN(top + BAND, height) + RADIUS; y++) {
        for (int i = 0; i < (GPU ? 1 : SPAN / N) && i * N < count; i++) {
            const int x = left + i * N;
            Moments *rows = kept[i];
            UNROLL for (int r = 1; r < BLOCK; r++) rows[r - 1] = rows[r];
            if ((uint)y < height && x >= RADIUS && x + N + RADIUS <= width)
                rows[BLOCK - 1] = row_moments(dx, dy, frame, x, y, true);
            else
                rows[BLOCK - 1] = row_moments(dx, dy, frame, x, y, false);
            if (y < top + RADIUS) continue;

            vfloat xx = 0, xy = 0, yy = 0;
            UNROLL for (int r = 0; r < BLOCK; r++)
                xx += rows[r].xx, xy += rows[r].xy, yy += rows[r].yy;
            const vfloat strength =
                (xx * yy - xy * xy - sensitivity * (xx + yy) * (xx + yy)) * scale;
            VSTORE_FIRST(float, strength, response + (y - RADIUS) * width + x, width - x);
        }
    }
}
