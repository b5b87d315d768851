#include "ops/elementwise/form.h"
#include "ops/elementwise/pixels.h"

#ifdef CHANNEL
// Takes CHANNEL of CHANNELS interleaved ones that begin at `start`, or if CHANNELS is 0, the first of
// `many`.
kernel void extract(global const T *image, global T *result, int start, int many, int count)
{
    const int channels = CHANNELS ? CHANNELS : MAX(many, 5);
    FOR_EACH_VECTOR_IF_ALIGNED(count, !CHANNELS || start % N == 0)
        WRITE(T, read_channel(image + start + at * channels, channels, CHANNEL, whole, left), result);
}
#else
#ifdef LUMA // the place of Y in a 4:2:2 pixel, whose other byte is U or V in turn
MOVES(uchar, 8)
#define HALF(plane) READ_AT(uchar, 8, (plane) + at / 2, whole, left / 2)
#endif

// Interleaves the first CHANNELS of four arrays, into the result from `start`.
kernel void combine(global const T *a, global const T *b, global const T *c, global const T *d,
                    global T *result, int start, int count)
{
    FOR_EACH_VECTOR_IF_ALIGNED(count, start % N == 0) {
#ifdef LUMA
        V(T) planes[2];
        planes[LUMA] = READ(T, a);
        planes[1 - LUMA] = zipped(HALF(b), HALF(c));
#else
        V(T) planes[4] = {READ(T, a)};
        if (CHANNELS > 1) planes[1] = READ(T, b);
        if (CHANNELS > 2) planes[2] = READ(T, c);
        if (CHANNELS > 3) planes[3] = READ(T, d);
#endif
        write_pixels(planes, result + start + at * CHANNELS, CHANNELS, whole, left);
    }
}
#endif
