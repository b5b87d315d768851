// Vectors of N / 2 values, such as the U and V that two pixels share. N is 4, or at least 16.
#include "include/streams.h"

#define HALF_V(T) CAT(T, HALF_N)
#define HALF_TO(T, v) CONVERT(T, HALF_N, v)
#if N > 16
#define AS_HALF_V(T, v) __builtin_astype(v, HALF_V(T))
#else
#define AS_HALF_V(T, v) CAT(as_, HALF_V(T))(v)
#endif
DEFINE_MOVES(uchar, HALF_N)
#define READ_HALF(p, full, count) READ_AT(uchar, HALF_N, p, (full) && N > 4, (count) / 2)
#define WRITE_HALF(v, p, full, count) WRITE_AT(uchar, HALF_N, v, p, (full) && N > 4, (count) / 2)

// Each lane twice, and the lanes of two vectors in turn.
#if N > 16
#define TWICE(v) __builtin_shufflevector(v, v, CAT(PAIRS_, N)(0))
#define ZIPPED(a, b) __builtin_shufflevector(a, b, CAT(PAIRS_, N)(HALF_N))
#define PAIRS_8(i, gap) i, i + gap, i + 1, i + 1 + gap, i + 2, i + 2 + gap, i + 3, i + 3 + gap
#define PAIRS_16(i, gap) PAIRS_8(i, gap), PAIRS_8(i + 4, gap)
#define PAIRS_32(gap) PAIRS_16(0, gap), PAIRS_16(8, gap)
#define PAIRS_64(gap) PAIRS_32(gap), PAIRS_16(16, gap), PAIRS_16(24, gap)
#elif N == 16
#define TWICE(v) (v).s0011223344556677
#define ZIPPED(a, b) ((uchar16)(a, b)).s08192a3b4c5d6e7f
#else
#define TWICE(v) (v).s0011
#define ZIPPED(a, b) ((uchar4)(a, b)).s0213
#endif
