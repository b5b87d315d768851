// The exact mean of a box of integers whose sum a float could not hold.
#include "ops/forms/stencil.h"
#include "box.h"

#define BATCH 16 // the sums of this many columns fit an int

INLINE void down(Site at)
{
    Work sum = 0;
    FOR(dy, -RY, RY) sum += pixel(at, dy);
    keep(at, 0, sum);
}

INLINE void across(Site at, Results *out)
{
    V(uint) wrapped = 0;
    vfloat rough = 0;
    FOR(batch, 0, 2 * RX / BATCH) {
        const int first = batch * BATCH - RX;
        Work sum = 0;
        FOR(dx, first, MIN(first + BATCH - 1, RX)) sum += line(at, 0, dx);
        wrapped += AS(uint, sum), rough += TO(float, sum);
    }
    const int area = (2 * RY + 1) * (2 * RX + 1);
    out->first = TO(FIRST, rounded_mean(wrapped, rough, area, 1.0f / area));
}
