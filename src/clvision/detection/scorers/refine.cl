// For each listed window, four linear functions of its features: the change to its box.
#include "detection/hits.h"
#include "include/maps.h"
#include "include/vectors.h"

DEFINE_FOLD(total, float, PLUS)

kernel GROUP_SIZE(GROUP, 1) void refine(
    global const VALUE *restrict features, global const Map *grids, int grids_per_model,
    WINDOW_LIST, global const float *restrict weights, int height, int width, int channels,
    int step_y, int step_x)
{
    const int id = get_local_id(0), length = length_of(window_count, capacity);
    const int lines = height * channels, vectors = CEIL_DIV(width, N);
#if GPU
    local float4 partial[GROUP];
    for (int at = get_group_id(0); at < length; at += get_num_groups(0)) {
#else // neighbours in the list share most of their features
    const int each = CEIL_DIV(length, get_num_groups(0)), first = get_group_id(0) * each;
    for (int at = first; at < MIN(first + each, length); at++) {
#endif
        const int index = windows[at].grid, row = windows[at].row, column = windows[at].column;
        const Map grid = grids[index];
        global const float *w = weights + index / grids_per_model * (lines * vectors + 1) * 4 * N;
        global const VALUE *window =
            features + grid.offset + PLANAR_AT(grid, channels, row * step_y, 0, column * step_x);
#if GPU
        global const float4 *four = (global const float4 *)w;
        float4 sum = id ? 0.0f : four[0];
        _Pragma("unroll 4") for (uint i = id; i < lines * width; i += GROUP)
            sum += (float)window[i / width * grid.pitch + i % width] * four[1 + i];
        partial[id] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = id + 8; id < 8 && i < GROUP; i += 8) sum += partial[i];
        if (id < 8) partial[id] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = 1; !id && i < 8; i++) sum += partial[i];
        if (!id) windows[at].change = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
#else
        vfloat sums[4] = {0.0f, 0.0f, 0.0f, 0.0f};
        for (int v = 0; v < vectors; v++) {
            const vint inside = LANE_INDEX < width - v * N; // the rest may be NaN
            for (int line = 0; line < lines; line++) {
                const vfloat values = TO(float, VLOAD(VALUE, window + line * grid.pitch + v * N));
                UNROLL for (int f = 0; f < 4; f++)
                    sums[f] += (inside ? values : (vfloat)0.0f)
                               * VLOAD(float, w + ((1 + line * vectors + v) * 4 + f) * N);
            }
        }
        windows[at].change = (float4)(total(sums[0]) + w[0], total(sums[1]) + w[N],
                                      total(sums[2]) + w[2 * N], total(sums[3]) + w[3 * N]);
#endif
    }
}
