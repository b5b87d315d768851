// Correlates feature maps with a model's weights. A work-item scores ROWS windows down, STEP
// positions apart, so that each value loaded feeds several. Channels are summed one by one, which
// keeps the rounding small; the order is the same for every window, wherever its tile lies.
#include "features/lanes.h"
#include "detection/hits.h"
#include "fields.h"

#define LINE (CEIL_DIV(WINDOW_COLUMNS, 4) * 4)
#if SEPARABLE
#include "separable.h"
#endif
#define WEIGHTS (4 + CHANNELS * WINDOW_ROWS * (SEPARABLE ? WINDOW_COLUMNS : LINE))
// Loops are unrolled over at most TAPS rows of a window, and on a GPU over SPAN columns.
#define TAPS CEIL_DIV(WINDOW_ROWS, CEIL_DIV(WINDOW_ROWS, 20))

typedef struct { float4 frame; float least_height; int room, field, step_x, refined; } Report;

INLINE void report(global Hit *hits, global const Field *field, global const float2 *edges,
                   Report how, int row, int position, float score)
{
    const int column = position / how.step_x;
    if (row >= field->rows || column >= field->columns || position % how.step_x) return;
    const float2 y = edges[field->row_edges + row], x = edges[field->column_edges + column];
    const float4 whole_box = (float4)(x.x, y.x, x.y, y.y), inside = cut(whole_box, how.frame);
    if (inside.z <= inside.x || inside.w <= inside.y || inside.w - inside.y < how.least_height)
        return;
    const int at = atomic_inc(&HEADER(hits)->found);
    const float4 box = how.refined ? whole_box : inside;
    const uint number = field->number + (uint)row * field->columns + column;
    if (at < how.room)
        hits[at + 1] =
            (Hit){box.x, box.y, box.z, box.w, number, score, field->model, how.field};
}

kernel GROUP_SIZE(GROUP, 1) void score(
    global const float *restrict features, global const Field *fields, int first_field,
    global Hit *hits, int room, global const int4 *tiles, global const float *restrict weights,
    global const float2 *edges, int step_x, float threshold, float x0, float y0, float x1, float y1,
    float least_height, int refined)
{
    const int4 tile = tiles[get_group_id(0)];
    global const Field *field = fields + tile.w;
    const Report how = {(float4)(x0, y0, x1, y1), least_height, room, first_field + tile.w,
                        step_x, refined};
    const int pitch = field->pitch, line = pitch * CHANNELS,
              spread = (field->columns - 1) * step_x + 1;
    weights += field->member * WEIGHTS + 4;
    const float bias = weights[-4];
#if GPU
    // A work-item loads four columns, aligned, and adds them to every window that they lie in. 32
    // such patches lie side by side, and the group's other work-items share the channels. A
    // window's score is then what its own patch and the HALO to its right have for it.
#define SHARES (GROUP / 32)
#define HALO CEIL_DIV(SPAN - 1, 4)
#define ELEMENT(v, i) ((i) == 0 ? (v).x : (i) == 1 ? (v).y : (i) == 2 ? (v).z : (v).w)
    local float partial[SHARES][SPAN + 3][32];
    const int seat = get_local_id(0) % 32, share = get_local_id(0) / 32;
    const int across = CEIL_DIV(spread, 4) + HALO;
    const int top = (tile.x + seat) / across * ROWS, left = (tile.x + seat) % across * 4;
    features += field->offset + top * STEP * line + left;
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
    NO_UNROLL for (int c = top < field->rows ? share : CHANNELS; c < CHANNELS; c += SHARES)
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
        UNROLL for (int k = 0; k < SPAN + 3; k++) partial[share][k][seat] = sums[r][k];
        barrier(CLK_LOCAL_MEM_FENCE);
        NO_UNROLL for (int column = share; column < 4 && seat < 32 - HALO; column += SHARES) {
            float score = bias;
            UNROLL for (int h = 0; h <= HALO; h++)
                UNROLL for (int s = 0; s < SHARES; s++)
                    if (column + SPAN - 1 >= 4 * h)
                        score += partial[s][column + SPAN - 1 - 4 * h][seat + h];
            if (score >= threshold) report(hits, field, edges, how, top + r, left + column, score);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
#else
    // A channel's lines are read from end to end, while the next channel's are on their way.
    const int vectors = CEIL_DIV(MIN(STRIP, spread - tile.x), LANES);
    features += field->offset + tile.y * STEP * line + tile.x;
    real totals[STRIP / LANES][ROWS];
    for (int i = 0; i < vectors * ROWS; i++) totals[i / ROWS][i % ROWS] = bias;
#if SEPARABLE
    add_terms(features, pitch, weights, weights[-3], vectors, totals);
#else
    for (int c = 0; c < CHANNELS; c++)
        for (int v = 0; v < vectors; v++) {
            if (STEP == 1 && v % 2 == 0) UNROLL for (int y = 0; y < TAPS + ROWS - 1; y++)
                PREFETCH(features + (c + 1) * pitch + (long)y * line + (v + 1) * LANES);
            real sums[ROWS];
            UNROLL for (int r = 0; r < ROWS; r++) sums[r] = 0.0f;
            NO_UNROLL for (int y = 0; y < WINDOW_ROWS; y += TAPS)
            NO_UNROLL for (int x = 0; x < WINDOW_COLUMNS; x++) {
                global const float *p = features + c * pitch + y * line + v * LANES + x;
                global const float *w = weights + (c * WINDOW_ROWS + y) * LINE + x;
                UNROLL for (int tap = 0; tap < TAPS; tap++) {
                    if (WINDOW_ROWS % TAPS && y + tap >= WINDOW_ROWS) break;
                    UNROLL for (int r = 0; r < ROWS; r++)
                        sums[r] +=
                            LOAD(float, LANES, p + (long)(tap + r * STEP) * line) * w[tap * LINE];
                }
            }
            UNROLL for (int r = 0; r < ROWS; r++) totals[v][r] += sums[r];
        }
#endif
    for (int r = 0; r < tile.z - tile.y; r++)
        for (int v = 0; v < vectors; v++) {
            if (!ANY(totals[v][r] >= threshold)) continue;
            NO_UNROLL for (int lane = 0; lane < LANES; lane++) {
                const float score = ((const float *)&totals[v][r])[lane];
                if (score >= threshold)
                    report(hits, field, edges, how, tile.y + r, tile.x + v * LANES + lane, score);
            }
        }
#endif
}
