// The little float64 arithmetic that dlib's resizing needs, on every device: without fp64 it is
// done on the bits. Values are zero, or positive and normal.
#if FP64
typedef double wide;
#define WIDE_FROM_BITS as_double
#define WIDE_FROM_FLOAT convert_double
#define WIDE_TO_FLOAT convert_float
#define WIDE_TRUNCATED convert_int
INLINE wide wide_product(wide a, wide b) { return a * b; }
INLINE wide wide_sum(wide a, wide b) { return a + b; }
#else
typedef ulong wide;
#define EXPONENT(a) ((int)((a) >> 52))
#define MANTISSA(a) (((a) & 0xFFFFFFFFFFFFFUL) | 1UL << 52)
#define REBIAS ((ulong)(1023 - 127) << 52)

// value / 2 ** bits, to the nearest, and to even on a tie.
INLINE ulong rounded(ulong value, int bits)
{
    return (value + (1UL << (bits - 1)) - 1 + (value >> bits & 1)) >> bits;
}

// `value` has its leading one at bit 61 or 62, and bit 0 set if any lower bits were lost.
INLINE wide packed(int exponent, ulong value)
{
    const int carry = value >> 62;
    return ((ulong)(exponent + carry - 1) << 52) + rounded(value, 9 + carry);
}

INLINE wide wide_product(wide a, wide b)
{
    const ulong x = MANTISSA(a) << 11, y = MANTISSA(b) << 10;
    return a && b ? packed(EXPONENT(a) + EXPONENT(b) - 1023, mul_hi(x, y) | (x * y != 0)) : 0;
}

INLINE wide wide_sum(wide a, wide b)
{
    const ulong large = max(a, b), small = min(a, b), low = MANTISSA(small) << 9;
    const int shift = min(EXPONENT(large) - EXPONENT(small), 63);
    const ulong aligned = low >> shift | (low >> shift << shift != low);
    return small ? packed(EXPONENT(large), (MANTISSA(large) << 9) + aligned) : large;
}

#define WIDE_FROM_BITS(a) (a)
#define WIDE_FROM_FLOAT(a) ((a) == 0.0f ? 0 : ((ulong)as_uint(a) << 29) + REBIAS)
#define WIDE_TO_FLOAT(a) ((a) ? as_float((uint)rounded((a) - REBIAS, 29)) : 0.0f)
#define WIDE_TRUNCATED(a) ((int)(MANTISSA(a) >> min(1075 - EXPONENT(a), 63)))
#endif
