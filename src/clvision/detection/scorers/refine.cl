// For each listed window, four linear functions of its features: the change to its box.
#include "detection/hits.h"
#include "include/maps.h"

kernel GROUP_SIZE(GROUP, 1) void refine(
    global const float *restrict features, global const Map *grids, int grids_per_model,
    WINDOW_LIST, global const float4 *restrict weights, int height, int width, int channels,
    int step_y, int step_x)
{
    local float4 partial[GROUP];
    const int id = get_local_id(0), length = length_of(window_count, capacity);
    const int lines = height * channels;
    for (int at = get_group_id(0); at < length; at += get_num_groups(0)) {
        const int index = windows[at].grid, row = windows[at].row, column = windows[at].column;
        const Map grid = grids[index];
        global const float4 *w = weights + index / grids_per_model * (lines * width + 1);
        float4 sum = 0.0f;
        for (int line = id; line < lines; line += GROUP) {
            global const float *p = features + grid.offset
                + PLANAR_AT(grid, channels, row * step_y, line, column * step_x);
            float4 part = 0.0f;
            for (int x = 0; x < width; x++) part += p[x] * w[1 + line * width + x];
            sum += part;
        }
        partial[id] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (!id) {
            float4 change = w[0];
            for (int i = 0; i < GROUP; i++) change += partial[i];
            windows[at].change = change;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
