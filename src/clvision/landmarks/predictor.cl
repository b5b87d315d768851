// Kazemi and Sullivan's cascade of regression trees, as dlib runs it. A group has one face.
// Needs COORDINATES, PIXELS and TREES (of a stage), COLOURS and GROUP.
#pragma OPENCL FP_CONTRACT OFF
#include "include/doubles.h"
#include "include/groups.h"
#include "include/vectors.h"

typedef struct { int first, second; float threshold; } Split;

#define EACH(i, count) for (int i = get_local_id(0); i < (count); i += GROUP)
#define PADDED (CEIL_DIV(COORDINATES, N) * N)

// The a and b of the matrix [a -b; b a] that best turns and scales the mean shape into this one.
// `centred` is the mean shape about its centre, over the sum of its squares.
INLINE float2 similarity(global const float2 *centred, SHARED const float *shape)
{
    float2 sum = 0.0f;
    for (int i = 0; i < COORDINATES / 2; i++) {
        const float2 from = centred[i],
                     to = (float2)(shape[2 * i] - shape[0], shape[2 * i + 1] - shape[1]);
        sum += (float2)(from.x * to.x + from.y * to.y, from.x * to.y - from.y * to.x);
    }
    return sum;
}

// Where a share of the way from a box's first pixel to its last lies, in float64 as in dlib.
INLINE wide in_image(float share, float first, float span)
{
    const wide inside = wide_product(WIDE_FROM_FLOAT(share), WIDE_FROM_FLOAT(span));
    return wide_sum(inside, WIDE_FROM_FLOAT(first));
}

// The nearest of `size` pixels, or -1 for a place beyond them.
INLINE int nearest(float share, float first, float span, int size)
{
    const float roughly = first + share * span;
    if (!(roughly > -2.0f && roughly < size + 2.0f)) return -1;
    const wide place = in_image(share, first, span);
    const int pixel = WIDE_TRUNCATED(wide_sum(place, WIDE_FROM_FLOAT(4.5f))) - 4;
    return pixel < size ? pixel : -1;
}

kernel GROUP_SIZE(GROUP, 1) void predict(
    global const uchar *restrict image, int height, int width, global const float *boxes,
    global const float *mean, global const float2 *centred, global const int *anchors,
    global const float2 *offsets, global const Split *splits, global const float *leaves,
    int stages, int splits_per_tree, global float *points)
{
    SHARED float shape[PADDED];
    SHARED uchar values[PIXELS];
    SHARED int chosen[TREES];
    const float4 box = LOAD(float, 4, boxes + 4 * get_group_id(0));
    const float2 span = box.zw - 1.0f - box.xy;
    EACH(i, PADDED) shape[i] = i < COORDINATES ? mean[i] : 0.0f;
    GROUP_BARRIER();
    for (int stage = 0; stage < stages; stage++) {
        const float2 turn = similarity(centred, shape);
        EACH(i, PIXELS) {
            const int anchor = anchors[stage * PIXELS + i];
            const float2 offset = offsets[stage * PIXELS + i];
            const float u = (turn.x * offset.x - turn.y * offset.y) + shape[2 * anchor],
                        v = (turn.y * offset.x + turn.x * offset.y) + shape[2 * anchor + 1];
            const int x = nearest(u, box.x, span.x, width), y = nearest(v, box.y, span.y, height);
            int sum = 0;
            for (int c = 0; c < COLOURS && x >= 0 && y >= 0; c++)
                sum += image[(y * width + x) * COLOURS + c];
            values[i] = sum / COLOURS;
        }
        GROUP_BARRIER();
        EACH(t, TREES) {
            const int tree = stage * TREES + t;
            int node = 0;
            while (node < splits_per_tree) {
                const Split split = splits[tree * splits_per_tree + node];
                const int difference = values[split.first] - values[split.second];
                node = 2 * node + 2 - (difference > split.threshold);
            }
            chosen[t] = (tree * (splits_per_tree + 1) + node - splits_per_tree) * COORDINATES;
        }
        GROUP_BARRIER();
#if GPU
        EACH(i, COORDINATES) {
            float sum = shape[i];
            _Pragma("unroll 16") for (int t = 0; t < TREES; t++) sum += leaves[chosen[t] + i];
            shape[i] = sum;
        }
#else
        for (int t = 0; t < TREES; t++)
            for (int i = 0; i < COORDINATES; i += N) {
                PREFETCH(leaves + chosen[MIN(t + 8, TREES - 1)] + i + N - 1);
                VSTORE_PRIVATE(float, VLOAD_PRIVATE(float, shape + i)
                                          + VLOAD(float, leaves + chosen[t] + i), shape + i);
            }
#endif
        GROUP_BARRIER();
    }
    EACH(i, COORDINATES)
        points[get_group_id(0) * COORDINATES + i] = WIDE_TO_FLOAT(
            i % 2 ? in_image(shape[i], box.y, span.y) : in_image(shape[i], box.x, span.x));
}
