// The reads of expressions.cl for views, for one type T. It is included once for each.
#include "include/pixels.h"

#define IS_ALIGNED(p) (!GPU || (size_t)(p) % (N * sizeof(*(p))) == 0)

INLINE V(T) CAT(gather_, T)(global const T *p, long step, bool full, int count)
{
#define STEPPED(i) p[i * step]
    if (full) return FROM_LANES(T, STEPPED);
    T lanes[N];
    LANE_BY_LANE for (int i = 0; i < N; ++i) lanes[i] = i < count ? p[i * step] : 0;
    return VLOAD_PRIVATE(T, lanes);
}

// Like `read_channel`, at any address.
INLINE V(T) CAT(read_pixels_, T)(global const T *p, int channels, int channel, bool full, int count)
{
    if (full && IS_ALIGNED(p)) return read_channel(p, channels, channel, true, N);
    return CAT(gather_, T)(p + channel, channels, full, count);
}
#undef T
