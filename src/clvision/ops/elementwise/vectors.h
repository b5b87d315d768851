// Vectors of N elements, N being 4, 8, 16 or 32, and their moves from and to global memory.
#if !GPU && defined(__AVX2__)
#define X86 1
#else
#define X86 0
#endif

// A kernel that needs no built-in function may ask for 32 elements, to fill a register with bytes.
#if N == 32 && X86
#define WIDE(T)                                           \
    typedef T T##32 __attribute__((ext_vector_type(32))); \
    typedef T##32 __attribute__((aligned(1))) loose_##T##32;
WIDE(uchar) WIDE(char) WIDE(ushort) WIDE(short) WIDE(uint) WIDE(int) WIDE(float)
#define AS(T, v) __builtin_astype(v, V(T))
#else
#define AS(T, v) CAT(as_, V(T))(v)
#if N == 32
#undef N
#define N 16
#endif
#endif
#define V(T) CAT(T, N)
#define TO(T, v) CONVERT(T, N, v)
#define HALF_N CAT(HALF_OF_, N)
#define HALF_OF_4 2
#define HALF_OF_8 4
#define HALF_OF_16 8
#define HALF_OF_32 16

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

// LOAD_VECTOR and STORE_VECTOR move a whole vector of n elements. MOVES offers them for a type.
#if GPU
// The address must be a multiple of the vector's size. Narrow lanes are packed by shifts: given a
// mere as_uint4, NVIDIA's compiler splits the access in four.
#define LOAD_VECTOR(T, n, p) CAT(load_, CAT(T, n))(p)
#define STORE_VECTOR(T, n, v, p) CAT(store_, CAT(T, n))(v, p)
#define SHIFT(T, lane) ((lane) * sizeof(T) % 4 * 8)
#define WORD(T, words, lane) ((uint *)&(words))[(lane) * sizeof(T) / 4]
#define WHOLE_MOVES(T, n, Words)                                                                 \
    INLINE CAT(T, n) CAT(load_, CAT(T, n))(global const T *p)                                    \
    {                                                                                            \
        if (sizeof(T) >= 4) return *(global const CAT(T, n) *)p;                                 \
        const Words words = *(global const Words *)p;                                            \
        T lanes[n];                                                                              \
        UNROLL for (int i = 0; i < n; ++i) lanes[i] = WORD(T, words, i) >> SHIFT(T, i);          \
        return LOAD_PRIVATE(T, n, lanes);                                                        \
    }                                                                                            \
    INLINE void CAT(store_, CAT(T, n))(CAT(T, n) v, global T *p)                                 \
    {                                                                                            \
        if (sizeof(T) >= 4) {                                                                    \
            *(global CAT(T, n) *)p = v;                                                          \
            return;                                                                              \
        }                                                                                        \
        Words words = 0;                                                                         \
        UNROLL for (int i = 0; i < n; ++i)                                                       \
            WORD(T, words, i) |= ((uint)((T *)&v)[i] & (sizeof(T) > 1 ? 0xffff : 0xff))          \
                                 << SHIFT(T, i);                                                 \
        *(global Words *)p = words;                                                              \
    }
#define LANE_BY_LANE _Pragma("unroll 4") // any more, and this rare path claims the most registers
#else
#define NEXT_PAGE(p) PREFETCH((size_t)(p) + 4096)
#define LOAD_VECTOR(T, n, p) (NEXT_PAGE(p), LOAD(T, n, p))
#define STORE_VECTOR(T, n, v, p) (NEXT_PAGE(p), STORE(T, n, v, p))
#define WHOLE_MOVES(T, n, Words)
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
#define WORDS_16_long uint16 // these two only have to compile: long lanes are not packed,
#define WORDS_2_char uint    // and two bytes are never moved whole

// READ_AT and WRITE_AT move a vector if it is `whole`. If not, they need no alignment, touch only
// the first `left` elements, and read zeros for the rest.
#define READ_AT(T, n, p, whole, left) CAT(read_, CAT(T, n))(p, whole, left)
#define WRITE_AT(T, n, v, p, whole, left) CAT(write_, CAT(T, n))(v, p, whole, left)
#define MOVES(T, n)                                                                              \
    WHOLE_MOVES(T, n, CAT(CAT(WORDS_, n), CAT(_, CAT(MASK_, T))))                                \
    INLINE CAT(T, n) CAT(read_, CAT(T, n))(global const T *p, bool whole, int left)              \
    {                                                                                            \
        if (whole) return LOAD_VECTOR(T, n, p);                                                  \
        T lanes[n];                                                                              \
        LANE_BY_LANE for (int i = 0; i < n; ++i) lanes[i] = i < left ? p[i] : 0;                 \
        return LOAD_PRIVATE(T, n, lanes);                                                        \
    }                                                                                            \
    INLINE void CAT(write_, CAT(T, n))(CAT(T, n) v, global T *p, bool whole, int left)           \
    {                                                                                            \
        if (whole) {                                                                             \
            STORE_VECTOR(T, n, v, p);                                                            \
            return;                                                                              \
        }                                                                                        \
        T lanes[n];                                                                              \
        STORE_PRIVATE(T, n, v, lanes);                                                           \
        LANE_BY_LANE for (int i = 0; i < n; ++i) if (i < left) p[i] = lanes[i];                  \
    }
MOVES(uchar, N) MOVES(char, N) MOVES(ushort, N) MOVES(short, N)
MOVES(uint, N) MOVES(int, N) MOVES(float, N)
