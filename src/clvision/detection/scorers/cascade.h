// A cascade's tables (see cascade.py), and its arithmetic for a window.
// Needs LBP, NODES (of a tree), WEIGHT (int or float), WINDOW_ROWS and WINDOW_COLUMNS.
// Leaves and stage thresholds are in fixed point, so that sums do not depend on their order.
#include "detection/hits.h"
#include "include/maps.h"
#include "include/tiles.h"
#include "include/vectors.h"

typedef struct __attribute__((aligned(16))) {
#if LBP
    int corners[16];
    int subset[8];
#else
    int corners[12];
    WEIGHT weights[3];
    float threshold;
#endif
    int leaves[2], children[2]; // if the test holds, and if not
} Node;

// The trees before `first_large` have no feature with a third rectangle.
typedef struct { int first_tree, first_large, end_tree, threshold; } Stage;

#define CASCADE_PARAMETERS                                                                   \
    global const Map *grids, global const int *tiles, WINDOW_LIST,                           \
    global const Node *restrict nodes, global const Stage *restrict stages, int stage_count, \
    float score_unit

// A window's spread is that of all but its outermost pixels.
#define INNER_AREA ((WINDOW_ROWS - 2) * (WINDOW_COLUMNS - 2))

// 1 / (area x standard deviation) from the sums of the inner pixels and of their squares, or 0 for
// a window whose deviation is 10 or less, which OpenCV rejects. The mean is taken out first, so
// that floats lose nothing.
INLINE vfloat inverse_spread(vint sum, vint squares)
{
    const vint mean = TO(int, TO(float, sum) * (1.0f / INNER_AREA)), rest = sum - mean * INNER_AREA;
    const V(uint) centred = AS(uint, squares) - AS(uint, mean) * AS(uint, sum + rest);
    const vfloat square = INNER_AREA * TO(float, AS(int, centred)) - TO(float, rest * rest);
    return square > 100.0f * INNER_AREA * INNER_AREA ? 1.0f / sqrt(square) : (vfloat)0.0f;
}

// The integral images at a window's corner, or at those of N neighbouring windows. A node's corner
// is an offset on a CPU, whose pitch is fixed, and on a GPU its line << 16 | its column.
#if GPU
typedef struct { global const uint *restrict origin; int pitch; } Integral;
#define READ(corner) at.origin[((corner) >> 16) * at.pitch + ((corner) & 0xffff)]
#else
typedef struct { const uint *origin; } Integral;
#define READ(corner) VLOAD_PRIVATE(uint, at.origin + (corner))
#endif

// -1 where a node's test holds, and 0 elsewhere.
#if LBP
// The pattern has a bit for each outer block of nine, clockwise: is it as bright as the middle one?
INLINE vint holds(global const Node *node, Integral at, vfloat scale, const bool large)
{
    V(uint) across[4][3];
    UNROLL for (int y = 0; y < 4; y++) {
        V(uint) before = READ(node->corners[4 * y]);
        UNROLL for (int x = 0; x < 3; x++) {
            const V(uint) after = READ(node->corners[4 * y + x + 1]);
            across[y][x] = after - before, before = after;
        }
    }
#define BLOCK(y, x) AS(int, across[y + 1][x] - across[y][x])
#define BRIGHT(y, x) (BLOCK(y, x) >= BLOCK(1, 1))
// From a sign and not from a mask, which Oclgrind would widen wrongly.
#define BIT(y, x, value) (AS(int, AS(uint, BLOCK(1, 1) - BLOCK(y, x) - 1) >> 31) * value)
#define WORD(i) (BRIGHT(0, 2) ? (vint)node->subset[i + 1] : (vint)node->subset[i])
    const vint word =
        BRIGHT(0, 0) ? (BRIGHT(0, 1) ? WORD(6) : WORD(4)) : (BRIGHT(0, 1) ? WORD(2) : WORD(0));
    const vint bit = BIT(1, 2, 16) | BIT(2, 2, 8) | BIT(2, 1, 4) | BIT(2, 0, 2) | BIT(1, 0, 1);
    return -(word >> bit & 1);
}
#else
INLINE vint holds(global const Node *node, Integral at, vfloat scale, const bool large)
{
#define CORNER(r, i) READ(node->corners[4 * r + i])
#define SUM(r) AS(int, CORNER(r, 0) - CORNER(r, 1) - CORNER(r, 2) + CORNER(r, 3))
#define WEIGHTED(r) (TO(WEIGHT, SUM(r)) * node->weights[r])
    V(WEIGHT) value = WEIGHTED(0) + WEIGHTED(1);
    if (large) value += WEIGHTED(2);
    return MINUS_ONE_IF(TO(float, value) * scale < node->threshold);
}
#endif

// The leaf that a tree gives. It is `large` if it may have a feature with a third rectangle.
INLINE vint leaf_of(global const Node *tree, Integral at, vfloat scale, const bool large)
{
#define SIDE(field) (test ? (vint)tree[k].field[0] : (vint)tree[k].field[1])
    vint leaf = 0, reached = 0;
    for (int k = 0; k < NODES; k++) {
        if (k && !ANY(reached == k)) continue;
        const vint test = holds(tree + k, at, scale, large);
        leaf = reached == k ? SIDE(leaves) : leaf;
        reached = reached == k ? SIDE(children) : reached;
    }
    return leaf;
}
