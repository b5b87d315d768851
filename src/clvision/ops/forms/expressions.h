// What the code of an expression may use besides vectors.h. Arguments are names of vectors.
#define BOOL(mask) (TO(uchar, mask) & (uchar)1)
#define SPLAT(T, value) ((V(T))((T)(value)))

// A vfloat rounded to the nearest integer, halves to even, and saturated to T. NaN gives `low`.
#define ROUNDED(T, v, low, high) TO(T, AS(int, clamped(v, low, high) + 0x1.8p23f))
INLINE vfloat clamped(vfloat v, float low, float high)
{
    const vfloat raised = MAX(v, (vfloat)(low));
    return MIN(raised, (vfloat)(high));
}

// Of unsigned integers. Long vectors take no built-in function, and the compiler knows these forms.
#if HAS_AVX2
#define ADD_SATURATED(a, b) (a + MIN(b, ~a))
#define SUBTRACT_SATURATED(a, b) (MAX(a, b) - b)
#else
#define ADD_SATURATED add_sat
#define SUBTRACT_SATURATED sub_sat
#endif

#if N <= 16
#define FROM_HALF(bits) from_half(bits)
#define TO_HALF(v) half_of_float(v)
#define DEFINE_HALF_OF(T)                                \
    INLINE V(ushort) half_of_##T(V(T) v)                 \
    {                                                    \
        V(ushort) bits;                                  \
        CAT(CAT(vstore_half, N), _rte)(v, 0, (half *)&bits); \
        return bits;                                     \
    }
INLINE vfloat from_half(V(ushort) bits) { return CAT(vload_half, N)(0, (const half *)&bits); }
DEFINE_HALF_OF(float)

// Integers are divided as Python does, but give 0 for a divisor of 0. Narrow ones go through
// floats, which is exact once the dividend is half a step away from the divisor's multiples.
#define DEFINE_INTEGER_OPS(T, U)                                                        \
    INLINE V(T) floor_divide_##T(V(T) a, V(T) b)                                        \
    {                                                                                   \
        const V(T) zero = 0, one = 1, minus_one = (T)-1 < 0 ? -one : zero;              \
        V(T) quotient;                                                                  \
        if (sizeof(T) <= 2) {                                                           \
            const vfloat y = TO(float, b == zero ? one : b);                            \
            const vfloat x = TO(float, a) + (y < 0 ? (vfloat)(-0.5f) : (vfloat)0.5f);   \
            const vfloat exact = x / y;                                                 \
            quotient = TO(T, TO(int, exact) + MINUS_ONE_IF(exact < 0));                 \
        } else {                                                                        \
            quotient = a / ((b == zero) | (b == minus_one) ? one : b);                  \
            quotient -= (quotient * b != a) & ((a ^ b) < zero) ? one : zero;            \
            quotient = b == minus_one ? -a : quotient;                                  \
        }                                                                               \
        return b == zero ? zero : quotient;                                             \
    }                                                                                   \
    INLINE V(T) remainder_##T(V(T) a, V(T) b)                                           \
    {                                                                                   \
        return b == (T)0 ? b : a - floor_divide_##T(a, b) * b;                          \
    }                                                                                   \
    INLINE V(T) power_##T(V(T) base, V(T) exponent)                                     \
    {                                                                                   \
        V(T) result = 1;                                                                \
        for (V(U) bits = AS(U, exponent); ANY(bits != (U)0); bits >>= 1, base *= base)  \
            result = (bits & (U)1) != (U)0 ? result * base : result;                    \
        return result;                                                                  \
    }
DEFINE_INTEGER_OPS(uchar, uchar) DEFINE_INTEGER_OPS(char, uchar)
DEFINE_INTEGER_OPS(ushort, ushort) DEFINE_INTEGER_OPS(short, ushort)
DEFINE_INTEGER_OPS(uint, uint) DEFINE_INTEGER_OPS(int, uint)
DEFINE_INTEGER_OPS(ulong, ulong) DEFINE_INTEGER_OPS(long, ulong)

// Floats are divided as Python does: the remainder is exact, and has the divisor's sign.
#define DEFINE_FLOAT_OPS(T)                                                                    \
    INLINE V(T) remainder_##T(V(T) a, V(T) b)                                                  \
    {                                                                                          \
        const V(T) rest = fmod(a, b), zero = 0;                                                \
        return rest == zero ? copysign(zero, b) : (rest < zero) ^ (b < zero) ? rest + b : rest; \
    }                                                                                          \
    INLINE V(T) floor_divide_##T(V(T) a, V(T) b)                                               \
    {                                                                                          \
        const V(T) rest = fmod(a, b), zero = 0, one = 1;                                       \
        const V(T) carry = (rest != zero) & ((rest < zero) ^ (b < zero)) ? one : zero;         \
        const V(T) near = (a - rest) / b - carry, below = floor(near);                         \
        const V(T) whole = near - below > (T)0.5f ? below + one : below;                       \
        return b == zero ? a / b : near == zero ? copysign(zero, a / b) : whole;               \
    }                                                                                          \
    INLINE V(T) power_##T(V(T) base, V(T) exponent) { return pow(base, exponent); }
DEFINE_FLOAT_OPS(float)
#if FP64
DEFINE_FLOAT_OPS(double)
DEFINE_HALF_OF(double)
#endif
#endif
