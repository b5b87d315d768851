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

// A GPU moves a vector as whole words, so its address must be aligned to its size, or to 16 bytes.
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
#define WORDS(T) CAT(CAT(WORDS_, N), CAT(_, CAT(MASK_, T)))
#define LOAD_VECTOR(T, p) AS(T, *(global const WORDS(T) *)(p))
#define STORE_VECTOR(T, v, p) (*(global WORDS(T) *)(p) = CAT(as_, WORDS(T))(v))
#define FOR_EACH_LANE(i) UNROLL for (int i = 0; i < N; ++i)
#else
#define LOAD_VECTOR(T, p) LOAD(T, N, p)
#define STORE_VECTOR(T, v, p) STORE(T, N, v, p)
#define FOR_EACH_LANE(i) NO_UNROLL for (int i = 0; i < N; ++i)
#endif

// read_T and write_T move a vector if it is `whole`. If not, they touch only the first `left`
// elements, need no alignment, and read zeros for the rest.
#define MOVES(T)                                                           \
    INLINE V(T) read_##T(global const T *p, bool whole, int left)          \
    {                                                                      \
        if (whole) return LOAD_VECTOR(T, p);                               \
        T lanes[N];                                                        \
        FOR_EACH_LANE(i) lanes[i] = i < left ? p[i] : 0;                   \
        return LOAD_PRIVATE(T, N, lanes);                                  \
    }                                                                      \
    INLINE void write_##T(V(T) v, global T *p, bool whole, int left)       \
    {                                                                      \
        if (whole) {                                                       \
            STORE_VECTOR(T, v, p);                                         \
            return;                                                        \
        }                                                                  \
        T lanes[N];                                                        \
        STORE_PRIVATE(T, N, v, lanes);                                     \
        FOR_EACH_LANE(i) if (i < left) p[i] = lanes[i];                    \
    }
MOVES(uchar) MOVES(char) MOVES(ushort) MOVES(short) MOVES(uint) MOVES(int) MOVES(float)
