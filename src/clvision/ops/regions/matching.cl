// Correlates an image with a template: by Fourier transforms down the columns, and directly along
// the rows. Each lane has a column, so nothing is transposed, and the cost grows only with the
// template's width.
//
// A block is `length` rows of complex numbers, each `pitch` real parts and then as many imaginary
// ones. Since the template is real, those carry two bands of the image, `step` rows apart.
#include "include/vectors.h"

#define REAL(block, row) ((block) + (long)(row) * 2 * pitch)
#define IMAGINARY(block, row) (REAL(block, row) + pitch)
#define MY_SHARE(i, count) for (int i = get_local_id(1); i < (count); i += get_local_size(1))
#if GPU
#define MEMORY_BARRIER() barrier(CLK_GLOBAL_MEM_FENCE)
#else
#define MEMORY_BARRIER()
#endif

typedef struct {
    vfloat re, im;
} Complex;

INLINE Complex turned(Complex z, float cosine, float sine)
{
    return (Complex){z.re * cosine - z.im * sine, z.im * cosine + z.re * sine};
}

// The spectrum's rows are in bit-reversed order, which the inverse expects. `turns` holds the first
// half of the circle in `length` steps.
INLINE void transform(global float *block, int length, int pitch, global const float2 *turns,
                      bool inverse)
{
    for (int stage = 1; stage < length; stage *= 2) {
        const int apart = inverse ? stage : length / 2 / stage, stride = length / 2 / apart;
        MEMORY_BARRIER();
        MY_SHARE(pair, length / 2) {
            const int within = pair & (apart - 1), i = 2 * pair - within, j = i + apart;
            const float2 turn = turns[within * stride];
            const Complex a = {VLOAD(float, REAL(block, i)), VLOAD(float, IMAGINARY(block, i))};
            Complex b = {VLOAD(float, REAL(block, j)), VLOAD(float, IMAGINARY(block, j))};
            if (inverse) b = turned(b, turn.x, turn.y);
            Complex gap = {a.re - b.re, a.im - b.im};
            if (!inverse) gap = turned(gap, turn.x, -turn.y);
            VSTORE(float, a.re + b.re, REAL(block, i));
            VSTORE(float, a.im + b.im, IMAGINARY(block, i));
            VSTORE(float, gap.re, REAL(block, j));
            VSTORE(float, gap.im, IMAGINARY(block, j));
        }
    }
}

// One channel of N pixels less its mean, and zeros beyond the image.
INLINE vfloat centred(global const T *channel, int height, int width, int y, int x, float mean)
{
    if (y >= height || x >= width) return 0;
    global const T *p = channel + (y * width + x) * CHANNELS;
#define PIXEL(i) p[i * CHANNELS]
#define PIXEL_OR_ZERO(i) x + i < width ? PIXEL(i) - mean : 0
    if (x + N <= width) return TO(float, FROM_LANES(T, PIXEL)) - mean;
    return FROM_LANES(float, PIXEL_OR_ZERO);
}

// Makes a block for each channel of each two bands.
kernel void forward(global const T *image, global const float *means, global float *spectra,
                    global const float2 *turns, int height, int width, int length, int step,
                    int pitch)
{
    const int x = get_global_id(0) * N, c = get_global_id(2) % CHANNELS;
    const int top = get_global_id(2) / CHANNELS * 2 * step;
    global float *block = REAL(spectra, get_global_id(2) * length) + x;
    MY_SHARE(y, length) {
        const vfloat upper = centred(image + c, height, width, top + y, x, means[c]);
        const vfloat lower = centred(image + c, height, width, top + step + y, x, means[c]);
        VSTORE(float, upper, REAL(block, y));
        VSTORE(float, lower, IMAGINARY(block, y));
    }
    transform(block, length, pitch, turns, false);
}

// Slides the template's row of one frequency, conjugated, along the image's. A work-item makes RUNS
// vectors that lie APART.
#define APART (GPU ? 32 : N)
kernel void multiply(global const float *restrict spectra, global const float *restrict pattern,
                     global float *restrict products, int length, int pitch, int pattern_pitch,
                     int taps)
{
    const int x = get_group_id(0) * RUNS * APART + get_local_id(0), row = get_global_id(1);
    if (row >= length) return;
    Complex sums[RUNS] = {0};
    for (int c = 0; c < CHANNELS; ++c) {
        global const float *p = REAL(spectra, (get_global_id(2) * CHANNELS + c) * length + row) + x;
        global const float *weights = pattern + (long)(c * length + row) * 2 * pattern_pitch;
        for (long t = 0; t < taps; ++t) {
            const float re = weights[t], im = weights[pattern_pitch + t];
            UNROLL for (int r = 0; r < RUNS; ++r) {
                const Complex z = {VLOAD(float, p + t + r * APART),
                                   VLOAD(float, p + t + r * APART + pitch)};
                sums[r].re += z.re * re, sums[r].im += z.im * re;
                sums[r].re += z.im * im, sums[r].im -= z.re * im;
            }
        }
    }
    global float *out = REAL(products, get_global_id(2) * length + row) + x;
    UNROLL for (int r = 0; r < RUNS; ++r) {
        VSTORE(float, sums[r].re, out + r * APART);
        VSTORE(float, sums[r].im, out + r * APART + pitch);
    }
}

// Leaves `length` times the correlation of each band in its first `step` rows.
kernel void backward(global float *products, global const float2 *turns, int length, int pitch)
{
    global float *block = REAL(products, get_global_id(2) * length) + get_global_id(0) * N;
    transform(block, length, pitch, turns, true);
}
