// Fits decision trees to a sample of weighted windows (see fitting.py). Weights are integers, so
// their sums do not depend on the order of adding. Needs DEPTH, STAGE and GROUP, and RUN: the
// windows that a work-item takes in turn.
#define CPU_N 16
#include "include/vectors.h"
#include "include/groups.h"

#define NODES ((1 << DEPTH) - 1)
#define LEAVES (1 << DEPTH)
#define BINS 64
#define TOTAL_WEIGHT 1073741824.0f
#define SMOOTHING (TOTAL_WEIGHT / 5000) // is added to each side of a leaf, so that none is sure
#define COLUMN(feature) (columns + (feature) * (count + 64))

#if GPU
#define ADD(p, value) atomic_add(p, value)
#else
#define ADD(p, value) (*(p) += (value))
#endif
#define EACH(i, count) for (int i = get_local_id(0); i < (count); i += GROUP)

// A candidate is two features, of which the second may be `length`: the column of zeros. Their
// difference is sorted into bins of two values: from 0 for a lone feature, and from -64 for a pair.
INLINE int lowest_difference(int2 candidate, int length) { return candidate.y == length ? 0 : -64; }

// A window's slot is twice its node within the level, plus 1 if it is an object.
typedef struct { float loss; int limit; } Split;

// Copies the chosen windows' features to a column for each feature, with one of zeros at the end.
// `chosen` has each one's row and weight, and its first half are objects.
kernel void gather(global const uchar *restrict rows, int length, global const int2 *chosen,
                   int count, global uchar *restrict columns, global uint *weights,
                   global uchar *slots)
{
    const int first = get_global_id(0) * RUN, from = get_global_id(1) * 64;
    for (int i = first; i < MIN(first + RUN, count); i++) {
        global const uchar *row = rows + (size_t)chosen[i].x * length;
        for (int feature = from; feature < MIN(from + 64, length + 1); feature++)
            COLUMN(feature)[i] = feature < length ? row[feature] : 0;
        if (!from) weights[i] = chosen[i].y, slots[i] = i < count / 2;
    }
}

// A group finds one candidate's best limit in each node of a level.
kernel GROUP_SIZE(GROUP, 1) void try_splits(
    global const uchar *restrict columns, int length, int count, global const uint *weights,
    global const uchar *slots, global const int2 *candidates, int step, global Split *splits)
{
    SHARED uint sums[LEAVES * BINS];
    const int nodes = 1 << step % DEPTH;
    const int2 candidate = candidates[step * get_num_groups(0) + get_group_id(0)];
    global const uchar *first = COLUMN(candidate.x), *second = COLUMN(candidate.y);
    const int lowest = lowest_difference(candidate, length);
    EACH(i, 2 * nodes * BINS) sums[i] = 0;
    GROUP_BARRIER();
#if GPU
    EACH(i, count)
        ADD(sums + slots[i] * BINS + clamp((first[i] - second[i] - lowest) >> 1, 0, BINS - 1),
            weights[i]);
#else
    for (int from = 0; from < count; from += 256) {
        short places[256];
        for (int i = 0; i < 256; i += N) {
#define WIDENED(p) TO(short, VLOAD(uchar, p + from + i))
            const V(short) bin = (WIDENED(first) - WIDENED(second) - (short)lowest) >> 1;
            const V(short) place = CLAMP(bin, (V(short))0, (V(short))(BINS - 1));
            VSTORE_PRIVATE(short, WIDENED(slots) * (short)BINS + place, places + i);
        }
        _Pragma("unroll 8") for (int i = 0; i < 256; i++) sums[places[i]] += weights[from + i];
    }
#endif
    GROUP_BARRIER();
    EACH(node, nodes) {
        SHARED uint *background = sums + 2 * node * BINS, *objects = background + BINS;
        for (int bin = 1; bin < BINS; bin++)
            background[bin] += background[bin - 1], objects[bin] += objects[bin - 1];
        float losses[BINS];
        for (int bin = 0; bin < BINS; bin += N) {
            const V(uint) b = VLOAD_PRIVATE(uint, background + bin);
            const V(uint) o = VLOAD_PRIVATE(uint, objects + bin);
#define MIXTURE(b, o) SQRT((TO(float, b) + SMOOTHING) * (TO(float, o) + SMOOTHING))
            const vfloat loss =
                MIXTURE(b, o) + MIXTURE(background[BINS - 1] - b, objects[BINS - 1] - o);
            VSTORE_PRIVATE(float, loss, losses + bin);
        }
        Split best = {INFINITY, 0};
        for (int bin = 0; bin < BINS - 1; bin++)
            if (losses[bin] < best.loss) best = (Split){losses[bin], lowest + 2 * bin + 1};
        splits[node * get_num_groups(0) + get_group_id(0)] = best;
    }
}

// One group gives each node of a level its best split, and moves the windows down. After a tree's
// last level it sets the leaves, and weighs the windows anew for the next tree.
kernel GROUP_SIZE(GROUP, 1) void descend(
    global const uchar *restrict columns, int count, global uint *weights, global uchar *slots,
    global const int2 *candidates, int candidate_count, int step, global const Split *splits,
    float rate, float unit, global int4 *nodes, global int *leaves)
{
    SHARED int4 chosen[LEAVES / 2];
    SHARED uint sums[2 * LEAVES];
    SHARED float factors[2 * LEAVES];
    const int tree = step / DEPTH, width = 1 << step % DEPTH, last = 2 * width == LEAVES;
    EACH(node, width) {
        global const Split *own = splits + node * candidate_count;
        int best = 0;
        float least = INFINITY;
        _Pragma("unroll 8") for (int i = 0; i < candidate_count; i++)
            if (own[i].loss < least) best = i, least = own[i].loss;
        chosen[node] = (int4)(candidates[step * candidate_count + best], own[best].limit, 0);
        nodes[tree * NODES + width - 1 + node] = chosen[node];
    }
    EACH(slot, 2 * LEAVES) sums[slot] = 0;
    GROUP_BARRIER();
    EACH(i, count) {
        const int4 node = chosen[slots[i] >> 1];
        const int difference = COLUMN(node.x)[i] - COLUMN(node.y)[i];
        const int slot = 4 * (slots[i] >> 1) + 2 * (difference > node.z) + (slots[i] & 1);
        slots[i] = slot;
        if (last) ADD(sums + slot, weights[i]);
    }
    GROUP_BARRIER();
    if (last && !get_local_id(0)) {
        float total = 0.0f;
        for (int leaf = 0; leaf < LEAVES; leaf++) {
            const float background = sums[2 * leaf], objects = sums[2 * leaf + 1];
            const float odds = (objects + SMOOTHING) / (background + SMOOTHING);
            const int value = clamp((int)rint(0.5f * rate * log(odds) / unit), -127, 127);
            leaves[tree * LEAVES + leaf] = value;
            factors[2 * leaf] = exp(value * unit), factors[2 * leaf + 1] = exp(-value * unit);
            total += background * factors[2 * leaf] + objects * factors[2 * leaf + 1];
        }
        for (int slot = 0; slot < 2 * LEAVES; slot++) factors[slot] *= TOTAL_WEIGHT / total;
    }
    GROUP_BARRIER();
    EACH(i, last ? count : 0) {
        weights[i] = weights[i] * factors[slots[i]] + 0.5f;
        slots[i] &= 1;
    }
}

// Each window's sum over each stage of some trees.
kernel void add_up(global const uchar *restrict rows, int length, int count,
                   global const int4 *restrict nodes, global const int *restrict leaves, int stages,
                   global int *restrict sums)
{
    const int first = get_global_id(0) * RUN;
    for (int i = first; i < MIN(first + RUN, count); i++) {
        global const uchar *row = rows + (size_t)i * length;
        for (int at = 0; !GPU && at < length; at += 64) PREFETCH(row + length + at);
        for (int stage = 0; stage < stages; stage++) {
            int sum = 0;
            UNROLL for (int tree = stage * STAGE; tree < (stage + 1) * STAGE; tree++) {
                int at = 0;
                UNROLL for (int level = 0; level < DEPTH; level++) {
                    global const int *node = (global const int *)(nodes + tree * NODES + at);
                    const int paired = node[1] < length;
                    at = 2 * at + 1 + (row[node[0]] - row[node[1] * paired] * paired > node[2]);
                }
                sum += leaves[tree * LEAVES + at - NODES];
            }
            sums[(size_t)stage * count + i] = sum;
        }
    }
}
