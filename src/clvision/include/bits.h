// Masks kept as bits, 32 pixels to a word. The first pixel is the lowest bit.
#include "include/avx2.h"

// The number of the lowest and of the highest bit that is set. One must be.
INLINE int first_bit(uint bits) { return 31 - clz(bits & -bits); }
INLINE int last_bit(uint bits) { return 31 - clz(bits); }

// The top bit of each of eight bytes.
INLINE uint top_bits(ulong bytes)
{
    return (bytes >> 7 & 0x0101010101010101) * 0x0102040810204080 >> 56;
}

// Which of `count` bytes, at most 32, share a bit with `mask`.
INLINE uint bytes_as_bits(global const uchar *bytes, int count, uchar mask)
{
    uint bits = 0;
    if (count < 32 || (GPU && (size_t)bytes % 16)) {
        for (int i = 0; i < MIN(count, 32); ++i) bits |= (uint)((bytes[i] & mask) != 0) << i;
        return bits;
    }
    UNROLL for (int i = 0; i < 32; i += 16) {
#if HAS_AVX2
        const char16 shares = (LOAD(uchar, 16, bytes + i) & mask) != (uchar)0;
        bits |= (uint)__builtin_ia32_pmovmskb128(shares) << i;
#else
        const ulong low_seven = 0x7f7f7f7f7f7f7f7f;
        global const uchar *p = bytes + i;
        ulong2 v = GPU ? *(global const ulong2 *)p : as_ulong2(LOAD(uchar, 16, p));
        v &= mask * 0x0101010101010101ul;
        v |= (v & low_seven) + low_seven; // a byte's top bit now says whether it is not 0
        bits |= (top_bits(v.x) | top_bits(v.y) << 8) << i;
#endif
    }
    return bits;
}
