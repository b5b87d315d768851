// The first pass of every reduction, and the merging of its parts; reduction.py launches them.
//
// An op defines the struct Summary before including this, and the four functions below after it.
// Its own kernel `finish` then turns `merged_parts` into results. The order of merging depends on
// the array's shape alone.
#include "include/pixels.h"

// A group takes TILE pixels at a time, and each of its work-items DEPTH vectors of them.
#define TILE (GROUP * DEPTH * N)
typedef struct {
    global const T *pixels; // the work-item's first
    int channels, channel;
    uint start; // the index of the group's first
} Share;
#define STEP(share) (GROUP * N * (share).channels)

INLINE V(T) vector_of(Share share, size_t k)
{
    return read_channel(share.pixels + k * STEP(share), share.channels, share.channel, true, N);
}

// Moves the share along, so that each of its vectors is `vector_of(share, 0)` in turn.
#define FOR_EACH_OF(share) \
    _Pragma("unroll 8") for (int k = 0; k < DEPTH; ++k, share.pixels += STEP(share))

INLINE Summary of_nothing(void);
INLINE Summary of_value(T value, uint index);
INLINE Summary of_share(Share share);
INLINE Summary merge(Summary a, Summary b);
typedef char summary_fits[sizeof(Summary) <= SUMMARY_BYTES ? 1 : -1];

// Gives every work-item the group's summary. `shared` holds GROUP of them.
INLINE Summary merged_group(Summary mine, local Summary *shared)
{
#if GROUP > 1
    const int me = get_local_id(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    shared[me] = mine;
    NO_UNROLL for (int reach = GROUP / 2; reach; reach /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < reach) shared[me] = merge(shared[me], shared[me + reach]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    mine = shared[0];
#endif
    return mine;
}

// For `finish`, which has a group for each channel: that channel's summary.
INLINE Summary merged_parts(global const Summary *summaries, int parts, local Summary *shared)
{
    Summary mine = of_nothing();
    for (int part = get_local_id(0); part < parts; part += GROUP)
        mine = merge(mine, summaries[get_group_id(0) * parts + part]);
    return merged_group(mine, shared);
}

// A group has one part of the pixels. It has all their CHANNELS, or if that is 0, one of `many`.
#define TOGETHER (CHANNELS ? CHANNELS : 1)
kernel GROUP_SIZE(GROUP, 1) void summarize(global const T *values, global Summary *summaries,
                                           int parts, int count, int many)
{
    local Summary shared[GROUP];
    const int channels = CHANNELS ? CHANNELS : many, sets = channels / TOGETHER;
    const uint part = (uint)get_group_id(0) / sets, first = (uint)get_group_id(0) % sets;
    const uint me = get_local_id(0), tiles = count / TILE;
    Summary mine[TOGETHER];
    UNROLL for (int c = 0; c < TOGETHER; ++c) mine[c] = of_nothing();

    const uint end = (ulong)tiles * (part + 1) / parts * TILE;
    for (uint start = (ulong)tiles * part / parts * TILE; start < end; start += TILE)
        UNROLL for (int c = 0; c < TOGETHER; ++c) {
            const Share share = {values + (start + me * N) * channels, channels, first + c, start};
            mine[c] = merge(mine[c], of_share(share));
        }
    for (uint i = tiles * TILE + part * GROUP + me; i < count; i += parts * GROUP)
        UNROLL for (int c = 0; c < TOGETHER; ++c)
            mine[c] = merge(mine[c], of_value(values[i * channels + first + c], i));

    UNROLL for (int c = 0; c < TOGETHER; ++c) {
        const Summary ours = merged_group(mine[c], shared);
        if (me == 0) summaries[(first + c) * (size_t)parts + part] = ours;
    }
}
