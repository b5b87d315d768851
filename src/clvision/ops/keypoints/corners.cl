#include "include/counted.h"

// A corner sorts before the weaker ones, and then by its place.
typedef struct {
    uint weakness; // the complement of its positive score's bits, or DROPPED
    uint place;    // y * width + x
} Corner;
#define DROPPED 0xffffffffu

typedef CAT(SCORE, 16) Scores;
#define EVERY_BYTE 0x0101010101010101ul

// For each of the 16 scores from `at` on, a byte that is 1 if it passes.
INLINE ulong2 passing(global const SCORE *scores, uint at, uint total, SCORE threshold)
{
    Scores some;
    if (at + 16 <= total) {
        some = GPU ? *(global const Scores *)(scores + at) : LOAD(SCORE, 16, scores + at);
    } else {
        SCORE last[16];
        UNROLL for (int i = 0; i < 16; i++) last[i] = at + i < total ? scores[at + i] : 0;
        some = LOAD_PRIVATE(SCORE, 16, last);
    }
    return as_ulong2(CONVERT(char, 16, some > threshold)) & EVERY_BYTE;
}

// A work-item counts what passes among SPAN scores, claims that many rows, and fills them.
kernel void collect(global const SCORE *restrict scores, SCORE threshold, int height, int width,
                    int margin, global Corner *restrict corners, global Count *count,
                    int capacity)
{
    const uint total = height * width, begin = get_global_id(0) * SPAN;
    const uint end = MIN(begin + SPAN, total);
    int found = 0;
    for (uint at = begin; at < end; at += 16) {
        const ulong2 flags = passing(scores, at, total, threshold);
        found += (flags.x + flags.y) * EVERY_BYTE >> 56;
    }
    if (!found) return;
    int row = append(count, capacity, found);
    if (row < 0) return;

    for (uint at = begin; at < end; at += 16) {
        const ulong2 flags = passing(scores, at, total, threshold);
        for (ulong left = flags.x | flags.y << 1; left; left &= left - 1) {
            const uint bit = 63 - clz(left & -left), place = at + bit / 8 + bit % 8 * 8;
            const int y = place / width, x = place - y * width;
            const bool inner = MIN(MIN(x, width - 1 - x), MIN(y, height - 1 - y)) >= margin;
            corners[row++] = (Corner){inner ? ~as_uint((float)scores[place]) : DROPPED, place};
        }
    }
}

// Spacing gives what a walk from the strongest corner down would give, in rounds: a corner with no
// stronger neighbour left is kept, and drops its neighbours. To find those, each square cell of the
// image has a linked list. `heads` and `links` hold a corner's number plus 1, or 0 at the end.
enum { OPEN, JUST_KEPT, SETTLED };

#define SPACING                                                                                 \
    global Corner *corners, global const Count *count, int capacity, global int *heads,         \
    global int *links, global uchar *states, int height, int width, int cell, int cells_across, \
    int reach, long squared_distance

// Declares this work-item's corner `i` and its point, or returns if it has none.
#define OWN_CORNER                               \
    const int i = get_global_id(0);              \
    if (i >= length_of(count, capacity)) return; \
    const int2 point = point_of(corners[i].place, width)

#define EACH_CELL(c, centre, length) \
    for (int c = MAX(centre - reach, 0) / cell; c * cell <= MIN(centre + reach, length - 1); c++)

#define EACH_NEIGHBOUR(j)                                                   \
    EACH_CELL(v, point.y, height) EACH_CELL(u, point.x, width)              \
    for (int j = heads[v * cells_across + u] - 1; j >= 0; j = links[j] - 1) \
    if (j != i && squared_length(point_of(corners[j].place, width) - point) < squared_distance)

INLINE int2 point_of(uint place, uint width) { return (int2)(place % width, place / width); }
INLINE long squared_length(int2 v) { return (long)v.x * v.x + (long)v.y * v.y; }

INLINE bool is_stronger(global const Corner *one, global const Corner *other)
{
    return one->weakness == other->weakness ? one->place < other->place
                                            : one->weakness < other->weakness;
}

kernel void link(SPACING)
{
    OWN_CORNER;
    states[i] = OPEN;
    links[i] = atomic_xchg(heads + point.y / cell * cells_across + point.x / cell, i + 1);
}

kernel void keep(SPACING, global int *undecided)
{
    OWN_CORNER;
    if (states[i] != OPEN || corners[i].weakness == DROPPED) return;
    EACH_NEIGHBOUR(j) {
        if (is_stronger(corners + j, corners + i)) {
            atomic_or(undecided, 1);
            return;
        }
    }
    states[i] = JUST_KEPT;
}

kernel void drop(SPACING)
{
    OWN_CORNER;
    if (states[i] != JUST_KEPT) return;
    states[i] = SETTLED;
    EACH_NEIGHBOUR(j) atomic_or(&corners[j].weakness, DROPPED);
}

// From sorted corners to what users get. Those that were dropped come last, and are not counted.
kernel void unpack(global const Corner *corners, global const Count *count, int capacity,
                   global float *points, global float *strengths, global Count *kept, int width,
                   float excess)
{
    const int i = get_global_id(0), length = length_of(count, capacity);
#define IS_KEPT(j) ((j) < length && corners[j].weakness != DROPPED)
    if (!IS_KEPT(i)) {
        if (!i) *kept = derived_count(count, 0);
        return;
    }
    const int2 point = point_of(corners[i].place, width);
    points[2 * i] = point.x, points[2 * i + 1] = point.y;
    strengths[i] = as_float(~corners[i].weakness) - excess;
    if (!IS_KEPT(i + 1)) *kept = derived_count(count, i + 1);
}
