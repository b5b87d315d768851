// Canny's first two steps. The first gives each pixel a key: its gradient's magnitude, with the
// direction in the two lowest bits. The second thins and thresholds the keys.
enum { LEVEL, FALLING, UPRIGHT, RISING }; // the gradient's direction, as it looks on the screen

#ifdef L1
#include "gradient.h"
#include "include/polar.h"

#define TAN_22_5 0.41421356f

INLINE void across(Site at, Results *out)
{
    const vfloat x = TO(float, dx_of(at)), y = TO(float, dy_of(at));
    const vfloat run = MAX(x, -x), rise = MAX(y, -y);
#if FLOAT // floats of one sign rank as their bits do
    const vint length = AS(int, L1 ? run + rise : sqrt(x * x + y * y)) & 0x7ffffffc;
#else
    const vint length = (L1 ? TO(int, run + rise) : polar_magnitude(x, y)) << 2;
#endif
    vint direction = (AS(int, x) ^ AS(int, y)) < 0 ? (vint)RISING : (vint)FALLING;
    direction = run < TAN_22_5 * rise ? (vint)UPRIGHT : direction;
    direction = rise <= TAN_22_5 * run ? (vint)LEVEL : direction;
    out->first = TO(FIRST, length | direction);
}

#else
#include "ops/forms/stencil.h"

INLINE void down(Site at) { keep_rows(at); }

// The neighbour along the gradient that comes before the pixel (side -1) or after it (side 1).
INLINE Work neighbour(Site at, Work direction, int side)
{
    const Work level = line(at, 1, side), falling = line(at, 1 + side, side);
    const Work upright = line(at, 1 + side, 0), rising = line(at, 1 + side, -side);
    const Work odd = direction & (WORK)1;
    const Work flat = odd != (WORK)0 ? falling : level, steep = odd != (WORK)0 ? rising : upright;
    return (direction >= (WORK)UPRIGHT ? steep : flat) >> 2;
}

// Gives 0, or 1 for a candidate, or 3 for a seed. The numbers are the two thresholds.
INLINE void across(Site at, Results *out)
{
    const Work direction = line(at, 1, 0) & (WORK)3, length = line(at, 1, 0) >> 2;
    // Of two equal pixels side by side, the first is the edge. Diagonal neighbours are too far
    // apart for that: the ridge between them is a maximum of its own.
    const Work before = neighbour(at, direction, -1);
    const Work after = neighbour(at, direction, 1) - (~direction & (WORK)1);
    const Work grade = length > NUMBER(1) ? (Work)3 : (Work)1;
    const Work rival = MAX(before, after);
    out->first = TO(FIRST, (length > rival) & (length > NUMBER(0)) ? grade : (Work)0);
}
#endif
