// A mask as runs of set pixels, and the forest that joins them. A row is cut into words of 32
// pixels, and each run within a word is a node, numbered in raster order. A node's parent is an
// earlier node, so a component's root is its first run, whatever the order of the joins.
#include "include/bits.h"

#define NODES 16           // the most runs in a word
#define ONE_LABEL 0x10000u // all of a word's runs have the same

typedef struct {
    uint bits;
    uint tile_roots; // a bit for each run that is a root within its tile; and ONE_LABEL
    uint roots;      // likewise within the mask; then 16 more bits, for roots of several tiles
    uint before;     // the roots in the row's earlier words
} Word;

// A work-item's tile: words from `left` to before `right`, in rows from `top` to before `bottom`.
typedef struct {
    int left, right, top, bottom;
} Tile;

#define MASK_PARAMETERS global Word *words, int height, int pitch
#define TILE_PARAMETERS MASK_PARAMETERS, global int *parents, int tile_pitch, int tile_height
#define OWN_TILE                                                                             \
    const int left = get_global_id(0) * tile_pitch, top = get_global_id(1) * tile_height;    \
    const Tile tile = {left, MIN(left + tile_pitch, pitch), top, MIN(top + tile_height, height)}
#define EACH_WORD(tile)                              \
    for (int y = tile.top; y < tile.bottom; ++y)     \
        for (int x = tile.left, at = y * pitch + x; x < tile.right; ++x, ++at)
#define EACH_RUN(bits) \
    for (uint rest = bits, run, node = at * NODES; (run = first_run(rest)); rest ^= run, ++node)

// Like EACH_RUN, but takes all runs as one `span` if they go `together`.
#define EACH_SPAN(bits, together)                    \
    for (uint rest = bits, span, node = at * NODES;  \
         (span = together ? rest : first_run(rest)); rest ^= span, ++node)

INLINE uint starts_of(uint bits) { return bits & ~(bits << 1); }
INLINE uint first_run(uint bits) { return bits & ~(bits + (bits & -bits)); }

// The node of the run that holds this pixel of word number `at`.
INLINE int node_at(int at, uint bits, int pixel)
{
    return at * NODES + popcount(starts_of(bits) << (31 - pixel)) - 1;
}

// Within a tile, whose nodes are the work-item's own. Paths are halved on the way.
INLINE int own_root(global int *parents, int node)
{
    for (int parent; (parent = parents[node]) != node;) node = parents[node] = parents[parent];
    return node;
}

// Across tiles, while others join them too. Every access is atomic, and parents only decrease.
INLINE int parent_of(global int *parents, int node) { return atomic_or(parents + node, 0); }

INLINE int shared_root(global int *parents, int node)
{
    for (int parent; (parent = parent_of(parents, node)) != node;) {
        const int grandparent = parent_of(parents, parent);
        if (grandparent != parent) atomic_min(parents + node, grandparent);
        node = grandparent;
    }
    return node;
}

INLINE void join_shared(global Word *words, global int *parents, int a, int b)
{
    while ((a = shared_root(parents, a)) != (b = shared_root(parents, b))) {
        const int early = MIN(a, b), late = MAX(a, b);
        if (atomic_cmpxchg(parents + late, late, early) != late) continue;
        atomic_and(&words[late / NODES].roots, ~(1u << late % NODES));
        atomic_or(&words[early / NODES].roots, 0x10000u << early % NODES);
        return;
    }
}
