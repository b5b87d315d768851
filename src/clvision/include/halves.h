// Vectors of N / 2 values, such as the U and V that two pixels share. N is 4 or 16.
#include "include/streams.h"

#define HALF_V(T) CAT(T, HALF_N)
#define HALF_TO(T, v) CONVERT(T, HALF_N, v)
DEFINE_MOVES(uchar, HALF_N)
#define READ_HALF(p, full, count) READ_AT(uchar, HALF_N, p, (full) && N > 4, (count) / 2)
#define WRITE_HALF(v, p, full, count) WRITE_AT(uchar, HALF_N, v, p, (full) && N > 4, (count) / 2)

// Each lane twice, and the lanes of two vectors in turn.
#if N == 16
#define TWICE(v) (v).s0011223344556677
#define ZIPPED(a, b) ((uchar16)(a, b)).s08192a3b4c5d6e7f
#else
#define TWICE(v) (v).s0011
#define ZIPPED(a, b) ((uchar4)(a, b)).s0213
#endif
