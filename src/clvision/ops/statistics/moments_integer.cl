// Mean and deviation of 8- and 16-bit integers, from exact sums. 2^31 squares fit a ulong.
typedef struct {
    long sum;
    ulong squares;
} Summary;
#include "ops/forms/reduction.h"

DEFINE_FOLD(int_sum, int, PLUS)
DEFINE_FOLD(uint_sum, uint, PLUS)

#if BYTES && N > 16 // a vector's bytes as wider lanes
typedef ushort Shorts __attribute__((ext_vector_type(N / 2)));
typedef int Words __attribute__((ext_vector_type(N / 4)));
#if N == 64
#define words_sum int_sum16
#define SQUARE_PAIRS(v) DOT_PAIRS_64(v, v)
#else
#define words_sum int_sum8
#define SQUARE_PAIRS(v) DOT_PAIRS(v, v)
#endif
#endif

INLINE Summary of_nothing(void) { return (Summary){0, 0}; }
INLINE Summary of_value(T value, uint index) { return (Summary){value, (long)value * value}; }

INLINE Summary merge(Summary a, Summary b)
{
    return (Summary){a.sum + b.sum, a.squares + b.squares};
}

INLINE Summary of_share(Share share)
{
#if BYTES && N > 16 // bytes as 16-bit lanes, whose squares one instruction adds in pairs
    Shorts sum = 0;
    Words squares = 0;
    FOR_EACH_OF(share) {
        const Shorts pairs = __builtin_astype(vector_of(share, 0), Shorts);
        const Shorts even = pairs & (ushort)255, odd = pairs >> (ushort)8;
        sum += even + odd;
        squares += SQUARE_PAIRS(even) + SQUARE_PAIRS(odd);
    }
    const Words sums = __builtin_astype(sum, Words);
    const int total = words_sum((sums & 0xffff) + (sums >> 16 & 0xffff));
    return (Summary){total, DEVIATION ? words_sum(squares) : 0};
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
