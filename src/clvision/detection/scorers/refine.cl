// For each listed window, four linear functions of its features: the change to its box.
#include "detection/hits.h"
#include "include/maps.h"
#include "include/vectors.h"

#define FIRST_VALUE(w)                 \
    (features + grids[(w).grid].offset \
     + PLANAR_AT(grids[(w).grid], channels, (w).row * step_y, 0, (w).column * step_x))
#define WEIGHTS(window) (weights + (window).grid / grids_per_model * (lines * vectors + 1) * 4 * N)
#define TOGETHER (N == 16 ? 4 : 2) // windows that share a CPU's loads of the weights

DEFINE_FOLD(total, float, PLUS)

kernel GROUP_SIZE(GROUP, 1) void refine(
    global const VALUE *restrict features, global const Map *grids, int grids_per_model,
    WINDOW_LIST, global const float *restrict weights, int height, int width, int channels,
    int step_y, int step_x)
{
    const int length = length_of(window_count, capacity);
    const int lines = height * channels, vectors = CEIL_DIV(width, N);
#if GPU
    local float4 partial[GROUP];
    const int id = get_local_id(0);
    for (int at = get_group_id(0); at < length; at += get_num_groups(0)) {
        global const float4 *w = (global const float4 *)WEIGHTS(windows[at]);
        global const VALUE *values = FIRST_VALUE(windows[at]);
        const int pitch = grids[windows[at].grid].pitch;
        float4 sum = id ? 0.0f : w[0];
        _Pragma("unroll 4") for (uint i = id; i < lines * width; i += GROUP)
            sum += (float)values[i / width * pitch + i % width] * w[1 + i];
        partial[id] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = id + 8; id < 8 && i < GROUP; i += 8) sum += partial[i];
        if (id < 8) partial[id] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = 1; !id && i < 8; i++) sum += partial[i];
        if (!id) windows[at].change = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
#else
    // Neighbours in the list share most of their features, so a work-item takes a run of them.
    const int each = CEIL_DIV(length, get_num_groups(0)), first = get_group_id(0) * each;
    for (int at = first, end = MIN(first + each, length), count; at < end; at += count) {
        global const float *w = WEIGHTS(windows[at]);
        count = 1;
        while (count < MIN(TOGETHER, end - at) && WEIGHTS(windows[at + count]) == w) count++;
        global const VALUE *values[TOGETHER];
        int pitch[TOGETHER];
        UNROLL for (int i = 0; i < TOGETHER; i++) {
            const Window window = windows[at + MIN(i, count - 1)];
            values[i] = FIRST_VALUE(window), pitch[i] = grids[window.grid].pitch;
        }
        vfloat sums[TOGETHER][4] = {{0.0f}};
        for (int v = 0; v < vectors; v++) {
            const vint inside = LANE_INDEX < width - v * N; // the rest may be NaN
            for (int line = 0; line < lines; line++)
                UNROLL for (int i = 0; i < TOGETHER; i++) {
                    global const VALUE *p = values[i] + line * pitch[i] + v * N;
                    const vfloat some = AS(float, AS(int, TO(float, VLOAD(VALUE, p))) & inside);
                    UNROLL for (int f = 0; f < 4; f++)
                        sums[i][f] +=
                            some * VLOAD(float, w + ((1 + line * vectors + v) * 4 + f) * N);
                }
        }
#define CHANGE(f) (total(sums[i][f]) + w[f * N])
        UNROLL for (int i = 0; i < TOGETHER; i++)
            if (i < count)
                windows[at + i].change = (float4)(CHANGE(0), CHANGE(1), CHANGE(2), CHANGE(3));
    }
#endif
}
