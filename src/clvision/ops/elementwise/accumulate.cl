// Each op's arithmetic for a float32 accumulator, and for its integer one.
#include "ops/forms/elementwise.h"

#if FLOAT
#define SUM(total, v) ((total) + TO(float, v))
#define SQUARED(total, v) ((total) + TO(float, v) * TO(float, v) * (1.0f / (1 << shift)))
#define WEIGHTED(average, v) (keep * (average) + alpha * TO(float, v))
#else
#define ADD(total, more) TO(short, at_most(TO(int, total) + (more), SHRT_MAX))
#define SUM(total, v) ADD(total, TO(int, v))
#define SQUARED(total, v) ADD(total, (TO(int, v) * TO(int, v) + (1 << shift >> 1)) >> shift)
// In units of 2^-23, 255 still fits an int. The lanes wrap around to the right byte.
#define STEP(gap) (((gap) * (int)(alpha * 0x1p23f + 0.5f) + (1 << 22)) >> 23)
#define WEIGHTED(average, v) ((average) + TO(uchar, STEP(TO(int, v) - TO(int, average))))
#endif

kernel void accumulate(global const TOTAL *total, global const T *image, global TOTAL *result,
                       int shift, float alpha, float keep, int count)
{
    FOR_EACH_VECTOR(count) {
        const V(TOTAL) before = READ(TOTAL, total);
        const V(T) v = READ(T, image);
        WRITE(TOTAL, RULE(before, v), result);
    }
}
