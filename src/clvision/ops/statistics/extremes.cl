// Each extreme is a rank in the upper half of a ulong and an index in the lower, so the least ulong
// is the first of the best. A share gives only its tile's start; `finish` looks inside two tiles.
typedef struct {
    ulong low, high;
} Summary;
#include "ops/forms/reduction.h"

DEFINE_FOLD(least, T, MIN)
DEFINE_FOLD(greatest, T, MAX)
DEFINE_FOLD(any_set, MASK_TYPE(T), MIN)

// Grows with the value. NaN is the first of both orders, as in NumPy's argmin and argmax.
INLINE uint rank_of(float value)
{
    const int bits = as_int(value), size = bits & 0x7fffffff;
    return value != value ? 0 : 0x80000000u + (bits < 0 ? -size : size);
}

INLINE Summary of_range(float low, float high, uint index)
{
    return (Summary){upsample(rank_of(low), index), upsample(rank_of(-high), index)};
}

INLINE Summary of_nothing(void) { return (Summary){ULONG_MAX, ULONG_MAX}; }
INLINE Summary of_value(T value, uint index) { return of_range(value, value, index); }

INLINE Summary merge(Summary a, Summary b)
{
    return (Summary){MIN(a.low, b.low), MIN(a.high, b.high)};
}

INLINE Summary of_share(Share share)
{
    V(T) low = vector_of(share, 0), high = low;
    V(MASK_TYPE(T)) unordered = 0;
    FOR_EACH_OF(share) {
        const V(T) v = vector_of(share, 0);
        low = MIN(low, v), high = MAX(high, v);
        unordered |= v != v;
    }
    if (any_set(unordered)) return of_range(NAN, NAN, share.start);
    return of_range(least(low), greatest(high), share.start);
}

// Looks for `best` in the work-item's share of the tile that has it. The high side's `sign` is -1.
INLINE ulong located(ulong best, float sign, global const T *image, int count)
{
    const uint start = best, mine = start + get_local_id(0) * N;
    if (start >= count / TILE * TILE) return best; // beyond the tiles, indices are exact
    const Share share = {image + mine, 1, 0, start};
    const uint rank = best >> 32;
    NO_UNROLL for (uint k = 0; k < DEPTH; ++k) {
        const V(T) v = vector_of(share, k);
        if (rank && rank_of(sign * (sign > 0 ? least(v) : greatest(v))) != rank) continue;
        T lanes[N];
        VSTORE_PRIVATE(T, v, lanes);
        NO_UNROLL for (uint i = 0; i < N; ++i)
            if (rank_of(sign * lanes[i]) == rank) return upsample(rank, mine + k * GROUP * N + i);
    }
    return ULONG_MAX;
}

kernel GROUP_SIZE(GROUP, 1) void finish(global const Summary *summaries, int parts, int count,
                                        global const T *image, int width, global T *low,
                                        global T *high, global int *low_at, global int *high_at)
{
    local Summary shared[GROUP];
    const Summary tiles = merged_parts(summaries, parts, shared);
    const Summary mine = {located(tiles.low, 1, image, count),
                          located(tiles.high, -1, image, count)};
    const Summary all = merged_group(mine, shared);
    if (get_local_id(0)) return;
    const uint i = all.low, j = all.high;
    *low = image[i], low_at[0] = i % width, low_at[1] = i / width;
    *high = image[j], high_at[0] = j % width, high_at[1] = j / width;
}
