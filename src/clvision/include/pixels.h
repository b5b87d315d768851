// Moves between N pixels of interleaved channels, of type T, and one vector for each channel.
// `full` and `count` are as in streams.h. This may be included again with another T, since the
// functions' own names end in it.
#include "include/streams.h"

#define transposed CAT(transposed_, T)
#define read_channel CAT(read_channel_, T)
#define write_pixels CAT(write_pixels_, T)

// From up to four vectors, the one whose lane i is element `first + i` of a transposition: they are
// read as `rows` rows of `columns`, and gone through column by column. All three are constants.
INLINE V(T) transposed(const V(T) *vectors, int rows, int columns, int first)
{
    T all[4 * N], lanes[N];
    UNROLL for (int k = 0; k < 4; ++k)
        if (k * N < rows * columns) VSTORE_PRIVATE(T, vectors[k], all + k * N);
#define SOURCE(i) ((first + (i)) % rows * columns + (first + (i)) / rows)
#if HAS_AVX2 && N == 16 // left to itself, the compiler makes several times as many byte shuffles
    if (sizeof(T) == 1) {
        char16 bytes = 0;
        UNROLL for (int k = 0; k < 4; ++k) {
            char16 order;
            UNROLL for (int i = 0; i < N; ++i) order[i] = SOURCE(i) / N == k ? SOURCE(i) % N : -1;
            if (k * N < rows * columns) bytes |= SHUFFLE_16(TO(char, vectors[k]), order);
        }
        return TO(T, bytes);
    }
#endif
    UNROLL for (int i = 0; i < N; ++i) lanes[i] = all[SOURCE(i)];
    return VLOAD_PRIVATE(T, lanes);
}

// One channel. For up to four, `channels` and `channel` must be constants.
INLINE V(T) read_channel(global const T *pixels, int channels, int channel, bool full, int count)
{
    if (channels == 1) return READ_AT(T, N, pixels, full, count);
    if (full && channels <= 4) {
        V(T) mixed[4];
        UNROLL for (int k = 0; k < 4; ++k)
            if (k < channels) mixed[k] = LOAD_VECTOR(T, N, pixels + k * N);
        return transposed(mixed, N, channels, channel * N);
    }
    T lanes[N];
    LANE_BY_LANE for (int i = 0; i < N; ++i)
        lanes[i] = full || i < count ? pixels[i * channels + channel] : 0;
    return VLOAD_PRIVATE(T, lanes);
}

// All channels. `channels` is a constant, from one to four.
INLINE void write_pixels(const V(T) *planes, global T *pixels, int channels, bool full, int count)
{
    if (full && channels == 4 && sizeof(T) == 1) { // a pixel is a word
        V(uint) words = 0;
        UNROLL for (int k = 0; k < 4; ++k) words |= TO(uint, planes[k]) << 8 * k;
        STORE_VECTOR(uint, N, words, (global uint *)pixels);
        return;
    }
    UNROLL for (int k = 0; k < 4; ++k)
        if (k < channels)
            WRITE_AT(T, N, transposed(planes, channels, N, k * N), pixels + k * N, full,
                     count * channels - k * N);
}
