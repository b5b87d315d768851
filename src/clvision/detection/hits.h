// The two lists of a scan (see hits.py). A scorer lists windows, and its search makes hits of them.
#ifndef HITS_H
#define HITS_H
#include "include/counted.h"

// A window that passed the threshold. `change` is what a refinement does to its box.
typedef struct { int grid, row, column; float score; float4 change; } Window;

// Hits sort by their first four words: by image, best first, and then in the order of the search.
typedef struct __attribute__((aligned(16))) {
    uint image, rank;
    ushort level, model;
    uint place;
    float x0, y0, x1, y1;
} Hit;

// Bits that rise as a score falls.
INLINE uint reversed_order(uint bits) { return bits >> 31 ? bits : bits ^ 0x7fffffff; }
INLINE uint rank_of(float score) { return reversed_order(as_uint(score == 0.0f ? 0.0f : score)); }
INLINE float score_of(const Hit hit) { return as_float(reversed_order(hit.rank)); }

#define WINDOW_LIST global Window *windows, global Count *window_count, int capacity

INLINE void list_window(WINDOW_LIST, int grid, int row, int column, float score)
{
    const int at = append(window_count, capacity, 1);
    if (at >= 0) windows[at] = (Window){grid, row, column, score, (float4)0.0f};
}
#endif
