// A cascade on a GPU. Each grid's integral images lie in `sums` as a map of PLANES channels: of the
// pixels, then for Haar of their squares, then if TILTED the tilted one. Needs STEP and GROUP too.
#include "cascade.h"

#define PLANES (LBP ? 1 : 2 + TILTED)
#define SPAN 8 // pixels that a work-item sums at once
#define TILE 32

// A group has one row: each value becomes the sum of the row's pixels before it. The map's rows and
// columns count the zeros above and to the left.
kernel GROUP_SIZE(64, 1) void sum_across(global const uchar *restrict pixels,
                                         global const Map *grids, global const int *tiles,
                                         global uint *restrict sums, global const Map *maps)
{
    local uint2 spans[64];
    const int4 tile = tile_at(tiles, get_group_id(0));
    const Map map = maps[tile.w];
    const int id = get_local_id(0), width = tile.y ? map.columns - 1 : 0;
    pixels += grids[tile.w].offset + (tile.y - 1) * grids[tile.w].pitch;
    sums += map.offset + PLANAR_AT(map, PLANES, tile.y, 0, 0);
    uint2 carried = 0;
    for (int left = 0; left < map.columns; left += 64 * SPAN) {
        const int x = left + id * SPAN;
        uint2 before[SPAN], total = 0;
        UNROLL for (int i = 0; i < SPAN; i++) {
            const uint value = x + i < width ? pixels[x + i] : 0;
            before[i] = total, total += (uint2)(value, value * value);
        }
        spans[id] = total;
        barrier(CLK_LOCAL_MEM_FENCE);
        total = carried;
        for (int i = 0; i < 64; i++) {
            total = i == id ? carried : total;
            carried += spans[i];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
#define FOUR(i, c) \
    ((uint4)(before[i].c, before[i + 1].c, before[i + 2].c, before[i + 3].c) + total.c)
        UNROLL for (int i = 0; i < SPAN; i += 4) {
            if (x + i >= map.columns) break;
            *(global uint4 *)(sums + x + i) = FOUR(i, x);
            if (!LBP) *(global uint4 *)(sums + map.pitch + x + i) = FOUR(i, y);
        }
    }
}

// A work-item sums the rows' sums along one diagonal, into the tilted plane: first the rising ones
// (`slope` -1), and then the falling ones (1), which are taken away.
kernel void sum_diagonals(global const int *tiles, global uint *sums, global const Map *maps,
                          int slope)
{
    const int4 tile = tile_at(tiles, get_group_id(0));
    const Map map = maps[tile.w];
    const int first = tile.x + (int)get_local_id(0) - (slope > 0 ? map.rows : 0);
    uint total = 0;
    for (int y = 0, x = first; y < map.rows; y++, x += slope) {
        if (x < 0 || x >= map.columns) continue;
        global uint *p = sums + map.offset + PLANAR_AT(map, PLANES, y, 0, x);
        if (slope < 0) p[2 * map.pitch] = total += *p;
        else if (x) p[2 * map.pitch] -= total += p[-1];
    }
}

// A work-item sums down one column of the upright planes.
kernel void sum_down(global const int *tiles, global uint *sums, global const Map *maps)
{
    const int4 tile = tile_at(tiles, get_group_id(0));
    const Map map = maps[tile.w];
    const int x = tile.x + get_local_id(0), line = PLANES * map.pitch;
    if (x >= map.columns) return;
    sums += map.offset + get_global_id(1) * map.pitch + x;
    uint total = 0;
    for (int top = 0; top < map.rows; top += 16, sums += 16 * line) {
        uint values[16];
        UNROLL for (int y = 0; y < 16; y++) values[y] = top + y < map.rows ? sums[y * line] : 0;
        UNROLL for (int y = 0; y < 16; y++)
            if (top + y < map.rows) sums[y * line] = total += values[y];
    }
}

// 0 for a window that is too flat.
INLINE float scale_of(Integral at)
{
#define AT(plane, y, x) at.origin[((y) * PLANES + plane) * at.pitch + (x)]
#define INNER(plane)                                                                          \
    as_int(AT(plane, 1, 1) - AT(plane, 1, WINDOW_COLUMNS - 1) - AT(plane, WINDOW_ROWS - 1, 1) \
           + AT(plane, WINDOW_ROWS - 1, WINDOW_COLUMNS - 1))
    return LBP ? 1.0f : inverse_spread(INNER(0), INNER(1));
}

INLINE int total_of(global const Node *nodes, Stage stage, int first, int step,
                    Integral at, float scale)
{
    int total = 0;
    int tree = stage.first_tree + first;
    for (; tree < stage.first_large; tree += step)
        total += leaf_of(nodes + tree * NODES, at, scale, false);
    for (; tree < stage.end_tree; tree += step)
        total += leaf_of(nodes + tree * NODES, at, scale, true);
    return total;
}

// OpenCV skips the window after each that it sees fail the first stage, and so this one if an odd
// number of those before it fail. Few windows come far enough to be asked.
INLINE bool is_skipped(global const Node *nodes, Stage stage, int column, Integral at)
{
    int failed = 0;
    for (; failed < column; failed++) {
        at.origin -= STEP;
        const float scale = scale_of(at);
        if (scale == 0.0f || total_of(nodes, stage, 0, 1, at, scale) >= stage.threshold) break;
    }
    return failed % 2;
}

// A group has TILE x TILE windows, and keeps a list of those that survive each stage. Once they are
// fewer than its work-items, several share the trees of each.
kernel GROUP_SIZE(GROUP, 1) void cascade(global const uint *restrict sums, global const Map *maps,
                                         CASCADE_PARAMETERS)
{
    local ushort lists[2][TILE * TILE];
    local float scales[TILE * TILE];
    local int totals[TILE * TILE], lengths[2];
    const int4 tile = tile_at(tiles, get_group_id(0));
    const int id = get_local_id(0), pitch = maps[tile.w].pitch;
    const int columns = grids[tile.w].columns - tile.x;
    sums += maps[tile.w].offset + (tile.y * PLANES * pitch + tile.x) * STEP;
#define WINDOW(w) ((Integral){sums + ((w) / TILE * PLANES * pitch + (w) % TILE) * STEP, pitch})
    if (id < 2) lengths[id] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int w = id; w < (tile.z - tile.y) * TILE; w += GROUP) {
        const float scale = scales[w] = w % TILE < columns ? scale_of(WINDOW(w)) : 0.0f;
        totals[w] = 0;
        if (scale != 0.0f) {
            totals[w] = total_of(nodes, stages[0], 0, 1, WINDOW(w), scale);
            if (totals[w] >= stages[0].threshold) lists[1][atomic_inc(lengths + 1)] = w;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    int s = 1, length = lengths[1];
    for (; s < stage_count && length; s++) {
        const Stage stage = stages[s];
        const int shares = max(GROUP / length, 1);
        for (int i = id; i < length; i += GROUP) totals[lists[s % 2][i]] = 0;
        if (!id) lengths[1 - s % 2] = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = id; i < length * shares; i += GROUP) {
            const int w = lists[s % 2][i % length];
            const int share = total_of(nodes, stage, i / length, shares, WINDOW(w), scales[w]);
            atomic_add(totals + w, share);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = id; i < length; i += GROUP) {
            const int w = lists[s % 2][i];
            if (totals[w] >= stage.threshold) lists[1 - s % 2][atomic_inc(lengths + 1 - s % 2)] = w;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        length = lengths[1 - s % 2];
    }
    for (int i = id; i < length; i += GROUP) {
        const int w = lists[s % 2][i], column = tile.x + w % TILE;
        if (!is_skipped(nodes, stages[0], column, WINDOW(w)))
            list_window(windows, window_count, capacity, tile.w, tile.y + w / TILE, column,
                        totals[w] * score_unit);
    }
}
