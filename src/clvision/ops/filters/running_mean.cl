// The mean of a box of integers from running sums, at a cost that does not grow with the box. Going
// down a band of rows, each column's sum gains one pixel and loses another.
#define CPU_N 16
#include "include/border.h"
#include "include/scan.h"
#include "box.h"

#define PARAMETERS                                                                             \
    global const T *restrict image, int height, int width, int channels, int ry, int rx,       \
        int border, int fill, int band

#if GPU
// A group has one channel of GROUP * RUN columns, its halo included. For reading and writing they
// are dealt out in turn, and for adding along the row a work-item has RUN neighbours.
#define EACH_COLUMN UNROLL for (int k = 0; k < RUN; ++k)

INLINE int pixel_at(global const T *image, int row, int pitch, int column, int fill)
{
    return (row | column) < 0 ? fill : image[row * pitch + column];
}

// For a tall box: each column's sum over `band` rows, for bands that begin `ry` above the image.
kernel void sum_bands(PARAMETERS, global int *restrict band_sums)
{
    const int x = get_global_id(0), pitch = width * channels, top = get_global_id(1) * band - ry;
    if (x >= pitch) return;
    image += get_global_id(2) * height * pitch;
    int sum = 0;
    _Pragma("unroll 16") for (int y = top; y < top + band; ++y)
        sum += pixel_at(image, border_index(y, height, border), pitch, x, fill);
    band_sums[(get_global_id(2) * get_global_size(1) + get_global_id(1)) * pitch + x] = sum;
}

// The box's first `whole_bands` bands of rows come from `band_sums`, which has `bands` to an image.
// Multiplying by `inverse` and dropping 32 + `shift` bits divides by the area.
kernel GROUP_SIZE(GROUP, 1) void running_mean(PARAMETERS, global T *restrict result,
                                              global const int *restrict band_sums, int bands,
                                              int whole_bands, uint inverse, int shift)
{
    local uint line[GROUP * RUN + 1], totals[2][2 * GROUP];
    const int me = get_local_id(0), pitch = width * channels, tile = GROUP * RUN - 2 * rx;
    const int left = (uint)get_group_id(0) / channels * tile, count = MIN(tile, width - left);
    const int channel = (uint)get_group_id(0) % channels, top = get_global_id(1) * band;
    const int area = (2 * ry + 1) * (2 * rx + 1), bias = (T)-1 < 0 ? 32768 : 0;
    image += get_global_id(2) * height * pitch + channel;
    result += get_global_id(2) * height * pitch + (left + me) * channels + channel;
    band_sums += (get_global_id(2) * bands + get_global_id(1)) * pitch + channel;
    totals[0][me] = totals[1][me] = line[0] = 0;

    int columns[RUN], sums[RUN];
    bool all_inside = true;
    EACH_COLUMN {
        const int x = MIN(left - rx + k * GROUP + me, width + rx);
        columns[k] = border_index(x, width, border) * channels, sums[k] = 0;
        all_inside &= columns[k] >= 0;
    }
#define ADD_ROW(y, sign)                                                               \
    {                                                                                  \
        const int row = border_index(y, height, border);                               \
        global const T *pixels = image + MAX(row, 0) * pitch;                          \
        if (all_inside && row >= 0) EACH_COLUMN sums[k] sign pixels[(uint)columns[k]]; \
        else EACH_COLUMN sums[k] sign pixel_at(image, row, pitch, columns[k], fill);   \
    }
    for (int b = 0; b < whole_bands; ++b)
        EACH_COLUMN sums[k] += columns[k] < 0 ? band * fill : band_sums[b * pitch + columns[k]];
    for (int y = top - ry + whole_bands * band; y <= top + ry; ++y) ADD_ROW(y, +=)

    for (int y = top; y < MIN(top + band, height); ++y) {
        barrier(CLK_LOCAL_MEM_FENCE);
        EACH_COLUMN line[1 + k * GROUP + me] = sums[k];
        ADD_ROW(y + ry + 1, +=)
        ADD_ROW(y - ry, -=)
        barrier(CLK_LOCAL_MEM_FENCE);

        // The line becomes its own running sum, modulo 2^32.
        uint running[RUN], mine = 0;
        EACH_COLUMN running[k] = mine += line[1 + me * RUN + k];
        uint up_to = mine;
        UNROLL for (int reach = 1, side = 0; reach < GROUP; reach *= 4, side ^= 1) {
            local uint *total = totals[side] + GROUP + me;
            *total = up_to;
            barrier(CLK_LOCAL_MEM_FENCE);
            up_to += total[-reach] + total[-2 * reach] + total[-3 * reach];
        }
        EACH_COLUMN line[1 + me * RUN + k] = running[k] + (up_to - mine);
        barrier(CLK_LOCAL_MEM_FENCE);

        EACH_COLUMN if (k * GROUP + me < count) {
            local const uint *before = line + k * GROUP + me;
            const uint sum = before[2 * rx + 1] - before[0] + (area / 2 + bias * area);
            result[y * pitch + k * GROUP * channels] = (mul_hi(sum, inverse) >> shift) - bias;
        }
    }
}

#else

// Adds one row of the image to the columns' sums, and takes another off. Row -1 is all `fill`.
INLINE void slide(global int *sums, global const T *image, int pitch, int gained, int lost,
                  int fill, bool loses)
{
    global const T *in = image + MAX(gained, 0) * pitch, *out = image + MAX(lost, 0) * pitch;
    const int in_mask = -(gained >= 0), out_mask = -(lost >= 0 && loses);
    const int fills = (gained < 0 ? fill : 0) - (lost < 0 && loses ? fill : 0);
    long x = 0;
    for (; x + N <= pitch; x += N) {
        PREFETCH(in + pitch + x);
        const vint change =
            (TO(int, VLOAD(T, in + x)) & in_mask) - (TO(int, VLOAD(T, out + x)) & out_mask);
        VSTORE(int, VLOAD(int, sums + x) + change + fills, sums + x);
    }
    for (; x < pitch; ++x) sums[x] += (in[x] & in_mask) - (out[x] & out_mask) + fills;
}

DEFINE_SCAN(scanned, int)

// The running sums of each channel of `v`, which carry on from those in the vector `before`.
INLINE vint running(vint v, vint before)
{
    int lanes[N];
    VSTORE_PRIVATE(int, before, lanes);
#define CARRIED(i) lanes[N - CHANNELS + i % CHANNELS]
    return scanned(v, CHANNELS) + FROM_LANES(int, CARRIED);
}

// A work-item takes a band. It has a row of `sums`, with the border and a spare vector at each end.
kernel void running_mean(PARAMETERS, global T *restrict result, global int *restrict sums)
{
    const int pitch = width * CHANNELS, halo = rx * CHANNELS, top = get_global_id(0) * band;
    const int area = (2 * ry + 1) * (2 * rx + 1);
    const long length = pitch + 2 * halo + 2 * N;
    const float inverse = 1.0f / area;
    sums += (get_global_id(1) * get_global_size(0) + get_global_id(0)) * length;
    for (long x = 0; x < length; ++x) sums[x] = 0;
    sums += N + halo;
    image += get_global_id(1) * height * pitch, result += get_global_id(1) * height * pitch;

    for (int y = top - 2 * ry; y < MIN(top + band, height); ++y) {
        const int lost = border_index(y - ry - 1, height, border);
        slide(sums, image, pitch, border_index(y + ry, height, border), lost, fill, y > top);
        if (y < top) continue;
        int lanes[N] = {0}; // the last of them hold the box before the row's first
        for (int i = -rx; i < rx; ++i) {
            const int column = i < 0 ? i : width + i, source = border_index(column, width, border);
            UNROLL for (int c = 0; c < CHANNELS; ++c)
                sums[column * CHANNELS + c] =
                    source < 0 ? (2 * ry + 1) * fill : sums[source * CHANNELS + c];
        }
        for (long x = -halo; x < halo; x += CHANNELS)
            UNROLL for (int c = 0; c < CHANNELS; ++c) lanes[N - CHANNELS + c] += sums[x + c];
        vint boxes = VLOAD_PRIVATE(int, lanes);
        global T *row = result + y * pitch;
        for (long x = 0; x < pitch; x += N) {
            PREFETCH(row + pitch + x);
            const vint gained = VLOAD(int, sums + x + halo);
            boxes = running(gained - VLOAD(int, sums + x - halo - CHANNELS), boxes);
            const vint means = rounded_mean(AS(uint, boxes), TO(float, boxes), area, inverse);
            VSTORE_FIRST(T, TO(T, means), row + x, pitch - x);
        }
    }
}
#endif
