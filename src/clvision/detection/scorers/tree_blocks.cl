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

// A tile's columns are those of the map, of which every step_x-th has a window. Its features are
// first copied to a patch, whose pitch is known and whose lines each fill a cache line.
kernel void score_blocks(TREE_PARAMETERS(Tree))
{
    char patch[(PATCH_ROWS + WINDOW_ROWS) * PATCH_ROW] __attribute__((aligned(64)));
    OPEN_GRID;
    features += PLANAR_AT(grid, CHANNELS, tile.y * step_y, 0, tile.x);
    for (int row = 0; row < (tile.z - tile.y - 1) * step_y + WINDOW_ROWS; row++)
        UNROLL for (int c = 0; c <= CHANNELS; c++)
            UNROLL for (int x = 0; x < PITCH; x += N) {
                global const uchar *p = features + PLANAR_AT(grid, CHANNELS, row, c, x);
                PREFETCH(p + 3 * CHANNELS * grid.pitch + N - 1);
                const V(char) line = c < CHANNELS ? VLOAD(char, p) : (V(char))0;
                VSTORE_PRIVATE(char, line, patch + row * PATCH_ROW + c * PITCH + x);
            }
    const int columns = MIN((grid.columns - 1) * step_x + 1 - tile.x, BLOCK);
    for (int first = 0; first < columns; first += N) {
        int lanes[N];
        for (int i = 0; i < N; i++) lanes[i] = first + i < columns ? 0 : DROPPED;
        for (int i = 0; step_x > 1 && i < N; i++)
            if ((tile.x + first + i) % step_x) lanes[i] = DROPPED;
        const vint start = VLOAD_PRIVATE(int, lanes);
        for (int row = tile.y; row < tile.z; row++) {
            const char *block = patch + (row - tile.y) * step_y * PATCH_ROW + first;
            vint sums = start;
            int stage = 0;
            for (; stage < stages; stage++) {
                sums += stage_sums(block, trees + stage * STAGE);
                const vint passed = sums >= bounds[stage];
                if (!any_lane(passed)) break;
                sums = passed ? sums : (vint)DROPPED;
            }
            if (stage < stages) continue;
            VSTORE_PRIVATE(int, sums, lanes);
            for (int i = 0; i < N; i++)
                if (lanes[i] != DROPPED) {
                    LIST_SURVIVOR(row, (tile.x + first + i) / step_x, lanes[i]);
                }
        }
    }
}
