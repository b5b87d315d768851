#include "include/doubles.h"

kernel void arithmetic(global const ulong *a, global const ulong *b, global ulong *sums,
                       global ulong *products, global float *floats, global int *truncated, int n)
{
    const int i = get_global_id(0);
    if (i >= n) return;
    const wide x = WIDE_FROM_BITS(a[i]), y = WIDE_FROM_BITS(b[i]);
    sums[i] = WIDE_BITS(wide_sum(x, y));
    products[i] = WIDE_BITS(wide_product(x, WIDE_FROM_FLOAT(WIDE_TO_FLOAT(y))));
    floats[i] = WIDE_TO_FLOAT(x);
    truncated[i] = WIDE_TRUNCATED(x);
}
