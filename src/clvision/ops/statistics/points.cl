#include "include/counted.h"

// The x and y of each index into an image.
kernel void to_points(global const int *indices, global const Count *count, int capacity,
                      global int *points, int width)
{
    const int i = get_global_id(0);
    if (i < length_of(count, capacity))
        points[2 * i] = indices[i] % width, points[2 * i + 1] = indices[i] / width;
}
