#include "include/counted.h"

kernel void add(global const int *a, global int *sum, int n, int amount)
{
    const int i = get_global_id(0);
    if (i < n) sum[i] = a[i] + amount;
}

kernel void positives(global const int *a, int n, global uint *found, global Count *count,
                      int capacity)
{
    const int i = get_global_id(0);
    if (i >= n || a[i] <= 0) return;
    const int at = append(count, capacity, 1);
    if (at >= 0) found[at] = a[i];
}

kernel void halve(global int *a, global int *again, int n)
{
    const int i = get_global_id(0);
    if (i >= n || a[i] % 2 || !a[i]) return;
    a[i] /= 2;
    atomic_or(again, 1);
}
