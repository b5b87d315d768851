#include "ops/forms/elementwise.h"
#include "include/polar.h"

// sqrt(square), to nearest, from a `root` that is off by at most one: the right root r has
// r² - r < square <= r² + r. The unsigned difference wraps around to the true, small one.
#define IF_NEGATIVE(S, v) ((v) >> (8 * (int)sizeof(S) - 1)) // -1, or else 0
#define NEAREST_ROOT(S, U, square, root, result)                 \
    const V(S) over = AS(S, square - AS(U, root) * AS(U, root)); \
    const V(S) result =                                          \
        root - IF_NEGATIVE(S, root - over) + IF_NEGATIVE(S, (over + root - 1) & -root)

INLINE V(short) length_short(V(short) dx, V(short) dy)
{
    const vint x = TO(int, dx), y = TO(int, dy);
#if L1
    const vint length = AS(int, abs(x) + abs(y));
#else
    const V(uint) square = AS(uint, x * x) + AS(uint, y * y);
    const vint root = polar_magnitude(TO(float, x), TO(float, y));
    NEAREST_ROOT(int, uint, square, root, length);
#endif
    return TO(short, MIN(length, (vint)SHRT_MAX));
}

INLINE vint length_int(vint dx, vint dy)
{
    const V(long) x = TO(long, dx), y = TO(long, dy);
#if L1
    const V(long) length = AS(long, abs(x) + abs(y));
#else
    // A float's root is off by up to a thousand, and one step of Newton's method mends that.
    const V(ulong) square = AS(ulong, x * x) + AS(ulong, y * y);
    const vfloat rough = sqrt(TO(float, square)) + 0.5f;
    const V(ulong) guess = TO(ulong, rough);
    const vfloat step = TO(float, AS(long, square - guess * guess)) / (2.0f * rough);
    const V(long) root = AS(long, guess) + TO(long, step);
    NEAREST_ROOT(long, ulong, square, root, length);
#endif
    return TO(int, MIN(length, (V(long))INT_MAX));
}

kernel void magnitude(global const T *dx, global const T *dy, global T *result, int count)
{
    FOR_EACH_VECTOR(count) WRITE(T, CAT(length_, T)(READ(T, dx), READ(T, dy)), result);
}

kernel void phase(global const T *dx, global const T *dy, global uchar *result, int count)
{
    FOR_EACH_VECTOR(count) {
        const vfloat x = TO(float, READ(T, dx)), y = TO(float, READ(T, dy));
        WRITE(uchar, TO(uchar, polar_phase(x, y, SIGNED)), result);
    }
}
