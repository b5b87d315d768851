// Trees on a GPU. A group has a tile of windows, and works in rounds. In each, a work-item sums one
// stage for one surviving window: the fewer that are left, the more stages a round covers, so
// that an object does not wait for its trees one after another. But a round covers at most half as
// many as came before, since most survivors are soon dropped, and their loads are scattered.
#include "trees.h"

// A node has the lines of its two features in .x, and in .y their columns, its limit, and a mask
// that is 0 if the first feature is alone. The leaves follow the nodes, each in an .x.
typedef struct { uint2 nodes[2 * NODES + 2]; } Tree;

// The trees of a stage descend together, so that their loads overlap.
INLINE int stage_sum(global const uchar *window, uint pitch, global const Tree *trees)
{
    uint at[STAGE] = {0};
    UNROLL for (int level = 0; level < DEPTH; level++)
        UNROLL for (int t = 0; t < STAGE; t++) {
            const uint2 node = trees[t].nodes[at[t]];
            const int first = window[(node.x & 65535) * pitch + (node.y & 255)];
            const int second = window[(node.x >> 16) * pitch + (node.y >> 8 & 255)] & node.y >> 24;
            at[t] = 2 * at[t] + 1 + (first - second > (char)(node.y >> 16));
        }
    int sum = 0;
    UNROLL for (int t = 0; t < STAGE; t++) sum += as_int(trees[t].nodes[at[t]].x);
    return sum;
}

kernel GROUP_SIZE(GROUP, 1) void score_in_rounds(TREE_PARAMETERS(Tree))
{
    local int survivors[GROUP], sums[GROUP], parts[GROUP], count;
    OPEN_GRID;
    const int id = get_local_id(0), width = MIN(BLOCK, grid.columns - tile.x);
    int left = (tile.z - tile.y) * width;
    survivors[id] = id / width * BLOCK + id % width, sums[id] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int stage = 0; left && stage < stages;) {
        const int covered = min(min(GROUP / left, 1 + stage / 2), stages - stage);
        const int later = id / left;
        const int place = survivors[id - later * left];
        int sum = sums[id];
        if (later < covered) {
            const int row = tile.y + place / BLOCK, column = tile.x + place % BLOCK;
            const int offset = PLANAR_AT(grid, CHANNELS, row * step_y, 0, column * step_x);
            parts[id] = stage_sum(features + offset, grid.pitch, trees + (stage + later) * STAGE);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (!id) count = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        bool passed = id < left;
        for (int i = 0; i < (id < left ? covered : 0); i++) {
            sum += parts[i * left + id];
            passed &= sum >= bounds[stage + i];
        }
        if (passed) {
            const int at = atomic_inc(&count);
            survivors[at] = place, sums[at] = sum;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        left = count, stage += covered;
    }
    if (id < left) {
        LIST_SURVIVOR(tile.y + survivors[id] / BLOCK, tile.x + survivors[id] % BLOCK, sums[id]);
    }
}
