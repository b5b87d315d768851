#include "include/vectors.h"

// The mean of `area` integers, an odd number of them, rounded to nearest. `wrapped` is their sum
// modulo 2^32, and `rough` is near enough to the sum that it gives the mean to within a half.
INLINE vint rounded_mean(V(uint) wrapped, vfloat rough, int area, float inverse)
{
    const vint guess = TO(int, rough * inverse);
    const vint excess = AS(int, wrapped - AS(uint, guess) * (uint)area), half_area = area / 2;
    return guess - ((half_area - excess) >> 31) + ((half_area + excess) >> 31); // -1 if negative
}
