// The vocabulary for vectors. A vector holds N neighbouring values, its lanes, so one piece of
// arithmetic serves a CPU, which works on whole registers, and a GPU, where N is usually 1.
//
// N is 1 on a GPU and LANES, the floats in a register, on a CPU. Before including this, a kernel
// may define CPU_N to fix it on CPUs alone, or N to fix it everywhere: 1, 4, 8 or 16. One that uses
// operators but no built-in function may also ask for 32 or 64, to fill a register with bytes, and
// gets 16 where those are not to be had.
//
//     V(T), vfloat, vint          N values of type T; a plain T if N is 1
//     TO(T, v)                    converts each lane, as a C cast does
//     AS(T, v)                    the same bits as another type of the same size
//     FROM_LANES(T, f)            the vector of f(0), f(1), ...; EACH_LANE(f) is that bare list
//     LANE_INDEX                  the vint 0, 1, 2, ...
//
//     VLOAD(T, p)                 N values in global memory; p need only be aligned for T
//     VSTORE(T, v, p)
//     VLOAD_PRIVATE(T, p)         likewise in private memory
//     VSTORE_PRIVATE(T, v, p)
//     VLOAD_FIRST(T, p, count)    only the first `count`, at least 1; the other lanes read as 0
//     VSTORE_FIRST(T, v, p, count)
//
//     ALL(mask), ANY(mask)        whether a comparison holds in all lanes, or in any
//     MINUS_ONE_IF(mask)          -1 where it holds and 0 elsewhere, in the comparison's own type
//     WHERE(T, mask, yes, no)     a choice between values of T, which may differ in size from the
//                                 values compared; otherwise ?: does
//     ABS(v)                      of a vfloat
//     CLAMP(v, low, high)         of three vectors; NaN gives `low`
//     SATURATE(T, v, low, high)   a vint clamped to two plain limits, as a V(T)
//     DEFINE_FOLD(name, T, join)  defines `T name(V(T))`, which joins all lanes, as by MIN or PLUS
//
// A comparison is -1 where true in a vector but 1 in a scalar, so give it only to &, |, ?: and the
// macros above. prelude.h has LOAD, STORE and CONVERT for lengths other than N.
#ifndef VECTORS_H
#define VECTORS_H
#include "include/avx2.h"

#ifndef N
#if GPU
#define N 1
#elif defined(CPU_N)
#define N CPU_N
#else
#define N LANES
#endif
#endif
#if N > 16 && !HAS_AVX2
#undef N
#define N 16
#endif

#if N == 1
#define V(T) T
#define TO(T, v) ((T)(v))
#define VLOAD(T, p) (*(global const T *)(p))
#define VSTORE(T, v, p) (*(global T *)(p) = (v))
#define VLOAD_PRIVATE(T, p) (*(p))
#define VSTORE_PRIVATE(T, v, p) (*(p) = (v))
#define VLOAD_FIRST(T, p, count) VLOAD(T, p)
#define VSTORE_FIRST(T, v, p, count) VSTORE(T, v, p)
#define ALL(mask) (mask)
#define ANY(mask) (mask)
#define MINUS_ONE_IF(mask) (-(mask))
#else
#define V(T) CAT(T, N)
#define TO(T, v) CONVERT(T, N, v)
#define VLOAD(T, p) LOAD(T, N, p)
#define VSTORE(T, v, p) STORE(T, N, v, p)
#define VLOAD_PRIVATE(T, p) LOAD_PRIVATE(T, N, p)
#define VSTORE_PRIVATE(T, v, p) STORE_PRIVATE(T, N, v, p)
#define VLOAD_FIRST(T, p, count) CAT(load_first_, T)(p, count)
#define VSTORE_FIRST(T, v, p, count) CAT(store_first_, T)(v, p, count)
#define ALL(mask) all(mask)
#define ANY(mask) any(mask)
#define MINUS_ONE_IF(mask) (mask)
#endif

#if N > 16
#define DEFINE_LONG_VECTORS(T)                                \
    typedef T T##32 __attribute__((ext_vector_type(32)));     \
    typedef T T##64 __attribute__((ext_vector_type(64)));     \
    typedef T##32 __attribute__((aligned(1))) loose_##T##32;  \
    typedef T##64 __attribute__((aligned(1))) loose_##T##64;
DEFINE_LONG_VECTORS(uchar) DEFINE_LONG_VECTORS(char) DEFINE_LONG_VECTORS(ushort)
DEFINE_LONG_VECTORS(short) DEFINE_LONG_VECTORS(uint) DEFINE_LONG_VECTORS(int)
DEFINE_LONG_VECTORS(float)
#define AS(T, v) __builtin_astype(v, V(T))
#else
#define AS(T, v) CAT(as_, V(T))(v)
#endif

typedef V(float) vfloat;
typedef V(int) vint;

#define EACH_LANE(f) CAT(LANES_, N)(f)
#define LANES_1(f) f(0)
#define LANES_4(f) f(0), f(1), f(2), f(3)
#define LANES_8(f) LANES_4(f), f(4), f(5), f(6), f(7)
#define LANES_16(f) LANES_8(f), f(8), f(9), f(10), f(11), f(12), f(13), f(14), f(15)
#define FROM_LANES(T, f) ((V(T))(EACH_LANE(f)))
#define LANE_INDEX FROM_LANES(int, (int))

#if N > 1
#define DEFINE_PARTIAL_MOVES(T)                                 \
    INLINE V(T) load_first_##T(global const T *p, int count)    \
    {                                                           \
        if (count >= N) return VLOAD(T, p);                     \
        T lanes[N] = {0};                                       \
        for (int i = 0; i < count; i++) lanes[i] = p[i];        \
        return VLOAD_PRIVATE(T, lanes);                         \
    }                                                           \
    INLINE void store_first_##T(V(T) v, global T *p, int count) \
    {                                                           \
        T lanes[N];                                             \
        if (count >= N) {                                       \
            VSTORE(T, v, p);                                    \
            return;                                             \
        }                                                       \
        VSTORE_PRIVATE(T, v, lanes);                            \
        for (int i = 0; i < count; i++) p[i] = lanes[i];        \
    }
DEFINE_PARTIAL_MOVES(uchar) DEFINE_PARTIAL_MOVES(short) DEFINE_PARTIAL_MOVES(ushort)
DEFINE_PARTIAL_MOVES(int) DEFINE_PARTIAL_MOVES(uint) DEFINE_PARTIAL_MOVES(float)
#endif

// MASK_TYPE(T) is the signed integer of T's size, which a comparison of two V(T) is made of.
#define WHERE(T, mask, yes, no) (TO(MASK_TYPE(T), mask) ? (V(T))(yes) : (V(T))(no))
#define MASK_TYPE(T) CAT(MASK_TYPE_, T)
#define MASK_TYPE_uchar char
#define MASK_TYPE_char char
#define MASK_TYPE_ushort short
#define MASK_TYPE_short short
#define MASK_TYPE_uint int
#define MASK_TYPE_int int
#define MASK_TYPE_float int
#define MASK_TYPE_ulong long
#define MASK_TYPE_long long
#define MASK_TYPE_double long

#if GPU
#define ABS(v) fabs(v)
#else
#define ABS(v) AS(float, AS(int, v) & 0x7fffffff)
#endif
#define CLAMP(v, low, high) MIN(MAX(v, low), high)
#define SATURATE(T, v, low, high) TO(T, at_most(at_least(v, low), high))
INLINE vint at_least(vint v, int low) { return MAX(v, (vint)(low)); }
INLINE vint at_most(vint v, int high) { return MIN(v, (vint)(high)); }

#define HALF_N CAT(HALF_OF_, N)
#define HALF_OF_4 2
#define HALF_OF_8 4
#define HALF_OF_16 8
#define HALF_OF_32 16
#define HALF_OF_64 32

#define PLUS(a, b) ((a) + (b))
#if N == 1
#define DEFINE_FOLD(name, T, join) INLINE T name(T v) { return v; }
#else
#define FOLD_STEP(name, T, join, n, half_n) \
    INLINE T name##n(CAT(T, n) v) { return name##half_n(join(v.lo, v.hi)); }
#if N == 64
#define FOLD_LONG(name, T, join) FOLD_STEP(name, T, join, 32, 16)
#else
#define FOLD_LONG(name, T, join)
#endif
#define DEFINE_FOLD(name, T, join)                                 \
    INLINE T name##2(CAT(T, 2) v) { return join(v.lo, v.hi); }     \
    FOLD_STEP(name, T, join, 4, 2) FOLD_STEP(name, T, join, 8, 4)  \
    FOLD_STEP(name, T, join, 16, 8) FOLD_LONG(name, T, join)       \
    INLINE T name(V(T) v) { return CAT(name, HALF_N)(join(v.lo, v.hi)); }
#endif
#endif
