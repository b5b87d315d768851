#include "include/counted.h"
#include "ops/forms/elementwise.h"

// Lists the indices of the elements that equal `*wanted`, or are NaN like it, in no fixed order.
kernel void positions(global const T *image, global const T *wanted, global int *indices,
                      global Count *found, int capacity, int count)
{
    const V(T) value = *wanted;
    FOR_EACH_VECTOR(count) {
        const V(T) v = READ(T, image);
        const V(char) equal = TO(char, (v == value) | (v != v));
        if (!any(equal)) continue;
        char lanes[N];
        VSTORE_PRIVATE(char, equal, lanes);
        int here = 0;
        LANE_BY_LANE for (int i = 0; i < N; ++i) here += lanes[i] && i < remaining;
        int slot = append(found, capacity, here);
        LANE_BY_LANE for (int i = 0; i < N; ++i)
            if (lanes[i] && i < remaining && slot >= 0) indices[slot++] = at + i;
    }
}
