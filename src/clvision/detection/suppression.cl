// Exact greedy suppression of a sorted list, a SEGMENT at a time: `cull` tests a segment against
// all that was kept before it, in parallel, and `settle` then resolves its survivors in order.
#pragma OPENCL FP_CONTRACT OFF
#include "include/vectors.h"
#include "detection/hits.h"

enum { BY_UNION, BY_ENCLOSING, BY_DISTANCE };

#define LIST_PARAMETERS                                                                    \
    global const Hit *hits, global const Count *hit_count, int capacity, global Hit *kept, \
    global Count *kept_count, global const int *classes
#define TEST_PARAMETERS int test, float limit, float cover, float rival_limit

// Sets `clash` where the boxes of type T at x0 .. y1 are ruled out by the Hit `k`. `alike` tells
// where they have its label. A negative `rival_limit` is none.
#define TEST(T, clash, alike, k)                                                                 \
    if (test == BY_DISTANCE) {                                                                   \
        const T dx = (x0 + x1) - (k.x0 + k.x1), dy = (y0 + y1) - (k.y0 + k.y1);                  \
        clash = (alike) & (dx * dx + dy * dy < limit);                                             \
    } else {                                                                                     \
        const T w = MIN(x1, (T)k.x1) - MAX(x0, (T)k.x0), h = MIN(y1, (T)k.y1) - MAX(y0, (T)k.y0); \
        const T shared = MAX(w, (T)0.0f) * h, area = (x1 - x0) * (y1 - y0);                      \
        const float other = (k.x1 - k.x0) * (k.y1 - k.y0);                                       \
        const T both = test == BY_UNION ? area + other - shared                                  \
            : (MAX(x1, (T)k.x1) - MIN(x0, (T)k.x0)) * (MAX(y1, (T)k.y1) - MIN(y0, (T)k.y0));     \
        clash = (shared > limit * both) | (shared > cover * MIN(area, (T)other));                \
        clash &= (alike);                                                                        \
        if (rival_limit >= 0.0f) clash |= ~(alike) & (shared > rival_limit * both);              \
    }

#define ALIKE(a, b) (classes[(a).model] == classes[(b).model])

// Where the hits of an image begin in a sorted list.
INLINE int first_of_image(global const Hit *hits, int length, uint image)
{
    int low = 0;
    for (int high = image ? length : 0; low < high;) {
        const int middle = (low + high) >> 1;
        if (hits[middle].image < image) low = middle + 1;
        else high = middle;
    }
    return low;
}

// Marks those ruled out with `first`. The grid's rows share the kept hits.
kernel void cull(LIST_PARAMETERS, TEST_PARAMETERS, global int *marks, int first)
{
    const int at = get_global_id(0) * N, length = length_of(hit_count, capacity);
    if (first + at >= length) return;
#define MINE(i) hits[min(first + at + i, length - 1)]
#define X0(i) MINE(i).x0
#define Y0(i) MINE(i).y0
#define X1(i) MINE(i).x1
#define Y1(i) MINE(i).y1
#define IMAGE(i) (int)MINE(i).image
#define CLASS(i) classes[MINE(i).model]
    const vfloat x0 = FROM_LANES(float, X0), y0 = FROM_LANES(float, Y0),
                 x1 = FROM_LANES(float, X1), y1 = FROM_LANES(float, Y1);
    const vint image = FROM_LANES(int, IMAGE), class = FROM_LANES(int, CLASS);
    const int count = kept_count->length;
    vint dead = 0, clash;
    for (int from = first_of_image(kept, count, IMAGE(0)) + 8 * get_global_id(1);
         from < count && !ALL(dead); from += 8 * get_global_size(1))
        UNROLL for (int j = 0; j < 8; j++) {
            const Hit k = kept[min(from + j, count - 1)];
            TEST(vfloat, clash, class == classes[k.model], k)
            dead |= clash & (image == (int)k.image);
        }
#if GPU
    if (dead) atomic_xchg(marks + at, first);
#else
    VSTORE(int, dead & first, marks + at);
#endif
}

// Each round keeps the first survivor, and tests the others against it. A work-item holds its own
// share of the survivors in order, so the next to keep is the least of their first ones.
kernel GROUP_SIZE(GROUP, 1) void settle(LIST_PARAMETERS, TEST_PARAMETERS,
                                        global const int *marks, int first)
{
    local int next;
    const int id = get_local_id(0), end = min(length_of(hit_count, capacity) - first, SEGMENT);
    int count = first ? kept_count->length : 0, left = 0;
    ushort mine[SEGMENT / GROUP];
    for (int i = id; i < end; i += GROUP)
        if (!first || marks[i] != first) mine[left++] = i;
    if (!id) next = SEGMENT;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (left) atomic_min(&next, mine[0]);
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int best = next; best < SEGMENT; best = next) {
        barrier(CLK_LOCAL_MEM_FENCE);
        const Hit k = hits[first + best];
        if (!id) next = SEGMENT, kept[count] = k;
        count++;
        int survivors = 0, clash;
        for (int i = 0; i < left; i++) {
            const Hit hit = hits[first + mine[i]];
            const float x0 = hit.x0, y0 = hit.y0, x1 = hit.x1, y1 = hit.y1;
            TEST(float, clash, ALIKE(hit, k), k)
            if (mine[i] != best && !(clash && hit.image == k.image)) mine[survivors++] = mine[i];
        }
        left = survivors;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (left) atomic_min(&next, mine[0]);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (!id) *kept_count = derived_count(hit_count, count);
}

DEFINE_FOLD(total, float, PLUS)

#define VOTERS (GPU ? 64 : 1)
#define BATCH (GPU ? 1 : 16)

// A group moves a batch of kept boxes at a time. Its work-items, or on a CPU its lanes, share the
// hits. Each hit has its lane by its place in its own image, so other images change no sum.
kernel void vote(LIST_PARAMETERS, float least_iou)
{
    const int id = get_local_id(0), length = length_of(hit_count, capacity);
    const int count = kept_count->length;
#if GPU
    local float4 shifts[VOTERS];
    local float weights[VOTERS];
#endif
    for (int from = get_group_id(0) * BATCH; from < count; from += get_num_groups(0) * BATCH)
        for (int begin = from, end; begin < MIN(from + BATCH, count); begin = end) {
            const uint image = kept[begin].image;
            end = begin + 1;
            while (end < MIN(from + BATCH, count) && kept[end].image == image) end++;
            const int last = first_of_image(hits, length, image + 1) - 1;
            vfloat sums[BATCH][5] = {{0.0f}};
            for (int at = first_of_image(hits, length, image) + id; at <= last; at += VOTERS * N) {
#undef MINE
#define MINE(i) hits[min(at + i, last)]
#define SCORE(i) score_of(MINE(i))
                const vfloat x0 = FROM_LANES(float, X0), y0 = FROM_LANES(float, Y0),
                             x1 = FROM_LANES(float, X1), y1 = FROM_LANES(float, Y1);
                const vint class = LANE_INDEX <= last - at ? FROM_LANES(int, CLASS) : (vint)-1;
                for (int i = begin; i < end; i++) {
                    const Hit k = kept[i];
                    const vfloat w = MIN(x1, (vfloat)k.x1) - MAX(x0, (vfloat)k.x0),
                                 h = MIN(y1, (vfloat)k.y1) - MAX(y0, (vfloat)k.y0);
                    const vfloat both =
                        (x1 - x0) * (y1 - y0) + (k.x1 - k.x0) * (k.y1 - k.y0) - w * h;
                    const vint votes = (w > 0.0f) & (h > 0.0f) & (w * h >= least_iou * both)
                                       & (class == classes[k.model]);
                    if (!ANY(votes)) continue;
                    const vfloat lower = FROM_LANES(float, SCORE) - score_of(k);
                    const vfloat weight = votes ? exp(3.0f * MIN(lower, (vfloat)0.0f)) : 0.0f;
                    vfloat *own = sums[i - begin];
                    own[0] += weight * (x0 - k.x0), own[1] += weight * (y0 - k.y0);
                    own[2] += weight * (x1 - k.x1), own[3] += weight * (y1 - k.y1);
                    own[4] += weight;
                }
            }
            for (int i = begin; i < end; i++) {
                const vfloat *own = sums[i - begin];
                float4 shift = (float4)(total(own[0]), total(own[1]), total(own[2]), total(own[3]));
                float weight = total(own[4]);
#if GPU
                shifts[id] = shift, weights[id] = weight;
                barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
                for (int j = 1; !id && j < VOTERS; j++) shift += shifts[j], weight += weights[j];
                barrier(CLK_LOCAL_MEM_FENCE);
#endif
                if (!id && weight > 0.0f) {
                    shift /= weight;
                    kept[i].x0 += shift.x, kept[i].y0 += shift.y;
                    kept[i].x1 += shift.z, kept[i].y1 += shift.w;
                }
            }
        }
}
