// Mean and deviation of floats, in float32 alone. Each share is scaled by a power of two so that no
// square overflows or vanishes, and measured from its own mean so that nothing cancels. Summaries
// are merged by Chan's formula. A float2 is a sum of two floats, with twice the precision.
typedef struct {
    float2 mean;   // in units of 2^exponent
    float2 spread; // the sum of squared distances from the mean, in those units
    int exponent;
    uint count;
    float special; // the sum of the NaNs and infinities
} Summary;
#include "ops/forms/reduction.h"

#if HALF
INLINE float widened(ushort bits) { return vload_half(0, (const half *)&bits); }
INLINE vfloat floats(V(ushort) bits) { return CAT(vload_half, N)(0, (const half *)&bits); }
#else
#define widened(value) (value)
#define floats(values) (values)
#endif

DEFINE_FOLD(float_sum, float, PLUS)
DEFINE_FOLD(int_max, int, MAX)

INLINE float power_of_two(int exponent) { return as_float(MAX(exponent + 127, 0) << 23); }
INLINE int exponent_of(int bits) { return clamp(((bits >> 23) & 255) - 127, -126, 126); }
INLINE float if_special(float value) { return fabs(value) < INFINITY ? 0 : value; }

// Knuth's sum: the rounded result, and exactly what the rounding lost.
INLINE float2 two_sum(float a, float b)
{
    const float sum = a + b, b_part = sum - a;
    return (float2)(sum, (a - (sum - b_part)) + (b - b_part));
}

INLINE float2 plus(float2 a, float2 b)
{
    const float2 sum = two_sum(a.x, b.x);
    return two_sum(sum.x, sum.y + (a.y + b.y));
}

INLINE Summary of_nothing(void) { return (Summary){(float2)(0), (float2)(0), -126, 0, 0}; }

INLINE Summary of_value(T stored, uint index)
{
    const float value = widened(stored);
    const int exponent = exponent_of(as_int(value));
    const float2 mean = (float2)(value * power_of_two(-exponent), 0);
    return (Summary){mean, (float2)(0), exponent, 1, if_special(value)};
}

// Terms are added in pairs first, so that few roundings lie between any one and the total.
#define BY_FOURS(k) _Pragma("unroll 2") for (size_t k = 0; k < DEPTH; k += 4)
#define SUM_OF_FOUR(term, k) ((term(k) + term(k + 1)) + (term(k + 2) + term(k + 3)))
#define SCALED(k) (floats(vector_of(share, k)) * scale)
#define DISTANCE(k) (SCALED(k) - center)
#define SQUARE(k) (DISTANCE(k) * DISTANCE(k))

// The share is in registers or the nearest cache after the first of these loops.
INLINE Summary of_share(Share share)
{
    vint largest = 0;
    _Pragma("unroll 8") for (size_t k = 0; k < DEPTH; ++k) {
        const vint size = AS(int, floats(vector_of(share, k))) & 0x7fffffff;
        largest = MAX(largest, size);
    }
    const int exponent = exponent_of(int_max(largest));
    const float scale = power_of_two(-exponent), each = 1.0f / (DEPTH * N);

    vfloat sum = 0, excess = 0, squares = 0;
    BY_FOURS(k) sum += SUM_OF_FOUR(SCALED, k);
    const float center = float_sum(sum) * each;
    if (DEVIATION) BY_FOURS(k) {
        excess += SUM_OF_FOUR(DISTANCE, k);
        squares += SUM_OF_FOUR(SQUARE, k);
    }
    const float miss = float_sum(excess);
    const float2 spread = (float2)(fma(-miss, miss * each, float_sum(squares)), 0);
    return (Summary){two_sum(center, miss * each), spread, exponent, DEPTH * N, if_special(center)};
}

INLINE Summary rescaled(Summary s, int exponent)
{
    const float factor = power_of_two(s.exponent - exponent);
    return (Summary){s.mean * factor, s.spread * factor * factor, exponent, s.count, s.special};
}

INLINE Summary merge(Summary a, Summary b)
{
    const int exponent = MAX(a.exponent, b.exponent);
    a = rescaled(a, exponent), b = rescaled(b, exponent);
    // Moving the mean of the many towards that of the few keeps the step, and its error, small.
    const bool few_first = a.count < b.count;
    const float2 from = few_first ? b.mean : a.mean, to = few_first ? a.mean : b.mean;
    const uint count = a.count + b.count;
    const float gap = (to.x - from.x) + (to.y - from.y);
    const float step = gap * ((float)MIN(a.count, b.count) / MAX(count, 1u));
    const float2 between = (float2)(gap * step * MAX(a.count, b.count), 0);
    return (Summary){plus(from, (float2)(step, 0)), plus(plus(a.spread, b.spread), between),
                     exponent, count, a.special + b.special};
}

kernel GROUP_SIZE(GROUP, 1) void finish(global const Summary *summaries, int parts, int count,
                                        global float *mean, global float *stddev)
{
    local Summary shared[GROUP];
    const Summary all = merged_parts(summaries, parts, shared);
    if (get_local_id(0)) return;
    const float unit = power_of_two(all.exponent);
    const bool finite = all.special == 0;
    mean[get_group_id(0)] = finite ? all.mean.x * unit : all.special;
    if (DEVIATION) stddev[get_group_id(0)] = finite ? sqrt(all.spread.x / count) * unit : NAN;
}
