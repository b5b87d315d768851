#include "ops/forms/elementwise.h"

kernel void absdiff(global const T *a, global const T *b, global T *result, int count)
{
    FOR_EACH_VECTOR(count) {
        const V(T) x = READ(T, a), y = READ(T, b);
#ifdef UNSIGNED // the type of T's size in which every difference fits
        const V(UNSIGNED) gap = AS(UNSIGNED, MAX(x, y)) - AS(UNSIGNED, MIN(x, y));
        WRITE(T, AS(T, MIN(gap, (V(UNSIGNED))(HIGHEST))), result);
#else
        WRITE(T, AS(T, AS(int, x - y) & 0x7fffffff), result);
#endif
    }
}
