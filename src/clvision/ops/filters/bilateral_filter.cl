// A group copies a tile and its halo into planes of floats, and then filters it. All channels of a
// pixel share one weight, which the stencil's separate channels could not give.
#include "include/border.h"
#include "include/groups.h"
#include "include/vectors.h"
#if !GPU
#include "include/colors.h"
#endif

#define PITCH (TILE_WIDTH + 2 * HALO)
#define PLANE (PITCH * (TILE_HEIGHT + 2 * HALO))
#define EACH_CHANNEL UNROLL for (int c = 0; c < CHANNELS; ++c)
#define TOGETHER (GPU || CHANNELS > 1 ? 2 : 4) // rows made at once, whose sums overlap in time
#define ROUNDER 0x1.8p23f // adding it leaves the nearest integer in a float's low bits

// A neighbour's place in a plane, and the binary logarithm of the weight for its distance.
typedef struct {
    int offset;
    float log_weight;
} Tap;

// 2^x to 0.01%, for x <= 0. It stops short of the denormals, which are slow.
INLINE vfloat power_of_two(vfloat x)
{
#if GPU
    return native_exp2(x);
#else
    x = MAX(x, (vfloat)(-64));
    const vfloat nearest = x + ROUNDER, f = x - (nearest - ROUNDER);
    const vfloat power = 0.99992807f + f * (0.69326099f + f * (0.24261112f + f * 0.05517167f));
    return AS(float, AS(int, power) + (AS(int, nearest) << 23));
#endif
}

// Copies a row's pixels from column `left` on. A row of -1 is the constant border.
INLINE void stage(global const T *image, int row, int left, int count, int width, int border,
                  float fill, SHARED float *planes)
{
    global const T *pixels = image + MAX(row, 0) * width * CHANNELS;
    for (int i = get_local_id(0); i < count; i += get_local_size(0)) {
#if !GPU
        for (; row >= 0 && left + i >= 0 && i + N <= MIN(count, width - left); i += N) {
            global const T *p = pixels + (left + i) * CHANNELS;
            PREFETCH(p + 2 * width * CHANNELS);
            vint levels[4];
            read_ints(p, CHANNELS, true, N, levels);
            EACH_CHANNEL {
                const vfloat v = TO(float, read_channel(p, CHANNELS, c, true, N));
                VSTORE_PRIVATE(float, FLOAT ? v : TO(float, levels[c]), planes + c * PLANE + i);
            }
        }
        if (i == count) break;
#endif
        const int x = border_index(left + i, width, border);
        EACH_CHANNEL planes[c * PLANE + i] = row < 0 || x < 0 ? fill : pixels[x * CHANNELS + c];
    }
}

INLINE void write_results(const vfloat *values, global T *pixels, int count)
{
    V(T) planes[4];
    EACH_CHANNEL planes[c] = FLOAT ? TO(T, values[c]) : TO(T, AS(int, values[c] + ROUNDER));
#if GPU
    EACH_CHANNEL pixels[c] = planes[c];
#else
    vint levels[4];
    EACH_CHANNEL levels[c] = AS(int, values[c] + ROUNDER) - as_int(ROUNDER);
    if (count >= N && !FLOAT) write_ints(levels, pixels, CHANNELS, true, N);
    else if (count >= N) write_pixels(planes, pixels, CHANNELS, true, N);
    else write_pixels(planes, pixels, CHANNELS, false, count);
#endif
}

// The taps leave out the centre. A colour difference times `scale`, squared, lowers `log_weight`.
kernel void bilateral(global const T *restrict image, global T *restrict result,
                      global const Tap *restrict taps, int tap_count, float scale, int radius,
                      int height, int width, int border, float fill, int across, int down)
{
    SHARED float planes[CHANNELS * PLANE] __attribute__((aligned(64)));
    const int3 tile = tile_of_group(across, down);
    const int left = tile.x * TILE_WIDTH, columns = MIN(TILE_WIDTH, width - left);
    const int top = tile.y * TILE_HEIGHT, rows = MIN(TILE_HEIGHT, height - top);
    image += tile.z * height * width * CHANNELS, result += tile.z * height * width * CHANNELS;
    SHARED float *corner = planes + HALO * PITCH + HALO;

    const int staged_rows = CEIL_DIV(rows, TOGETHER) * TOGETHER + radius;
    for (int y = (int)get_local_id(1) - radius; y < staged_rows; y += get_local_size(1))
        stage(image, border_index(top + y, height, border), left - radius,
              CEIL_DIV(columns, N) * N + 2 * radius, width, border, fill,
              corner + y * PITCH - radius);
    GROUP_BARRIER();

    for (int y = get_local_id(1) * TOGETHER; y < rows; y += get_local_size(1) * TOGETHER)
        for (int x = get_local_id(0); x < columns; x += N * get_local_size(0)) {
#define EACH_ROW UNROLL for (int r = 0; r < TOGETHER; ++r)
#define AT(p) VLOAD_PRIVATE(float, (p) + r * PITCH + c * PLANE)
            const SHARED float *here = corner + y * PITCH + x;
            vfloat centre[TOGETHER][CHANNELS], change[TOGETHER][CHANNELS], total[TOGETHER];
            EACH_ROW {
                total[r] = 1;
                EACH_CHANNEL centre[r][c] = AT(here), change[r][c] = 0;
            }
            for (int t = 0; t < tap_count; ++t) {
                const Tap tap = taps[t];
                EACH_ROW {
                    vfloat step[CHANNELS];
                    EACH_CHANNEL step[c] = AT(here + tap.offset) - centre[r][c];
                    vfloat apart = CHANNELS > 1 ? ABS(step[0]) : step[0];
                    EACH_CHANNEL if (c) apart += ABS(step[c]);
                    apart *= scale;
                    const vfloat weight = power_of_two(tap.log_weight - apart * apart);
                    total[r] += weight;
                    EACH_CHANNEL change[r][c] += weight * step[c];
                }
            }
            EACH_ROW if (y + r < rows) {
                const vfloat inverse = 1 / total[r];
                EACH_CHANNEL centre[r][c] += change[r][c] * inverse;
                global T *pixels = result + ((top + y + r) * width + left + x) * CHANNELS;
                PREFETCH(pixels + TOGETHER * width * CHANNELS);
                write_results(centre[r], pixels, columns - x);
            }
        }
}
