// Mean and deviation of 8- and 16-bit integers, from exact sums. 2^31 squares fit a ulong.
typedef struct {
    long sum;
    ulong squares;
} Summary;
#include "ops/forms/reduction.h"

DEFINE_FOLD(int_sum, int, PLUS)
DEFINE_FOLD(uint_sum, uint, PLUS)

INLINE Summary of_nothing(void) { return (Summary){0, 0}; }
INLINE Summary of_value(T value, uint index) { return (Summary){value, (long)value * value}; }

INLINE Summary merge(Summary a, Summary b)
{
    return (Summary){a.sum + b.sum, a.squares + b.squares};
}

INLINE Summary of_share(Share share)
{
#if BYTES && HAS_AVX2 // 16-bit lanes, whose squares one instruction adds in pairs
    ushort16 sum = 0;
    int8 squares = 0;
    FOR_EACH_OF(share) {
        const short16 v = TO(short, vector_of(share, 0));
        sum += AS(ushort, v);
        squares += DOT_PAIRS(v, v);
    }
    return (Summary){int_sum(TO(int, sum)), DEVIATION ? int_sum8(squares) : 0};
#else // the squares' sum may wrap around; that of their upper halves tells how often
    vint sum = 0;
    V(uint) wrapped = 0, upper = 0;
    FOR_EACH_OF(share) {
        const vint v = TO(int, vector_of(share, 0));
        const V(uint) square = AS(uint, v) * AS(uint, v);
        sum += v;
        wrapped += square;
        if (!BYTES) upper += square >> 16;
    }
    const ulong high = (ulong)uint_sum(upper) << 16;
    return (Summary){int_sum(sum), DEVIATION ? high + (uint)(uint_sum(wrapped) - high) : 0};
#endif
}

kernel GROUP_SIZE(GROUP, 1) void finish(global const Summary *summaries, int parts, int count,
                                        global float *mean, global float *stddev)
{
    local Summary shared[GROUP];
    const Summary all = merged_parts(summaries, parts, shared);
    if (get_local_id(0)) return;
    // Measured from the integer nearest to the mean, the subtraction below loses one bit at high.
    const long nearest = (all.sum + (all.sum < 0 ? -count : count) / 2) / count;
    const long excess = all.sum - nearest * count;
    const ulong squares = all.squares - (ulong)nearest * (all.sum + excess);
    const float fraction = (float)excess / count;
    mean[get_group_id(0)] = nearest + fraction;
    if (DEVIATION) stddev[get_group_id(0)] = sqrt((float)squares / count - fraction * fraction);
}
