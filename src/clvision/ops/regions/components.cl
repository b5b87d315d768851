// Labels connected components. Each tile's runs are joined, then the tiles, and then the roots are
// counted, which numbers them. measures.cl comes next, and `paint` last.
#define CPU_N 16
#include "include/counted.h"
#include "include/vectors.h"
#include "runs.h"

// Calls JOIN(node) for each earlier run that `run`, of word `at`, touches: those in the tile if
// `within`, else those outside it. Contacts that follow from others are left out.
#define EACH_CONTACT(JOIN, within)                                                                \
    {                                                                                             \
        const bool up = y > tile.top, back = x > tile.left, ahead = x + 1 < tile.right;           \
        if (up == within) {                                                                       \
            const uint reach = DIAGONAL ? run | run << 1 | run >> 1 : run;                        \
            for (uint met = starts_of(above & reach); met; met &= met - 1)                        \
                JOIN(node_at(at - pitch, above, first_bit(met)));                                 \
        }                                                                                         \
        if (run & 1 && x && (within ? back : !(up && back))) {                         \
            const uint beside = words[at - 1].bits;                                               \
            const uint corner = y && (!within || up) ? words[at - pitch - 1].bits : 0;  \
            if (beside >> 31) {                                                                   \
                if (back == within && !(up && above & 1 && corner >> 31))                         \
                    JOIN(node_at(at - 1, beside, 31));                                            \
            } else if (DIAGONAL && (up && back) == within && corner >> 31 && !(above & 1)) {      \
                JOIN(node_at(at - pitch - 1, corner, 31));                                        \
            }                                                                                     \
        }                                                                                         \
        if (DIAGONAL && run >> 31 && y && x + 1 < pitch && (up && ahead) == within)               \
            if (!(above >> 31) && words[at - pitch + 1].bits & 1) JOIN((at - pitch + 1) * NODES); \
    }

// Gives a word's runs their parents at once if they lie just as those above do, or if all those
// above have one parent and every run touches one. That is so within most large components.
INLINE bool inherited(global int *own, uint bits, int pitch, uint above)
{
    global const int *upper = own - pitch * NODES;
    const uint starts = starts_of(bits), near = DIAGONAL ? above | above << 1 | above >> 1 : above;
    const int count = popcount(starts);
    if (count < 4 || starts & ~near) return false;
    bool alike = true;
    if (bits != above)
        for (int k = 1; k < popcount(starts_of(above)); ++k) alike &= upper[k] == *upper;
    for (int k = 0; alike && k < count; ++k) own[k] = upper[bits == above ? k : 0];
    return alike;
}

kernel void join_runs(TILE_PARAMETERS, global const uchar *mask, int width)
{
    OWN_TILE;
    EACH_WORD(tile) {
        const uint bits = bytes_as_bits(mask + y * width + 32 * x, width - 32 * x, 255);
        const uint above = y > tile.top && bits ? words[at - pitch].bits : 0;
        words[at] = (Word){bits};
        const bool inherits = inherited(parents + at * NODES, bits, pitch, above);
        if (inherits && !(bits & 0x80000001)) continue;
        EACH_RUN(bits) {
            if (inherits && !(run & 0x80000001)) continue; // only the ends have more contacts
            int root = inherits ? own_root(parents, node) : (parents[node] = node);
#define JOIN_OWN(other)                                   \
    {                                                     \
        const int found = own_root(parents, other);       \
        if (found != root) parents[MAX(root, found)] = MIN(root, found); \
        root = MIN(root, found);                          \
    }
            EACH_CONTACT(JOIN_OWN, true)
        }
    }
    EACH_WORD(tile) { // each run's parent becomes its root in the tile
        const int count = popcount(starts_of(words[at].bits));
        uint roots = 0;
        for (int k = 0, node = at * NODES; k < count; ++k, ++node)
            roots |= (uint)((parents[node] = parents[parents[node]]) == node) << k;
        words[at].tile_roots = words[at].roots = roots;
    }
}

// Only the parents of the tiles' roots change from here on.
INLINE int tile_root(global Word *words, global int *parents, int node)
{
    return words[node / NODES].tile_roots >> node % NODES & 1 ? node : parents[node];
}

kernel void join_tiles(TILE_PARAMETERS)
{
    OWN_TILE;
    int2 joined = -1;
    EACH_WORD(tile) {
        if (!GPU && y > tile.top) return; // a CPU's tiles are as wide as the mask
        const uint bits = words[at].bits, above = y && bits ? words[at - pitch].bits : 0;
#define JOIN_SHARED(other)                                                                    \
    {                                                                                         \
        const int a = tile_root(words, parents, node), b = tile_root(words, parents, other); \
        if (a != joined.x || b != joined.y) join_shared(words, parents, a, b);                \
        joined = (int2)(a, b);                                                                \
    }
        EACH_RUN(bits) EACH_CONTACT(JOIN_SHARED, false)
    }
}

// Counts the roots of `band` rows.
kernel void count_roots(MASK_PARAMETERS, global int *row_counts, int band)
{
    const int top = get_global_id(0) * band;
    for (int y = top; y < MIN(top + band, height); ++y) {
        int count = 0;
        _Pragma("unroll 8") for (int at = y * pitch; at < (y + 1) * pitch; ++at) {
            words[at].before = count;
            count += popcount(words[at].roots & 0xffff);
        }
        row_counts[y] = count;
    }
}

// One group turns each row's count into that of all the rows before it.
kernel GROUP_SIZE(GROUP, 1) void sum_rows(global int *row_counts, int height, global Count *count)
{
    local int totals[GROUP];
    const int me = get_local_id(0), each = CEIL_DIV(height, GROUP);
    const int first = MIN(me * each, height), end = MIN(first + each, height);
    int total = 0;
    for (int y = first; y < end; ++y) total += row_counts[y];
    totals[me] = total, total = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int other = 0; other < me; ++other) total += totals[other];
    for (int y = first; y < end; ++y) {
        const int here = row_counts[y];
        row_counts[y] = total, total += here;
    }
    if (me == GROUP - 1) count->length = total;
}

// A work-item writes the labels of one pixel on a GPU, and of a `band` of rows on a CPU.
kernel void paint(MASK_PARAMETERS, global const uint *labels, global int *result, int width,
                  int band)
{
#if GPU
    const int x = get_global_id(0), y = get_global_id(1), at = y * pitch + x / 32;
    if (x >= width) return;
    const uint bits = words[at].bits;
    result[y * width + x] = bits >> x % 32 & 1 ? labels[node_at(at, bits, x % 32)] / 2 : 0;
#else
    const int top = get_global_id(1) * band;
    const Tile tile = {0, pitch, top, MIN(top + band, height)};
    EACH_WORD(tile) {
        const vint pixels = (vint)1 << LANE_INDEX;
        vint low = 0, high = 0;
        const uint bits = words[at].bits;
        EACH_SPAN(bits, words[at].tile_roots & ONE_LABEL) {
            const vint label = labels[node] / 2;
            low = (pixels & (int)span) != 0 ? label : low;
            high = (pixels & (int)(span >> N)) != 0 ? label : high;
        }
        global int *out = result + y * width + 32 * x;
        VSTORE_FIRST(int, low, out, width - 32 * x);
        if (width - 32 * x > N) VSTORE_FIRST(int, high, out + N, width - 32 * x - N);
    }
#endif
}
