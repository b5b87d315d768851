// OpenCV's arithmetic for a pixel and for a block, on `real`. Needs BINS, SIGNED and BINS_PER_RADIAN.

// Both products are rounded, as they are when OpenCV compares colours.
INLINE real squared(real dx, real dy)
{
#pragma OPENCL FP_CONTRACT OFF
    return dx * dx + dy * dy;
}

// Keeps the stronger of two colours' gradients. The earlier wins a tie, but where `late` is 1:
// OpenCV's scalar code for the last width % 4 columns decides the other way.
INLINE void keep_stronger(real *dx, real *dy, real *square, real other_dx, real other_dy, whole late)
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

// The gradient's direction from 0 to BINS, bin b being centred on b and bin 0 also on BINS.
// The arctangent is OpenCV's polynomial: the true one would move features by 1e-3.
INLINE real bin_position(real dx, real dy)
{
    const real ax = fabs(dx), ay = fabs(dy);
    const real c = DIVIDE(MIN(ax, ay), MAX(ax, ay) + 0x1p-52f), q = c * c;
#if BINS * (2 - SIGNED) <= 18
    const float half_turn = SIGNED ? BINS / 2.0f : BINS;
#else
    // With narrow bins OpenCV's rounding shows, so its steps are followed, in degrees.
    const float half_turn = 180.0f;
#endif
    const float k = half_turn == 180.0f ? 57.29577951308232f : half_turn * M_1_PI_F;
    real a = (((-0.04432655554792128f * k * q + 0.1555786518463281f * k) * q
               - 0.3258083974640975f * k) * q + 0.9997878412794807f * k) * c;
    a = ax < ay ? half_turn / 2 - a : a;
#if BINS <= 9 && !SIGNED
    a = (AS_WHOLE(dx) ^ AS_WHOLE(dy)) < 0 ? (BINS - 0.5f) - a : a - 0.5f;
#else
    a = dx < 0.0f ? half_turn - a : a;
    a = dy < 0.0f ? 2 * half_turn - a : a;
    if (half_turn == 180.0f) a = a * 0.017453292519943295f * BINS_PER_RADIAN;
    a -= 0.5f;
    a = a >= (float)BINS ? a - (float)BINS : a;
#endif
    return a < 0.0f ? a + (float)BINS : a;
}

// L2-Hys: scale by the first, clip, then scale by the second.
INLINE real first_scale(real squares) { return DIVIDE((real)1.0f, SQRT(squares) + 0.1f * CHANNELS); }
INLINE real second_scale(real squares) { return DIVIDE((real)1.0f, SQRT(squares) + 1e-3f); }
