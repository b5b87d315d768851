// The loop of every elementwise kernel; form.py launches it. For example:
//
//     kernel void brighten(global const uchar *image, global short *result, short by, int count)
//     {
//         FOR_EACH_VECTOR(count) WRITE(short, TO(short, READ(uchar, image)) + by, result);
//     }
//
// The loop's body works on vectors of N elements (vectors.h). It is compiled twice, for `whole`
// vectors and for the last, partial one, whose spare lanes are read as zeros and not written.
#include "vectors.h"

// A work-item has one vector on a GPU, and a strip of them on a CPU.
#if GPU
#define FOR_EACH_VECTOR(count)                                   \
    const uint at = get_global_id(0) * N;                        \
    const int left = count - at;                                 \
    UNROLL for (int whole = 1; whole >= 0; --whole)              \
        if (whole ? left >= N : left > 0 && left < N)
#else
#define FOR_EACH_VECTOR(count)                                   \
    size_t at = get_global_id(0) * STRIP;                        \
    long left = MIN((long)STRIP, count - (long)at);              \
    UNROLL for (int whole = 1; whole >= 0; --whole)              \
        for (; whole ? left >= N : left > 0; at += N, left -= N)
#endif

#define READ(T, array) CAT(read_, T)((array) + at, whole, left)
#define WRITE(T, v, array) CAT(write_, T)(v, (array) + at, whole, left)
