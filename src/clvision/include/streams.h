// Moves for a kernel that streams through its arrays from start to end. On a GPU they are as wide
// as the memory allows, and on a CPU they ask for the next page early. N is at least 4.
//
//     LOAD_VECTOR(T, n, p)                 n values; on a GPU, p must be a multiple of their size
//     STORE_VECTOR(T, n, v, p)
//     READ_AT(T, n, p, full, count)        the same if `full`. If not, they need no alignment,
//     WRITE_AT(T, n, v, p, full, count)    touch only `count` values, and read zeros for the rest
//
// They exist for n = N and types of up to 32 bits. DEFINE_MOVES(T, n) adds others.
#ifndef STREAMS_H
#define STREAMS_H
#include "include/vectors.h"

#if GPU
// Narrow lanes are packed by shifts: given a mere as_uint4, NVIDIA's compiler splits the access.
#define LOAD_VECTOR(T, n, p) CAT(load_, CAT(T, n))(p)
#define STORE_VECTOR(T, n, v, p) CAT(store_, CAT(T, n))(v, p)
#define LANE_SHIFT(T, lane) ((lane) * sizeof(T) % 4 * 8)
#define LANE_WORD(T, words, lane) ((uint *)&(words))[(lane) * sizeof(T) / 4]
#define FULL_MOVES(T, n, Words)                                                                   \
    INLINE CAT(T, n) CAT(load_, CAT(T, n))(global const T *p)                                     \
    {                                                                                             \
        if (sizeof(T) >= 4) return *(global const CAT(T, n) *)p;                                  \
        const Words words = *(global const Words *)p;                                             \
        T lanes[n];                                                                               \
        UNROLL for (int i = 0; i < n; ++i) lanes[i] = LANE_WORD(T, words, i) >> LANE_SHIFT(T, i); \
        return LOAD_PRIVATE(T, n, lanes);                                                         \
    }                                                                                             \
    INLINE void CAT(store_, CAT(T, n))(CAT(T, n) v, global T *p)                                  \
    {                                                                                             \
        if (sizeof(T) >= 4) {                                                                     \
            *(global CAT(T, n) *)p = v;                                                           \
            return;                                                                               \
        }                                                                                         \
        Words words = 0;                                                                          \
        UNROLL for (int i = 0; i < n; ++i)                                                        \
            LANE_WORD(T, words, i) |= ((uint)((T *)&v)[i] & (sizeof(T) > 1 ? 0xffff : 0xff))      \
                                      << LANE_SHIFT(T, i);                                        \
        *(global Words *)p = words;                                                               \
    }
#define LANE_BY_LANE _Pragma("unroll 4") // any more, and this rare path claims the most registers
#else
#define NEXT_PAGE(p) PREFETCH((size_t)(p) + 4096)
#define LOAD_VECTOR(T, n, p) (NEXT_PAGE(p), LOAD(T, n, p))
#define STORE_VECTOR(T, n, v, p) (NEXT_PAGE(p), STORE(T, n, v, p))
#define FULL_MOVES(T, n, Words)
#define LANE_BY_LANE NO_UNROLL
#endif
#define WORDS_4_char uint
#define WORDS_8_char uint2
#define WORDS_16_char uint4
#define WORDS_4_short uint2
#define WORDS_8_short uint4
#define WORDS_16_short uint8
#define WORDS_4_int uint4
#define WORDS_8_int uint8
#define WORDS_16_int uint16
#define WORDS_4_long uint16  // these only have to compile: long lanes are not packed,
#define WORDS_8_long uint16  // and two bytes are never moved whole
#define WORDS_16_long uint16
#define WORDS_2_char uint

#define READ_AT(T, n, p, full, count) CAT(read_, CAT(T, n))(p, full, count)
#define WRITE_AT(T, n, v, p, full, count) CAT(write_, CAT(T, n))(v, p, full, count)
#define DEFINE_MOVES(T, n)                                                             \
    FULL_MOVES(T, n, CAT(CAT(WORDS_, n), CAT(_, MASK_TYPE(T))))                        \
    INLINE CAT(T, n) CAT(read_, CAT(T, n))(global const T *p, bool full, int count)    \
    {                                                                                  \
        if (full) return LOAD_VECTOR(T, n, p);                                         \
        T lanes[n];                                                                    \
        LANE_BY_LANE for (int i = 0; i < n; ++i) lanes[i] = i < count ? p[i] : 0;      \
        return LOAD_PRIVATE(T, n, lanes);                                              \
    }                                                                                  \
    INLINE void CAT(write_, CAT(T, n))(CAT(T, n) v, global T *p, bool full, int count) \
    {                                                                                  \
        if (full) {                                                                    \
            STORE_VECTOR(T, n, v, p);                                                  \
            return;                                                                    \
        }                                                                              \
        T lanes[n];                                                                    \
        STORE_PRIVATE(T, n, v, lanes);                                                 \
        LANE_BY_LANE for (int i = 0; i < n; ++i) if (i < count) p[i] = lanes[i];       \
    }
DEFINE_MOVES(uchar, N) DEFINE_MOVES(char, N) DEFINE_MOVES(ushort, N) DEFINE_MOVES(short, N)
DEFINE_MOVES(uint, N) DEFINE_MOVES(int, N) DEFINE_MOVES(float, N)
#endif
