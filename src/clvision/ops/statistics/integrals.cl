// The image is cut into bands of `rows`. The first two kernels find each column's sum above
// each band, and then the bands are independent. SUM is uint or ulong.
#define N 16
#include "include/scan.h"
#include "include/streams.h"
DEFINE_MOVES(ulong, N)

// Whether the vector at x can be moved whole: a GPU needs every row to be aligned.
#define FULL(x) (width - (x) >= N && (!GPU || width % N == 0))
#define READ(T, row, x) READ_AT(T, N, (row) + (x), FULL(x), width - (x))
#define WRITE(T, v, row, x) WRITE_AT(T, N, v, (row) + (x), FULL(x), width - (x))

kernel void sum_bands(global const uchar *image, global SUM *columns, int width, int height,
                      int rows)
{
    const uint x = get_global_id(0) * N, band = get_global_id(1);
    if (x >= width) return;
    V(uint) sum = 0;
    const uint end = min((band + 1) * rows, (uint)height);
    for (uint y = band * rows; y < end; ++y) sum += TO(uint, READ(uchar, image + y * width, x));
    WRITE(SUM, TO(SUM, sum), columns + band * width, x);
}

kernel void sum_above(global const SUM *restrict columns, global SUM *restrict above, int width,
                      int bands)
{
    const uint x = get_global_id(0) * (GPU ? 1 : N);
    if (x >= width) return;
#if GPU
    SUM sum = 0;
    _Pragma("unroll 16") for (int band = 0; band < bands; ++band) {
        above[band * width + x] = sum;
        sum += columns[band * width + x];
    }
#else
    V(SUM) sum = 0;
    for (int band = 0; band < bands; ++band) {
        WRITE(SUM, sum, above + band * width, x);
        sum += READ(SUM, columns + band * width, x);
    }
#endif
}

DEFINE_SCAN(scanned, SUM)

// The sum of `*carry` and what the group's earlier work-items have. `*carry` takes what all have.
INLINE SUM before_mine(SUM mine, SUM *carry, local SUM *shared)
{
    SUM up_to = mine, all = mine;
#if GPU
    const int me = get_local_id(0);
    for (int reach = 1; reach <= GROUP; reach *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        shared[me] = up_to;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me >= reach) up_to += shared[me - reach];
    }
    all = shared[GROUP - 1];
#endif
    *carry += all;
    return *carry - all + up_to - mine;
}

// A group has a band. Each row but its first is the row above plus its own running sum.
kernel GROUP_SIZE(GROUP, 1) void integrate(global const uchar *image, global const SUM *above,
                                           global SUM *result, int width, int height, int rows)
{
    local SUM shared[GROUP];
    const uint band = get_group_id(0), top = band * rows, end = min(top + rows, (uint)height);
    for (uint y = top; y < end; ++y) {
        global SUM *row = result + y * width;
        SUM carry = 0;
        for (long start = 0; start < width; start += GROUP * N) {
            const long x = start + get_local_id(0) * N;
            V(SUM) v = TO(SUM, READ(uchar, image + y * width, x)), last_row = 0;
            if (y == top) v += READ(SUM, above + band * width, x);
            else last_row = READ(SUM, row - width, x);
            v = scanned(v, 1);
            WRITE(SUM, v + last_row + before_mine(v.sf, &carry, shared), row, x);
        }
    }
}
