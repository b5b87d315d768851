// DEFINE_SCAN(name, T) defines `V(T) name(V(T) v, int step)`: each lane plus those before it, in
// steps of a constant `step` lanes.
#include "include/vectors.h"

// A zero that the compiler cannot see through. To shift in plain zeros it picks AVX-512's `expand`,
// with which AMD's cores make each turn of a loop wait for the one before.
INLINE int opaque_zero(void)
{
    int zero = 0;
#if HAS_AVX2
    __asm__("" : "+r"(zero));
#endif
    return zero;
}

#define SHIFTED_LANE(i) lanes[N + i - reach]
#define DEFINE_SCAN(name, T)                                     \
    INLINE V(T) name(V(T) v, int step)                           \
    {                                                            \
        T lanes[2 * N];                                          \
        VSTORE_PRIVATE(T, (V(T))(opaque_zero()), lanes);         \
        UNROLL for (int reach = step; reach < N; reach *= 2) {   \
            VSTORE_PRIVATE(T, v, lanes + N);                     \
            v += FROM_LANES(T, SHIFTED_LANE);                    \
        }                                                        \
        return v;                                                \
    }
