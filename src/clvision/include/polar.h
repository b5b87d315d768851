// A gradient's length and direction as ACL rounds them. x and y are vfloats that hold integers.
//
//     polar_magnitude(x, y)        sqrt(x² + y²), to nearest
//     polar_phase(x, y, false)     0..180: whole degrees, rounded down
//     polar_phase(x, y, true)      0..255: the nearest of 256 steps to a turn
//
// For x and y from -255 to 255 both are exact on any device that divides and takes roots as well
// as OpenCL demands. Beyond that the phase is exact on axes and diagonals, and elsewhere is
// rounded from an angle within 0.0001 degrees of the true one.
#include "include/vectors.h"

// atan(t) / t for |t| <= 1, as polynomials in u = t². Linear programming chose the coefficients
// that keep all gradients up to 255 furthest on the right side of a rounding step: by 2e-5 degrees
// and by 1e-4 steps. The axes count as steps, so the degrees come to just over 45 at t = 1.
#define POLAR_HORNER(u, a, b, c, d, e, f, g) \
    (a + u * (b + u * (c + u * (d + u * (e + u * (f + u * g))))))
#define POLAR_DEGREES(u) POLAR_HORNER(u, \
    57.295364f, -19.083212f, 11.294336f, -7.381964f, 4.212191f, -1.63543f, 0.29873452f)
#define POLAR_STEPS(u) POLAR_HORNER(u, \
    40.743233f, -13.566435f, 7.999934f, -5.1379848f, 2.8042982f, -1.0057342f, 0.16265725f)

INLINE vint polar_magnitude(vfloat x, vfloat y) { return TO(int, SQRT(x * x + y * y) + 0.5f); }

// t is the tangent of the angle from the quadrant's diagonal, and `upright` the angle from the y
// axis, negated. The tiny term lays a zero gradient along the x axis.
INLINE vint polar_phase(vfloat x, vfloat y, bool is_signed)
{
    const vfloat run = ABS(x) + 1e-20f, rise = ABS(y);
    const vfloat t = DIVIDE(rise - run, rise + run), u = t * t;
    if (is_signed) {
        const vfloat upright = t * POLAR_STEPS(u) - 32.0f;
        const vfloat steps = 64.0f + (x < 0.0f ? -upright : upright);
        return TO(int, (y < 0.0f ? -steps : steps) + 256.5f) & 255;
    }
    const vfloat upright = t * POLAR_DEGREES(u) - 45.0f;
    return TO(int, 90.0f + (x * (y + 0.5f) < 0.0f ? -upright : upright));
}
