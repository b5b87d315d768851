// Moves between N pixels of interleaved channels, of type T, and one vector for each channel.
// `whole` and `left` are as in vectors.h, which must come first.

// One channel. For up to four, `channels` and `channel` must be constants.
INLINE V(T) read_channel(global const T *pixels, int channels, int channel, bool whole, int left)
{
    if (channels == 1) return READ_AT(T, N, pixels, whole, left);
    T mixed[4 * N], lanes[N];
    if (whole && channels <= 4) {
        UNROLL for (int k = 0; k < 4; ++k)
            if (k < channels) STORE_PRIVATE(T, N, LOAD_VECTOR(T, N, pixels + k * N), mixed + k * N);
        UNROLL for (int i = 0; i < N; ++i) lanes[i] = mixed[i * channels + channel];
    } else {
        UNROLL_ON_GPU for (int i = 0; i < N; ++i)
            lanes[i] = whole || i < left ? pixels[i * channels + channel] : 0;
    }
    return LOAD_PRIVATE(T, N, lanes);
}

// All channels. `channels` is a constant, from one to four.
INLINE void write_pixels(const V(T) *planes, global T *pixels, int channels, bool whole, int left)
{
    T apart[4 * N], lanes[N];
    UNROLL for (int k = 0; k < 4; ++k)
        if (k < channels) STORE_PRIVATE(T, N, planes[k], apart + k * N);
    UNROLL for (int k = 0; k < 4; ++k) {
        if (k >= channels) break;
        UNROLL for (int i = 0; i < N; ++i)
            lanes[i] = apart[(k * N + i) % channels * N + (k * N + i) / channels];
        WRITE_AT(T, N, LOAD_PRIVATE(T, N, lanes), pixels + k * N, whole, left * channels - k * N);
    }
}

INLINE uchar16 zipped(uchar8 a, uchar8 b) { return ((uchar16)(a, b)).s08192a3b4c5d6e7f; }
