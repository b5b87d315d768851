// Correlates feature maps with a model's weights. A work-item scores ROWS windows down, STEP
// positions apart, so that each value loaded feeds several. Channels are summed one by one, which
// keeps the rounding small; the order is the same for every window, wherever its tile lies.
#include "detection/hits.h"
#include "include/maps.h"
#include "include/tiles.h"
#include "include/vectors.h"

#define LINE (CEIL_DIV(WINDOW_COLUMNS, 4) * 4)
#if SEPARABLE
#include "separable.h"
#endif
#define WEIGHTS (4 + CHANNELS * WINDOW_ROWS * (SEPARABLE ? WINDOW_COLUMNS : LINE))
// Loops are unrolled over at most TAPS rows of a window, and on a GPU over SPAN columns.
#define TAPS CEIL_DIV(WINDOW_ROWS, CEIL_DIV(WINDOW_ROWS, 20))

// Every column of a map is scored, and those that lie between two windows are dropped here.
#define LIST(row, position, score)                                            \
    if ((row) < grid.rows && (position) < spread && (position) % step_x == 0) \
        list_window(windows, window_count, capacity, tile.w, row, (position) / step_x, score)

kernel GROUP_SIZE(GROUP, 1) void score(
    global const float *restrict features, global const Map *grids, int grids_per_model,
    WINDOW_LIST, global const int *tiles, global const float *restrict weights, int step_x,
    global const float *thresholds)
{
    const int4 tile = tile_at(tiles, get_group_id(0));
    const Map grid = grids[tile.w];
    const int pitch = grid.pitch, line = pitch * CHANNELS, spread = (grid.columns - 1) * step_x + 1;
    weights += tile.w / grids_per_model * WEIGHTS + 4;
    const float bias = weights[-4], threshold = thresholds[tile.w / grids_per_model];
#if GPU
    // A work-item loads four columns, aligned, and adds them to every window that they lie in. 32
    // such patches lie side by side, and the group's other work-items share the channels. A
    // window's score is then what its own patch and the HALO to its right have for it.
#define SHARES (GROUP / 32)
#define HALO CEIL_DIV(SPAN - 1, 4)
#define ELEMENT(v, i) ((i) == 0 ? (v).x : (i) == 1 ? (v).y : (i) == 2 ? (v).z : (v).w)
    local float partial[SHARES][SPAN + 3][32];
    const int patch = get_local_id(0) % 32, share = get_local_id(0) / 32;
    const int across = CEIL_DIV(spread, 4) + HALO;
    const int top = (tile.x + patch) / across * ROWS, left = (tile.x + patch) % across * 4;
    features += grid.offset + top * STEP * line + left;
#if LOCAL_WEIGHTS
    local float4 near[CHANNELS * WINDOW_ROWS * LINE / 4];
    for (int i = get_local_id(0); i < CHANNELS * WINDOW_ROWS * LINE / 4; i += GROUP)
        near[i] = ((global const float4 *)weights)[i];
    barrier(CLK_LOCAL_MEM_FENCE);
#else
    global const float4 *near = (global const float4 *)weights;
#endif
    float sums[ROWS][SPAN + 3]; // sum k is of the window at left + k - (SPAN - 1)
    UNROLL for (int r = 0; r < ROWS; r++)
        UNROLL for (int k = 0; k < SPAN + 3; k++) sums[r][k] = 0.0f;
    NO_UNROLL for (int c = top < grid.rows ? share : CHANNELS; c < CHANNELS; c += SHARES)
    NO_UNROLL for (int y = 0; y < WINDOW_ROWS; y += TAPS)
    NO_UNROLL for (int x = 0; x < WINDOW_COLUMNS; x += SPAN) {
        global const float *p = features + c * pitch + y * line + x;
        const int w = ((c * WINDOW_ROWS + y) * LINE + x) / 4;
        float4 values[TAPS + (ROWS - 1) * STEP];
        UNROLL for (int i = 0; i < TAPS + (ROWS - 1) * STEP; i++)
            values[i] = *(global const float4 *)(p + (long)i * line);
        UNROLL for (int tap = 0; tap < TAPS; tap++)
            UNROLL for (int i = 0; i < SPAN; i++) {
                if ((WINDOW_ROWS % TAPS && y + tap >= WINDOW_ROWS) || x + i >= WINDOW_COLUMNS)
                    continue;
                const float weight = ELEMENT(near[w + tap * LINE / 4 + i / 4], i % 4);
                UNROLL for (int k = 0; k < 4 * ROWS; k++)
                    sums[k / 4][k % 4 - i + SPAN - 1] +=
                        ELEMENT(values[tap + k / 4 * STEP], k % 4) * weight;
            }
    }
    UNROLL for (int r = 0; r < ROWS; r++) {
        UNROLL for (int k = 0; k < SPAN + 3; k++) partial[share][k][patch] = sums[r][k];
        barrier(CLK_LOCAL_MEM_FENCE);
        NO_UNROLL for (int column = share; column < 4 && patch < 32 - HALO; column += SHARES) {
            float score = bias;
            UNROLL for (int h = 0; h <= HALO; h++)
                UNROLL for (int s = 0; s < SHARES; s++)
                    if (column + SPAN - 1 >= 4 * h)
                        score += partial[s][column + SPAN - 1 - 4 * h][patch + h];
            if (score >= threshold) LIST(top + r, left + column, score);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
#else
    // A channel's lines are read from end to end, while the next channel's are on their way.
    const int vectors = CEIL_DIV(MIN(STRIP, spread - tile.x), N);
    features += grid.offset + tile.y * STEP * line + tile.x;
    vfloat totals[STRIP / N][ROWS];
    for (int i = 0; i < vectors * ROWS; i++) totals[i / ROWS][i % ROWS] = bias;
#if SEPARABLE
    add_terms(features, pitch, weights, weights[-3], vectors, totals);
#else
    for (int c = 0; c < CHANNELS; c++)
        for (int v = 0; v < vectors; v++) {
            if (STEP == 1 && v % 2 == 0) UNROLL for (int y = 0; y < TAPS + ROWS - 1; y++)
                PREFETCH(features + (c + 1) * pitch + (long)y * line + (v + 1) * N);
            vfloat sums[ROWS];
            UNROLL for (int r = 0; r < ROWS; r++) sums[r] = 0.0f;
            NO_UNROLL for (int y = 0; y < WINDOW_ROWS; y += TAPS)
            NO_UNROLL for (int x = 0; x < WINDOW_COLUMNS; x++) {
                global const float *p = features + c * pitch + y * line + v * N + x;
                global const float *w = weights + (c * WINDOW_ROWS + y) * LINE + x;
                UNROLL for (int tap = 0; tap < TAPS; tap++) {
                    if (WINDOW_ROWS % TAPS && y + tap >= WINDOW_ROWS) break;
                    UNROLL for (int r = 0; r < ROWS; r++)
                        sums[r] +=
                            VLOAD(float, p + (long)(tap + r * STEP) * line) * w[tap * LINE];
                }
            }
            UNROLL for (int r = 0; r < ROWS; r++) totals[v][r] += sums[r];
        }
#endif
    for (int r = 0; r < tile.z - tile.y; r++)
        for (int v = 0; v < vectors; v++) {
            if (!ANY(totals[v][r] >= threshold)) continue;
            NO_UNROLL for (int lane = 0; lane < N; lane++) {
                const float score = ((const float *)&totals[v][r])[lane];
                if (score >= threshold) LIST(tile.y + r, tile.x + v * N + lane, score);
            }
        }
#endif
}
