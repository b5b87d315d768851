#include "include/counted.h"

enum { FLOAT32, FLOAT64, INT32, INT64 };

// From the bits, since a device need not have doubles. NaN becomes infinite.
INLINE float from_double(long bits)
{
    const long mantissa = bits & (1L << 52) - 1 | 1L << 52;
    return ldexp((float)(bits < 0 ? -mantissa : mantissa), (int)(bits >> 52 & 0x7ff) - 1075);
}

kernel void to_float(global const void *values, global const Count *count, int capacity,
                     global float *floats, int kind)
{
    const int i = get_global_id(0);
    if (i / 2 >= length_of(count, capacity)) return;
    if (kind == FLOAT32) floats[i] = ((global const float *)values)[i];
    if (kind == FLOAT64) floats[i] = from_double(((global const long *)values)[i]);
    if (kind == INT32) floats[i] = ((global const int *)values)[i];
    if (kind == INT64) floats[i] = ((global const long *)values)[i];
}
