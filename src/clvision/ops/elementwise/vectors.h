// Vectors of N elements, N being 4, 8 or 16, and their moves from and to global memory.
#define V(T) CAT(T, N)
#define TO(T, v) CONVERT(T, N, v)
#define AS(T, v) CAT(as_, V(T))(v)

// The lanes of `yes` where a comparison holds, else those of `no`, as a V(T).
#define WHERE(T, holds, yes, no) (TO(CAT(MASK_, T), holds) ? (V(T))(yes) : (V(T))(no))
#define MASK_uchar char
#define MASK_char char
#define MASK_ushort short
#define MASK_short short
#define MASK_uint int
#define MASK_int int
#define MASK_float int
#define MASK_ulong long

// A V(int) as a V(T), each lane held to the range from `low` to `high`.
#define SATURATE(T, v, low, high) TO(T, at_most(at_least(v, low), high))
INLINE V(int) at_least(V(int) v, int low) { return MAX(v, (V(int))(low)); }
INLINE V(int) at_most(V(int) v, int high) { return MIN(v, (V(int))(high)); }

// A GPU moves a vector as whole words, so there its address must be a multiple of its size.
#if GPU
#define WORDS_4_char uint
#define WORDS_8_char uint2
#define WORDS_16_char uint4
#define WORDS_4_short uint2
#define WORDS_8_short uint4
#define WORDS_16_short uint8
#define WORDS_4_int uint4
#define WORDS_8_int uint8
#define WORDS_16_int uint16
#define WORDS_16_long ulong16
#define WORDS(T, n) CAT(CAT(WORDS_, n), CAT(_, CAT(MASK_, T)))
#define LOAD_VECTOR(T, n, p) CAT(as_, CAT(T, n))(*(global const WORDS(T, n) *)(p))
#define STORE_VECTOR(T, n, v, p) (*(global WORDS(T, n) *)(p) = CAT(as_, WORDS(T, n))(v))
#define UNROLL_ON_GPU UNROLL
#else
#define LOAD_VECTOR LOAD
#define STORE_VECTOR STORE
#define UNROLL_ON_GPU NO_UNROLL
#endif

// READ_AT and WRITE_AT move a vector of n elements if it is `whole`. If not, they need no alignment,
// touch only the first `left` elements, and read zeros for the rest. MOVES offers them for a type.
#define READ_AT(T, n, p, whole, left) CAT(read_, CAT(T, n))(p, whole, left)
#define WRITE_AT(T, n, v, p, whole, left) CAT(write_, CAT(T, n))(v, p, whole, left)
#define MOVES(T, n)                                                                        \
    INLINE CAT(T, n) CAT(read_, CAT(T, n))(global const T *p, bool whole, int left)        \
    {                                                                                      \
        if (whole) return LOAD_VECTOR(T, n, p);                                            \
        T lanes[n];                                                                        \
        UNROLL_ON_GPU for (int i = 0; i < n; ++i) lanes[i] = i < left ? p[i] : 0;          \
        return LOAD_PRIVATE(T, n, lanes);                                                  \
    }                                                                                      \
    INLINE void CAT(write_, CAT(T, n))(CAT(T, n) v, global T *p, bool whole, int left)     \
    {                                                                                      \
        T lanes[n];                                                                        \
        STORE_PRIVATE(T, n, v, lanes);                                                     \
        if (whole) STORE_VECTOR(T, n, v, p);                                               \
        else UNROLL_ON_GPU for (int i = 0; i < n; ++i) if (i < left) p[i] = lanes[i];      \
    }
MOVES(uchar, N) MOVES(char, N) MOVES(ushort, N) MOVES(short, N)
MOVES(uint, N) MOVES(int, N) MOVES(float, N)
