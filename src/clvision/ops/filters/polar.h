// A gradient's length and direction as ACL rounds them. x and y are floats that hold integers.
//
//     polar_magnitude(x, y)        sqrt(x² + y²), to nearest
//     polar_phase(x, y, false)     0..180: whole degrees, rounded down
//     polar_phase(x, y, true)      0..255: the nearest of 256 steps to a turn
//
// They give int. The forms for float4, float8 and float16 end in 4, 8 and 16, and give vectors.
// For x and y from -255 to 255 both are exact on any device that divides and takes roots as well
// as OpenCL demands. Beyond that the phase is exact on axes and diagonals, and elsewhere is
// rounded from an angle within 0.0001 degrees of the true one.

// atan(t) / t for |t| <= 1, as polynomials in u = t². Linear programming chose the coefficients
// that keep all gradients up to 255 furthest on the right side of a rounding step: by 2e-5 degrees
// and by 1e-4 steps. The axes count as steps, so the degrees come to just over 45 at t = 1.
#define POLAR_HORNER(u, a, b, c, d, e, f, g) \
    (a + u * (b + u * (c + u * (d + u * (e + u * (f + u * g))))))
#define POLAR_DEGREES(u) POLAR_HORNER(u, \
    57.295364f, -19.083212f, 11.294336f, -7.381964f, 4.212191f, -1.63543f, 0.29873452f)
#define POLAR_STEPS(u) POLAR_HORNER(u, \
    40.743233f, -13.566435f, 7.999934f, -5.1379848f, 2.8042982f, -1.0057342f, 0.16265725f)

// t is the tangent of the angle from the quadrant's diagonal, and `upright` the angle from the y
// axis, negated. The tiny term lays a zero gradient along the x axis.
#define POLAR(n, TRUNCATED)                                                                    \
    INLINE int##n polar_magnitude##n(float##n x, float##n y)                                   \
    {                                                                                          \
        return TRUNCATED(int, n, SQRT(x * x + y * y) + 0.5f);                                  \
    }                                                                                          \
    INLINE int##n polar_phase##n(float##n x, float##n y, bool is_signed)                       \
    {                                                                                          \
        const float##n run = POLAR_ABS(n, x) + 1e-20f, rise = POLAR_ABS(n, y);                 \
        const float##n t = DIVIDE(rise - run, rise + run), u = t * t;                          \
        if (is_signed) {                                                                       \
            const float##n upright = t * POLAR_STEPS(u) - 32.0f;                               \
            const float##n steps = 64.0f + (x < 0.0f ? -upright : upright);                    \
            return TRUNCATED(int, n, (y < 0.0f ? -steps : steps) + 256.5f) & 255;              \
        }                                                                                      \
        const float##n upright = t * POLAR_DEGREES(u) - 45.0f;                                 \
        return TRUNCATED(int, n, 90.0f + (x * (y + 0.5f) < 0.0f ? -upright : upright));        \
    }

#if GPU
#define POLAR_ABS(n, a) fabs(a)
#else
#define POLAR_ABS(n, a) as_float##n(as_int##n(a) & 0x7fffffff)
#endif
#define POLAR_CAST(T, n, a) ((T)(a))
POLAR(, POLAR_CAST)
POLAR(4, CONVERT)
POLAR(8, CONVERT)
POLAR(16, CONVERT)
