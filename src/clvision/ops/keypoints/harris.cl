// The Harris response from two images of gradients, over blocks of BLOCK x BLOCK pixels.
#define N 8
#include "ops/geometry/lanes.h"

#define RADIUS (BLOCK / 2)

typedef struct {
    real xx, xy, yy;
} Moments;

typedef struct {
    int height, width, fills, reflects;
    float fill;
} Frame;

// The row or column that stands in for number `i`, unless the border is constant.
INLINE int stand_in(int i, int length, bool reflects)
{
    if (reflects && length > 1)
        while ((uint)i >= length) i = i < 0 ? -i : 2 * length - 2 - i;
    return CLAMP(i, 0, length - 1);
}

INLINE float bordered(global const GRADIENT *image, Frame frame, int x, int y)
{
    const int u = stand_in(x, frame.width, frame.reflects);
    const int v = stand_in(y, frame.height, frame.reflects);
    return frame.fills && (u != x || v != y) ? frame.fill : image[v * frame.width + u];
}

INLINE real gradients(global const GRADIENT *image, Frame frame, int x, int y, bool inside)
{
#if GPU
    return inside ? image[y * frame.width + x] : bordered(image, frame, x, y);
#else
    if (inside) return TO(float, LOAD(GRADIENT, N, image + y * frame.width + x));
    float values[N];
    NO_UNROLL for (int i = 0; i < N; i++) values[i] = bordered(image, frame, x + i, y);
    return LOAD_PRIVATE(float, N, values);
#endif
}

INLINE Moments row_moments(global const GRADIENT *dx, global const GRADIENT *dy, Frame frame, int x,
                           int y, bool inside)
{
    Moments sums = {0, 0, 0};
    for (int i = -RADIUS; i <= RADIUS; i++) {
        const real u = gradients(dx, frame, x + i, y, inside);
        const real v = gradients(dy, frame, x + i, y, inside);
        sums.xx += u * u, sums.xy += u * v, sums.yy += v * v;
    }
    return sums;
}

// A group makes a tile SPAN wide and BAND high. Going down, it keeps the last BLOCK rows' sums.
kernel void harris_response(global const GRADIENT *restrict dx, global const GRADIENT *restrict dy,
                            global float *restrict response, int height, int width, int across,
                            int down, float scale, float sensitivity, int fills, int reflects,
                            float fill)
{
    const Frame frame = {height, width, fills, reflects, fill};
    const int3 tile = tile_of_group(across, down);
    const int left = tile.x * SPAN + get_local_id(0), top = tile.y * BAND;
    const int count = MIN(GPU ? 1 : SPAN, width - left);
    Moments kept[GPU ? 1 : SPAN / N][BLOCK];

    for (int y = top - RADIUS; y < MIN(top + BAND, height) + RADIUS; y++) {
        for (int i = 0; i < (GPU ? 1 : SPAN / N) && i * N < count; i++) {
            const int x = left + i * N;
            Moments *rows = kept[i];
            UNROLL for (int r = 1; r < BLOCK; r++) rows[r - 1] = rows[r];
            if ((uint)y < height && x >= RADIUS && x + (GPU ? 1 : N) + RADIUS <= width)
                rows[BLOCK - 1] = row_moments(dx, dy, frame, x, y, true);
            else
                rows[BLOCK - 1] = row_moments(dx, dy, frame, x, y, false);
            if (y < top + RADIUS) continue;

            real xx = 0, xy = 0, yy = 0;
            UNROLL for (int r = 0; r < BLOCK; r++)
                xx += rows[r].xx, xy += rows[r].xy, yy += rows[r].yy;
            const real strength = (xx * yy - xy * xy - sensitivity * (xx + yy) * (xx + yy)) * scale;
            STORE_SOME(float, strength, response + (y - RADIUS) * width + x, width - x);
        }
    }
}
