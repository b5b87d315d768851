// Correlates feature maps with a model's weights. A work-item scores ROWS windows down, STEP
// positions apart, so that each value loaded feeds several. Channels are summed one by one, which
// keeps the rounding small; the order is the same for every window, wherever its tile lies.
#include "hog/lanes.h"
#include "hits.h"
#include "fields.h"

#define LINE (CEIL_DIV(WINDOW_COLUMNS, 4) * 4)
#define WEIGHTS (4 + CHANNELS * WINDOW_ROWS * LINE)
// Loops are unrolled over at most TAPS rows and SPAN columns of a window.
#define TAPS CEIL_DIV(WINDOW_ROWS, CEIL_DIV(WINDOW_ROWS, 20))
#define SPAN MIN(LINE, 16)

typedef struct { float4 frame; float least_height; int room, field, step_x, refined; } Report;

INLINE void report(global Hit *hits, global const Field *field,
                                             global const float2 *edges, Report how, int row,
                                             int position, float score)
{
    const int column = position / how.step_x;
    if (row >= field->rows || column >= field->columns || position % how.step_x) return;
    const float2 y = edges[field->row_edges + row], x = edges[field->column_edges + column];
    const float4 whole_box = (float4)(x.x, y.x, x.y, y.y), inside = cut(whole_box, how.frame);
    if (inside.z <= inside.x || inside.w <= inside.y || inside.w - inside.y < how.least_height) return;
    const int at = atomic_inc(&HEADER(hits)->found);
    const float4 box = how.refined ? whole_box : inside;
    const uint number = field->number + (uint)row * field->columns + column;
    if (at < how.room) hits[at + 1] = (Hit){box.x, box.y, box.z, box.w, number, score, field->model, how.field};
}

kernel GROUP_SIZE(GROUP, 1) void score(
    global const float *restrict features, global const Field *fields, int first_field,
    global Hit *hits, int room, global const int4 *tiles, global const float *restrict weights,
    global const float2 *edges, int step_x, float threshold, float x0, float y0, float x1, float y1,
    float least_height, int refined)
{
    const int4 tile = tiles[get_group_id(0)];
    global const Field *field = fields + tile.w;
    const Report how = {(float4)(x0, y0, x1, y1), least_height, room, first_field + tile.w, step_x, refined};
    const int pitch = field->pitch, line = pitch * CHANNELS, spread = (field->columns - 1) * step_x + 1;
    weights += field->member * WEIGHTS + 4;
    const float bias = weights[-4];
#if GPU
    // 32 work-items have a patch of ROWS x 4 windows each, and the group's others share the channels.
#define SHARES (GROUP / 32)
    local float partial[SHARES][ROWS * 4][32];
#define WIDE (32 / STACK) // patches lie STACK high, so that a group reads most rows from its cache
    const int seat = get_local_id(0) % 32, share = get_local_id(0) / 32, across = CEIL_DIV(spread, 4);
    const int stack = tile.x + seat % WIDE;
    const int top = (stack / across * STACK + seat / WIDE) * ROWS, left = stack % across * 4;
    features += field->offset + (top < field->rows ? top * STEP * line + left : 0);
    float totals[ROWS][4];
    UNROLL for (int i = 0; i < ROWS * 4; i++) totals[i / 4][i % 4] = 0.0f;
    NO_UNROLL for (int c = share; c < CHANNELS; c += SHARES) {
        float sums[ROWS][4];
        UNROLL for (int i = 0; i < ROWS * 4; i++) sums[i / 4][i % 4] = 0.0f;
        NO_UNROLL for (int y = 0; y < WINDOW_ROWS; y += TAPS)
        NO_UNROLL for (int x = 0; x < WINDOW_COLUMNS; x += SPAN)
            UNROLL for (int tap = 0; tap < TAPS; tap++) {
                if (WINDOW_ROWS % TAPS && y + tap >= WINDOW_ROWS) break;
                global const float4 *w = (global const float4 *)(weights + (c * WINDOW_ROWS + y + tap) * LINE + x);
                UNROLL for (int r = 0; r < ROWS; r++) {
                    global const float4 *v = (global const float4 *)(features + c * pitch + (y + tap + r * STEP) * line + x);
                    UNROLL for (int i = 0; i < SPAN; i++) {
                        if (x + i >= WINDOW_COLUMNS) break;
#define PART(vector, i) ((i) % 4 == 0 ? vector[(i) / 4].x : (i) % 4 == 1 ? vector[(i) / 4].y : (i) % 4 == 2 ? vector[(i) / 4].z : vector[(i) / 4].w)
                        UNROLL for (int k = 0; k < 4; k++) sums[r][k] += PART(v, i + k) * PART(w, i);
                    }
                }
            }
        UNROLL for (int i = 0; i < ROWS * 4; i++) totals[i / 4][i % 4] += sums[i / 4][i % 4];
    }
    UNROLL for (int i = 0; i < ROWS * 4; i++) partial[share][i][seat] = totals[i / 4][i % 4];
    barrier(CLK_LOCAL_MEM_FENCE);
    NO_UNROLL for (int i = share; i < ROWS * 4; i += SHARES) {
        float score = bias;
        UNROLL for (int s = 0; s < SHARES; s++) score += partial[s][i][seat];
        if (score >= threshold) report(hits, field, edges, how, top + i / 4, left + i % 4, score);
    }
#else
    // A channel's lines are read from end to end, which the CPU's prefetcher follows.
    const int vectors = CEIL_DIV(MIN(STRIP, spread - tile.x), LANES);
    features += field->offset + tile.y * STEP * line + tile.x;
    real totals[STRIP / LANES][ROWS];
    for (int i = 0; i < vectors * ROWS; i++) totals[i / ROWS][i % ROWS] = bias;
    for (int c = 0; c < CHANNELS; c++)
        for (int v = 0; v < vectors; v++) {
            real sums[ROWS];
            UNROLL for (int r = 0; r < ROWS; r++) sums[r] = 0.0f;
            NO_UNROLL for (int y = 0; y < WINDOW_ROWS; y += TAPS)
            NO_UNROLL for (int x = 0; x < WINDOW_COLUMNS; x++) {
                global const float *p = features + c * pitch + y * line + v * LANES + x;
                global const float *w = weights + (c * WINDOW_ROWS + y) * LINE + x;
                UNROLL for (int tap = 0; tap < TAPS; tap++) {
                    if (WINDOW_ROWS % TAPS && y + tap >= WINDOW_ROWS) break;
                    UNROLL for (int r = 0; r < ROWS; r++)
                        sums[r] += LOAD(float, LANES, p + (long)(tap + r * STEP) * line) * w[tap * LINE];
                }
            }
            UNROLL for (int r = 0; r < ROWS; r++) totals[v][r] += sums[r];
        }
    for (int r = 0; r < tile.z - tile.y; r++)
        for (int v = 0; v < vectors; v++) {
            if (!ANY(totals[v][r] >= threshold)) continue;
            NO_UNROLL for (int lane = 0; lane < LANES; lane++) {
                const float score = ((const float *)&totals[v][r])[lane];
                if (score >= threshold) report(hits, field, edges, how, tile.y + r, tile.x + v * LANES + lane, score);
            }
        }
#endif
}
