// Float64 arithmetic that gives the same bits on every device: without fp64 it is done on the bits.
// It serves the few places that must round as a peer does. Values are zero or normal.
#ifndef DOUBLES_H
#define DOUBLES_H
#if FP64
typedef double wide;
#define WIDE_FROM_BITS as_double
#define WIDE_BITS as_ulong
#define WIDE_FROM_FLOAT convert_double
#define WIDE_TO_FLOAT convert_float
#define WIDE_TRUNCATED convert_int

INLINE wide wide_product(wide a, wide b)
{
#pragma OPENCL FP_CONTRACT OFF
    return a * b;
}

INLINE wide wide_sum(wide a, wide b)
{
#pragma OPENCL FP_CONTRACT OFF
    return a + b;
}
#else
typedef ulong wide;
#define WIDE_FROM_BITS(a) (a)
#define WIDE_BITS(a) (a)
#define SIGN(a) ((a) & 1UL << 63)
#define MAGNITUDE(a) ((a) & ~(1UL << 63))
#define EXPONENT(a) ((int)((a) >> 52 & 2047))
#define MANTISSA(a) (((a) & 0xFFFFFFFFFFFFFUL) | 1UL << 52)
#define REBIAS ((ulong)(1023 - 127) << 52)

// value / 2 ** bits, to the nearest, and to even on a tie.
INLINE ulong rounded(ulong value, int bits)
{
    return (value + (1UL << (bits - 1)) - 1 + (value >> bits & 1)) >> bits;
}

// `value` has its leading one at bit 61 or 62, and a low bit set if any lower bits were lost.
INLINE wide packed(int exponent, ulong value)
{
    const int carry = value >> 62;
    return ((ulong)(exponent + carry - 1) << 52) + rounded(value, 9 + carry);
}

INLINE wide wide_product(wide a, wide b)
{
    if (!MAGNITUDE(a) || !MAGNITUDE(b)) return 0;
    const ulong x = MANTISSA(a) << 11, y = MANTISSA(b) << 10;
    return SIGN(a ^ b) | packed(EXPONENT(a) + EXPONENT(b) - 1023, mul_hi(x, y) | (x * y != 0));
}

INLINE wide wide_sum(wide a, wide b)
{
    const ulong large = MAGNITUDE(a) < MAGNITUDE(b) ? b : a, small = a ^ b ^ large;
    if (!MAGNITUDE(small)) return large;
    const int shift = min(EXPONENT(large) - EXPONENT(small), 63);
    const ulong low = MANTISSA(small) << 9, aligned = low >> shift | (low >> shift << shift != low);
    const ulong sum = (MANTISSA(large) << 9) + (SIGN(a ^ b) ? -aligned : aligned);
    const int cancelled = max((int)clz(sum) - 2, 0);
    return sum ? SIGN(large) | packed(EXPONENT(large) - cancelled, sum << cancelled) : 0;
}

INLINE wide WIDE_FROM_FLOAT(float a)
{
    const ulong bits = as_uint(a);
    return a == 0.0f ? 0 : SIGN(bits << 32) | (((bits & 0x7FFFFFFF) << 29) + REBIAS);
}

INLINE float WIDE_TO_FLOAT(wide a)
{
    if (EXPONENT(a) <= 1023 - 127) return 0.0f;
    return as_float((uint)(SIGN(a) >> 32 | rounded(MAGNITUDE(a) - REBIAS, 29)));
}

INLINE int WIDE_TRUNCATED(wide a)
{
    const int size = MANTISSA(a) >> min(1075 - EXPONENT(a), 63);
    return SIGN(a) ? -size : size;
}
#endif

// Exact for integers of up to 24 bits.
#define WIDE_FROM_INT(a) WIDE_FROM_FLOAT((float)(a))

// The nearest integer to a value from 0 to 2 ** 31, and the even one on a tie.
INLINE int wide_nearest(wide a) { return WIDE_BITS(wide_sum(a, WIDE_FROM_FLOAT(0x1p52f))); }
#endif
