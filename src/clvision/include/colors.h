// Moves between N pixels of up to four interleaved values of type T and a vint for each channel,
// for kernels that compute in 32 bits. Arguments are as in pixels.h, and values must fit a T.
#include "include/pixels.h"

#if HAS_AVX2 && N == 16 // three bytes become a word by far fewer shuffles than three planes take
#define BY_WORDS(channels, full) (sizeof(T) == 1 && (channels) == 3 && (full))
#define SHUFFLED(v, order) (vint)(SHUFFLE_32((v).lo, order), SHUFFLE_32((v).hi, order))
#define TWICE_OVER(a, b, c, d) (int8)(a, b, c, d, a, b, c, d)
#endif

INLINE void read_ints(global const T *pixels, int channels, bool full, int count, vint *planes)
{
#ifdef BY_WORDS
    if (BY_WORDS(channels, full)) {
        NEXT_PAGE(pixels);
        const vint packed = (vint)(LOAD(int, 8, pixels), LOAD(int, 4, pixels + 32), (int4)0);
        const vint spread = packed.s0122345567889abb;
        const vint words = SHUFFLED(spread, TWICE_OVER(0x020100, 0x050403, 0x080706, 0x0b0a09));
        UNROLL for (int c = 0; c < 3; ++c) planes[c] = words >> 8 * c & 255;
        return;
    }
#endif
    UNROLL for (int c = 0; c < 4; ++c)
        if (c < channels) planes[c] = TO(int, read_channel(pixels, channels, c, full, count));
}

INLINE void write_ints(const vint *planes, global T *pixels, int channels, bool full, int count)
{
#ifdef BY_WORDS
    if (BY_WORDS(channels, full)) {
        NEXT_PAGE(pixels);
        const vint words = planes[0] | planes[1] << 8 | planes[2] << 16;
        const vint packed = SHUFFLED(words, TWICE_OVER(0x04020100, 0x09080605, 0x0e0d0c0a, 0));
        STORE(int, 8, packed.s01245689, pixels);
        STORE(int, 4, packed.sacde, pixels + 32);
        return;
    }
#endif
    V(T) narrow[4];
    UNROLL for (int c = 0; c < 4; ++c) if (c < channels) narrow[c] = TO(T, planes[c]);
    write_pixels(narrow, pixels, channels, full, count);
}
