// A separable gradient. The numbers are the weights that smooth, then those that differentiate.
// Zero weights are skipped, so a NaN spreads only to the results that depend on it.
#include "ops/forms/stencil.h"

#define SMOOTH(d) NUMBER(RY + d)
#define SLOPE(d) NUMBER(3 * RY + 1 + d)
#define WEIGHTED(sum, WEIGHT, value) \
    Work sum = 0;                    \
    FOR(d, -RY, RY) if (WEIGHT(d)) sum += WEIGHT(d) * value

INLINE void down(Site at)
{
    WEIGHTED(smoothed, SMOOTH, pixel(at, d));
    WEIGHTED(slope, SLOPE, pixel(at, d));
    if (WANT_DX) keep(at, 0, smoothed);
    if (WANT_DY) keep(at, WANT_DX, slope);
}

INLINE Work dx_of(Site at)
{
    WEIGHTED(dx, SLOPE, line(at, 0, d));
    return dx;
}

INLINE Work dy_of(Site at)
{
    WEIGHTED(dy, SMOOTH, line(at, WANT_DX, d));
    return dy;
}
