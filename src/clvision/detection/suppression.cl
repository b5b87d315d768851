// Exact greedy suppression of a sorted list, a SEGMENT at a time: `cull` tests a segment against
// all that was kept before it, in parallel, and `settle` then resolves its survivors in order.
#pragma OPENCL FP_CONTRACT OFF
#include "features/lanes.h"
#include "detection/hits.h"

enum { BY_UNION, BY_ENCLOSING, BY_DISTANCE };

#define LIST_PARAMETERS \
    global const Hit *hits, int room, global Hit *kept, int most, global const int *classes
#define TEST_PARAMETERS int test, float limit, float cover

// Sets `clash` where the boxes of type T at x0 .. y1 are ruled out by the Hit `k`.
#define TEST(T, clash, k)                                                                        \
    if (test == BY_DISTANCE) {                                                                   \
        const T dx = (x0 + x1) - (k.x0 + k.x1), dy = (y0 + y1) - (k.y0 + k.y1);                  \
        clash = dx * dx + dy * dy < limit;                                                       \
    } else {                                                                                     \
        const T w = MIN(x1, (T)k.x1) - MAX(x0, (T)k.x0), h = MIN(y1, (T)k.y1) - MAX(y0, (T)k.y0); \
        const T shared = MAX(w, (T)0.0f) * h, area = (x1 - x0) * (y1 - y0);                      \
        const float other = (k.x1 - k.x0) * (k.y1 - k.y0);                                       \
        const T both = test == BY_UNION ? area + other - shared                                  \
            : (MAX(x1, (T)k.x1) - MIN(x0, (T)k.x0)) * (MAX(y1, (T)k.y1) - MIN(y0, (T)k.y0));     \
        clash = (shared > limit * both) | (shared > cover * MIN(area, (T)other));                \
    }

// Whether the hit at `other` goes before this one. `earlier` settles it should numbers repeat.
INLINE int precedes(global const Hit *other, const Hit hit, int earlier)
{
    const float score = other->score;
    const uint number = other->number;
    return (score > hit.score)
           | ((score == hit.score) & ((number < hit.number) | ((number == hit.number) & earlier)));
}

// Sorts each run of hits, by counting those that go before each. A list that overflowed is left,
// since it will be made again.
kernel void rank(global const Hit *restrict hits, global Hit *restrict sorted, int room, int run)
{
    const int i = get_global_id(0), found = HEADER(hits)->found, first = i & -run;
    if (!i) *HEADER(sorted) = (Header){found, 0};
    if (i >= found || found > room) return;
    const Hit hit = hits[i + 1];
    int place = first;
    for (int j = first; j < min(first + run, found); j++)
        place += precedes(hits + j + 1, hit, j < i);
    sorted[place + 1] = hit;
}

// Merges pairs of sorted runs. On a GPU each hit finds its place in the other run by bisection;
// on a CPU a work-item walks along a whole pair.
kernel void merge(global const Hit *restrict hits, global Hit *restrict sorted, int room, int run)
{
    const int i = get_global_id(0) * (GPU ? 1 : 2 * run), found = HEADER(hits)->found;
    if (!i) *HEADER(sorted) = (Header){found, 0};
    if (i >= found || found > room) return;
#if GPU
    const Hit hit = hits[i + 1];
    const int other = (i & -run) ^ run;
    int before = 0;
    for (int step = run; step; step >>= 1) {
        const int last = min(other + before + step, found);
        const int inside = before + step <= run && other + before + step <= found;
        before += -(inside & precedes(hits + last, hit, other < i)) & step;
    }
    sorted[(i & ~run) + before + 1] = hit;
#else
    const int middle = min(i + run, found), end = min(i + 2 * run, found);
    int first = i, second = middle, place = i;
    while (first < middle && second < end) {
        const int overtakes = precedes(hits + second + 1, hits[first + 1], 0);
        sorted[++place] = hits[(overtakes ? second : first) + 1];
        second += overtakes, first += 1 - overtakes;
    }
    while (first < middle) sorted[++place] = hits[++first];
    while (second < end) sorted[++place] = hits[++second];
#endif
}

// Marks those ruled out with `first`. The grid's rows share the kept hits.
kernel void cull(LIST_PARAMETERS, TEST_PARAMETERS, global int *marks, int first)
{
    const int at = get_global_id(0) * LANES, held = HEADER(hits)->found;
    if (first + at >= held || held > room) return;
#if GPU
#define EACH(T, f) f(0)
#else
#define EACH(T, f) (T)(EACH_LANE(f))
#endif
#define MINE(i) hits[min(first + at + i, held - 1) + 1]
#define X0(i) MINE(i).x0
#define Y0(i) MINE(i).y0
#define X1(i) MINE(i).x1
#define Y1(i) MINE(i).y1
#define CLASS(i) classes[MINE(i).model]
    const real x0 = EACH(real, X0), y0 = EACH(real, Y0), x1 = EACH(real, X1), y1 = EACH(real, Y1);
    const whole class = EACH(whole, CLASS);
    const int count = min(HEADER(kept)->kept, most);
    whole dead = 0, clash;
    for (int from = 1 + 8 * get_global_id(1); from <= count && !ALL(dead);
         from += 8 * get_global_size(1))
        UNROLL for (int j = 0; j < 8; j++) {
            const Hit k = kept[min(from + j, count)];
            TEST(real, clash, k)
            dead |= clash & (class == classes[k.model]);
        }
#if GPU
    if (dead) atomic_xchg(marks + at, first);
#else
    STORE(int, LANES, dead & first, marks + at);
#endif
}

// Each round keeps the first survivor, and tests the others against it. A work-item holds its own
// share of the survivors in order, so the next to keep is the least of their first ones.
kernel GROUP_SIZE(GROUP, 1) void settle(LIST_PARAMETERS, TEST_PARAMETERS,
                                        global const int *marks, int first)
{
    local int next;
    const int id = get_local_id(0), found = HEADER(hits)->found;
    const int end = found > room ? 0 : min(found - first, SEGMENT);
    int count = first ? HEADER(kept)->kept : 0, left = 0;
    ushort mine[SEGMENT / GROUP];
    for (int i = id; i < end; i += GROUP)
        if (!first || marks[i] != first) mine[left++] = i;
    if (!id) next = SEGMENT;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (left) atomic_min(&next, mine[0]);
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int best = next; best < SEGMENT; best = next) {
        barrier(CLK_LOCAL_MEM_FENCE);
        const Hit k = hits[first + best + 1];
        count++;
        if (!id) {
            next = SEGMENT;
            if (count <= most) kept[count] = k;
        }
        int survivors = 0, clash;
        for (int i = 0; i < left; i++) {
            const Hit hit = hits[first + mine[i] + 1];
            const float x0 = hit.x0, y0 = hit.y0, x1 = hit.x1, y1 = hit.y1;
            TEST(float, clash, k)
            if (mine[i] != best && !(clash && classes[hit.model] == classes[k.model]))
                mine[survivors++] = mine[i];
        }
        left = survivors;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (left) atomic_min(&next, mine[0]);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (!id) *HEADER(kept) = (Header){found, count};
}

kernel void vote(LIST_PARAMETERS, float least_iou)
{
    const int i = get_global_id(0) + 1;
    if (i > min(HEADER(kept)->kept, most)) return;
    const Hit k = kept[i];
    const float4 own = (float4)(k.x0, k.y0, k.x1, k.y1);
    float4 shift = 0.0f;
    float total = 0.0f;
    for (int j = 1; j <= HEADER(hits)->found; j++) {
        const Hit hit = hits[j];
        const float w = MIN(hit.x1, k.x1) - MAX(hit.x0, k.x0),
                    h = MIN(hit.y1, k.y1) - MAX(hit.y0, k.y0);
        if (w <= 0.0f || h <= 0.0f || classes[hit.model] != classes[k.model]) continue;
        const float both =
            (hit.x1 - hit.x0) * (hit.y1 - hit.y0) + (k.x1 - k.x0) * (k.y1 - k.y0) - w * h;
        if (w * h < least_iou * both) continue;
        const float weight = exp(3.0f * fmin(hit.score - k.score, 0.0f));
        shift += weight * ((float4)(hit.x0, hit.y0, hit.x1, hit.y1) - own);
        total += weight;
    }
    const float4 box = total > 0.0f ? own + shift / total : own;
    kept[i].x0 = box.x, kept[i].y0 = box.y, kept[i].x1 = box.z, kept[i].y1 = box.w;
}
