#include "ops/elementwise/form.h"

// Lists the indices of the elements that equal `*wanted`, or are NaN like it, in no fixed order.
kernel void positions(global const T *image, global const T *wanted, global int *indices,
                      global int *found, int capacity, int count)
{
    const V(T) value = *wanted;
    FOR_EACH_VECTOR(count) {
        const V(T) v = READ(T, image);
        const V(char) equal = TO(char, (v == value) | (v != v));
        if (!any(equal)) continue;
        char lanes[N];
        STORE_PRIVATE(char, N, equal, lanes);
        int here = 0;
        LANE_BY_LANE for (int i = 0; i < N; ++i) here += lanes[i] && i < left;
        int slot = atomic_add(found, here);
        LANE_BY_LANE for (int i = 0; i < N; ++i)
            if (lanes[i] && i < left && slot < capacity) indices[slot++] = at + i;
    }
}
