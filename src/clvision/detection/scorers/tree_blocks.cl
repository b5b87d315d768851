// Trees on a CPU. Neighbouring windows read neighbouring bytes, so every node of a tree is asked
// for a whole vector of windows, and the answers choose among its leaves. That costs about as
// much as two windows' paths through the tree, so it goes on until the cascade has dropped all.
#define CPU_N 32
#include "include/vectors.h"
#include "trees.h"

#define DROPPED (-(1 << 29))
#define PATCH_ROW ((CHANNELS + 1) * PITCH)

// Features are offsets into the patch. A limit is a byte four times over, which a CPU spreads over
// a register as it loads it.
typedef struct { int first, second, limit; } Node;
typedef struct { Node nodes[NODES]; char leaves[MAX(NODES + 1, 16)]; } Tree;
typedef int vwords __attribute__((ext_vector_type(N / 4)));

// Loads are what a tree costs. So where one shuffle can look up the leaves, the answers choose
// among their numbers, which need none.
#if HAS_AVX2 && DEPTH <= 4
#define LEAF(tree, number) (char)(number)
#define LEAVES(tree) as_int4(LOAD(char, 16, tree->leaves))
#define LOOKED_UP(tree, chosen) AS(char, SHUFFLE_32((int8)(LEAVES(tree), LEAVES(tree)), chosen))
#else
#define LEAF(tree, number) tree->leaves[number]
#define LOOKED_UP(tree, chosen) (chosen)
#endif

// Features are at most 127, so a char holds their difference.
INLINE vint stage_sums(const char *windows, global const Tree *trees)
{
    V(short) sums = 0;
    _Pragma("unroll 2") for (global const Tree *tree = trees; tree < trees + STAGE; tree++) {
        V(char) values[2 * NODES + 1];
        UNROLL for (int i = 0; i <= NODES; i++) values[NODES + i] = LEAF(tree, i);
        UNROLL for (int i = NODES - 1; i >= 0; i--) {
            const Node node = tree->nodes[i];
            const V(char) difference = VLOAD_PRIVATE(char, windows + node.first)
                                       - VLOAD_PRIVATE(char, windows + node.second);
            const V(char) limit = AS(char, (vwords)node.limit);
            values[i] = difference > limit ? values[2 * i + 2] : values[2 * i + 1];
        }
        sums += TO(short, LOOKED_UP(tree, values[0]));
    }
    return TO(int, sums);
}

INLINE bool any_lane(vint mask)
{
    const vwords words = __builtin_astype(TO(char, mask), vwords);
    int any = 0;
    UNROLL for (int i = 0; i < N / 4; i++) any |= words[i];
    return any;
}

// Copies a row of the features, and asks for a later one while the trees are at work.
INLINE void copy_row(global const uchar *features, int pitch, char *patch)
{
    UNROLL for (int c = 0; c < CHANNELS; c++) {
        PREFETCH(features + (2 * CHANNELS + c) * pitch + PITCH - 1);
        UNROLL for (int x = 0; x < PITCH; x += N)
            VSTORE_PRIVATE(char, VLOAD(char, features + c * pitch + x), patch + c * PITCH + x);
    }
}

// A tile's columns are those of the map, of which every step_x-th has a window. N columns at a time
// are scored downwards, from a patch whose pitch is known and whose lines each fill a cache line.
kernel void score_blocks(TREE_PARAMETERS(Tree))
{
    char patch[(PATCH_ROWS + WINDOW_ROWS) * PATCH_ROW] __attribute__((aligned(64)));
    OPEN_GRID;
    for (int row = 0; row < PATCH_ROWS; row++)
        VSTORE_PRIVATE(char, (V(char))0, patch + row * PATCH_ROW + CHANNELS * PITCH);
    const int end = MIN((grid.columns - 1) * step_x + 1, tile.x + STRIP);
    for (int first = tile.x; first < end; first += N) {
        int lanes[N], copied = 0;
        for (int i = 0; i < N; i++) lanes[i] = first + i < end ? 0 : DROPPED;
        for (int i = 0; step_x > 1 && i < N; i++)
            if ((first + i) % step_x) lanes[i] = DROPPED;
        const vint start = VLOAD_PRIVATE(int, lanes);
        for (int row = tile.y; row < tile.z; row++) {
            const int top = (row - tile.y) * step_y;
            for (; copied < top + WINDOW_ROWS; copied++)
                copy_row(features + PLANAR_AT(grid, CHANNELS, tile.y * step_y + copied, 0, first),
                         grid.pitch, patch + copied * PATCH_ROW);
            vint sums = start;
            int stage = 0;
            for (; stage < stages; stage++) {
                sums += stage_sums(patch + top * PATCH_ROW, trees + stage * STAGE);
                const vint passed = sums >= bounds[stage];
                if (!any_lane(passed)) break;
                sums = passed ? sums : (vint)DROPPED;
            }
            if (stage < stages) continue;
            VSTORE_PRIVATE(int, sums, lanes);
            for (int i = 0; i < N; i++)
                if (lanes[i] != DROPPED) {
                    LIST_SURVIVOR(row, (first + i) / step_x, lanes[i]);
                }
        }
    }
}
