// The loop of every elementwise kernel; elementwise.py launches it. For example:
//
//     kernel void brighten(global const uchar *image, global short *result, short by, int count)
//     {
//         FOR_EACH_VECTOR(count) WRITE(short, TO(short, READ(uchar, image)) + by, result);
//     }
//
// The loop's body works on vectors of N elements (vectors.h), from the element `at`. It is compiled
// twice: for `full` vectors, and for the last one, which has only `remaining` elements.
#include "include/streams.h"

// A work-item has one vector on a GPU, and a strip of them on a CPU. A kernel that moves its
// pointers must say whether they are still `aligned` for vectors.
#define FOR_EACH_VECTOR(count) FOR_EACH_VECTOR_IF_ALIGNED(count, true)
#if GPU
#define FOR_EACH_VECTOR_IF_ALIGNED(count, aligned)   \
    const uint at = get_global_id(0) * N;            \
    const int remaining = MIN((int)(count - at), N); \
    UNROLL for (int full = 1; full >= 0; --full)     \
        if (remaining > 0 && full == (remaining == N && (aligned)))
#else
#define FOR_EACH_VECTOR_IF_ALIGNED(count, aligned)       \
    size_t at = get_global_id(0) * STRIP;                \
    long remaining = MIN((long)STRIP, count - (long)at); \
    UNROLL for (int full = 1; full >= 0; --full)         \
        for (; full ? remaining >= N : remaining > 0; at += N, remaining -= N)
#endif

#define READ(T, array) READ_AT(T, N, (array) + at, full, remaining)
#define WRITE(T, v, array) WRITE_AT(T, N, v, (array) + at, full, remaining)
