// Arithmetic on N neighbours in a row at once. A GPU takes one, whatever N is.
#if GPU
#define WIDE(T) T
#define TO(T, v) ((T)(v))
#define LOAD_SOME(T, p, count) (*(p))
#define STORE_SOME(T, v, p, count) (*(p) = (v))
#else
#define WIDE(T) CAT(T, N)
#define TO(T, v) CONVERT(T, N, v)

// These move N elements, or the first `count` at the end of a row.
#define LOAD_SOME(T, p, count) CAT(load_some_, T)(p, count)
#define STORE_SOME(T, v, p, count) CAT(store_some_, T)(v, p, count)
#define PARTIAL_ACCESS(T)                                         \
    INLINE WIDE(T) load_some_##T(global const T *p, int count)    \
    {                                                             \
        if (count >= N) return LOAD(T, N, p);                     \
        T some[N] = {0};                                          \
        for (int i = 0; i < count; i++) some[i] = p[i];           \
        return LOAD_PRIVATE(T, N, some);                          \
    }                                                             \
    INLINE void store_some_##T(WIDE(T) v, global T *p, int count) \
    {                                                             \
        T some[N];                                                \
        if (count >= N) {                                         \
            STORE(T, N, v, p);                                    \
            return;                                               \
        }                                                         \
        STORE_PRIVATE(T, N, v, some);                             \
        for (int i = 0; i < count; i++) p[i] = some[i];           \
    }
PARTIAL_ACCESS(uchar) PARTIAL_ACCESS(short) PARTIAL_ACCESS(ushort) PARTIAL_ACCESS(float)
#endif

typedef WIDE(float) real;
typedef WIDE(int) whole;

// A NaN gives `low`.
#define CLAMP(v, low, high) MIN(MAX(v, low), high)

// The result is cut into tiles, one for each group. This gives its (column, row, image).
INLINE int3 tile_of_group(int across, int down)
{
    const uint group = get_group_id(0), band = group / across;
    return (int3)(group - band * across, band % down, band / down);
}
