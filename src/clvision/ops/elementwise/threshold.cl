#include "ops/forms/elementwise.h"

kernel void threshold(global const T *image, global uchar *mask, T low, T high, uchar true_value,
                      uchar false_value, int count)
{
    FOR_EACH_VECTOR(count) {
        const V(T) v = READ(T, image);
        WRITE(uchar, WHERE(uchar, (v >= low) & (v <= high), true_value, false_value), mask);
    }
}
