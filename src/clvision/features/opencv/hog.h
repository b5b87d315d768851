// OpenCV's arithmetic for a pixel and for a block, on `real`.
// Needs BINS, SIGNED and BINS_PER_RADIAN.

// Both products are rounded, as they are when OpenCV compares colours.
INLINE real squared(real dx, real dy)
{
#pragma OPENCL FP_CONTRACT OFF
    return dx * dx + dy * dy;
}

// Keeps the stronger of two colours' gradients. The earlier wins a tie, but where `late` is 1:
// OpenCV's scalar code for the last width % 4 columns decides the other way.
INLINE void keep_stronger(real *dx, real *dy, real *square, real other_dx, real other_dy,
                          whole late)
{
    const real other = squared(other_dx, other_dy);
    const whole stronger = AS_WHOLE(other) + late > AS_WHOLE(*square);
    *dx = stronger ? other_dx : *dx;
    *dy = stronger ? other_dy : *dy;
    *square = stronger ? other : *square;
}

INLINE int first_late_column(const Sheet sheet)
{
    return ((sheet.left + sheet.width) & ~3) - sheet.left;
}

// With narrow bins OpenCV's own rounding shows, so its steps are followed, in degrees.
#define IN_DEGREES (BINS * (2 - SIGNED) > 18)
#define HALF_TURN (IN_DEGREES ? 180.0f : SIGNED ? BINS / 2.0f : BINS)

// The tangent of the gradient's angle from the nearer axis.
INLINE real slope(real dx, real dy)
{
    const real ax = fabs(dx), ay = fabs(dy);
#if GPU
    const real small = fmin(ax, ay), large = fmax(ax, ay) + 0x1p-52f;
#else
    const real small = MIN(ax, ay), large = MAX(ax, ay) + 0x1p-52f;
#endif
    return IN_DEGREES ? small / large : DIVIDE(small, large);
}

// OpenCV's polynomial: the true arctangent would move features by 1e-3.
INLINE real arctangent(real c)
{
    const float k = IN_DEGREES ? 57.29577951308232f : HALF_TURN * M_1_PI_F;
    const real q = c * c;
    return (((-0.04432655554792128f * k * q + 0.1555786518463281f * k) * q
             - 0.3258083974640975f * k) * q + 0.9997878412794807f * k) * c;
}

// From the angle to the nearer axis, a direction from 0 to BINS. Bin b is centred on b, and bin 0
// also on BINS.
INLINE real unfolded(real a, real dx, real dy)
{
    a = fabs(dx) < fabs(dy) ? HALF_TURN / 2 - a : a;
#if !IN_DEGREES && !SIGNED
    a = (AS_WHOLE(dx) ^ AS_WHOLE(dy)) < 0 ? (BINS - 0.5f) - a : a - 0.5f;
#else
    a = dx < 0.0f ? HALF_TURN - a : a;
    a = dy < 0.0f ? 2 * HALF_TURN - a : a;
    if (IN_DEGREES) a = a * 0.017453292519943295f * BINS_PER_RADIAN;
    a -= 0.5f;
    a = a >= (float)BINS ? a - (float)BINS : a;
#endif
    return a < 0.0f ? a + (float)BINS : a;
}

INLINE real bin_position(real dx, real dy) { return unfolded(arctangent(slope(dx, dy)), dx, dy); }

// L2-Hys: scale by the first, clip, then scale by the second.
INLINE real first_scale(real squares)
{
    return DIVIDE((real)1.0f, SQRT(squares) + 0.1f * CHANNELS);
}
INLINE real second_scale(real squares) { return DIVIDE((real)1.0f, SQRT(squares) + 1e-3f); }
