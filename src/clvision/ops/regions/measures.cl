// Numbers each run of the forest that components.cl leaves, and measures the components.
#include "include/counted.h"
#include "runs.h"

// The sums of x and of y, and the box. It starts as zeros, so the least x is kept as the greatest
// complement. The least y is the root's.
typedef struct {
    ulong x, y;
    uint area, not_x0, x1, y1;
} Part;

// Adds some pixels of a word that begins at `left`. Each mask picks those with one bit of x set.
INLINE Part with_pixels(Part part, uint bits, uint left, uint y)
{
    const ulong count = popcount(bits);
    const uint x = popcount(bits & 0xaaaaaaaa) + 2 * popcount(bits & 0xcccccccc)
                   + 4 * popcount(bits & 0xf0f0f0f0) + 8 * popcount(bits & 0xff00ff00)
                   + 16 * popcount(bits & 0xffff0000);
    const uint x0 = left + first_bit(bits), x1 = left + last_bit(bits) + 1;
    return (Part){part.x + count * left + x, part.y + count * y, part.area + count,
                  MAX(part.not_x0, ~x0), MAX(part.x1, x1), MAX(part.y1, y + 1)};
}

// OpenCL 1.2 has atomics of 32 bits only.
INLINE void add_long(global uint *sum, ulong value)
{
    const uint low = value, high = (value >> 32) + (atomic_add(sum, low) > ~low);
    if (high) atomic_add(sum + 1, high);
}

INLINE void add_shared(global Part *sums, Part part)
{
    add_long((global uint *)&sums->x, part.x), add_long((global uint *)&sums->y, part.y);
    atomic_add(&sums->area, part.area), atomic_max(&sums->not_x0, part.not_x0);
    atomic_max(&sums->x1, part.x1), atomic_max(&sums->y1, part.y1);
}

// Gives each run its label times two, plus one if its component spans tiles. The sums of those are
// added atomically, and only when another comes up; the rest are the work-item's own.
kernel void measure(TILE_PARAMETERS, global const int *row_counts, global uint *labels,
                    global Part *sums, global int *boxes, global const Count *count, int capacity)
{
    OWN_TILE;
    const bool fits = length_of(count, capacity);
    Part part = {0};
    uint part_label = 0;
    EACH_WORD(tile) {
        const uint bits = words[at].bits, tile_roots = words[at].tile_roots;
        const int first = at * NODES, end = first + popcount(starts_of(bits));
        bool together = true;
        for (int node = first; node < end; ++node) {
            uint label;
            if (tile_roots >> node % NODES & 1) {
                int root = node;
                while (parents[root] != root) root = parents[root];
                const uint word = root / NODES, row = root == node ? y : word / pitch;
                const uint roots = words[word].roots, k = root % NODES;
                const long earlier = row_counts[row] + words[word].before;
                const long number = earlier + popcount(roots << (31 - k));
                label = 2 * number + (roots >> 16 >> k & 1);
                if (root == node && fits) boxes[4 * (number - 1) + 1] = y;
            } else {
                label = labels[parents[node]];
            }
            labels[node] = label;
            together &= label == labels[first];
        }
        if (together && bits) words[at].tile_roots = tile_roots | ONE_LABEL;
        if (fits) EACH_SPAN(bits, together) {
            const uint label = labels[node];
            if (label & 1) {
                if (label != part_label && part.area) add_shared(sums + part_label / 2 - 1, part);
                if (label != part_label) part = (Part){0}, part_label = label;
                part = with_pixels(part, span, 32 * x, y);
            } else {
                sums[label / 2 - 1] = with_pixels(sums[label / 2 - 1], span, 32 * x, y);
            }
        }
    }
    if (part.area) add_shared(sums + part_label / 2 - 1, part);
}

INLINE float mean_of(ulong sum, uint count)
{
    return (uint)(sum / count) + (float)(uint)(sum % count) / count;
}

kernel void describe(global const Part *sums, global int *areas, global float *centroids,
                     global int *boxes, global const Count *count, int capacity, int band)
{
    const long first = get_global_id(0) * band;
    for (long i = first; i < MIN(first + band, length_of(count, capacity)); ++i) {
        const Part all = sums[i];
        boxes[4 * i] = ~all.not_x0, boxes[4 * i + 2] = all.x1, boxes[4 * i + 3] = all.y1;
        areas[i] = all.area;
        centroids[2 * i] = mean_of(all.x, all.area);
        centroids[2 * i + 1] = mean_of(all.y, all.area);
    }
}
