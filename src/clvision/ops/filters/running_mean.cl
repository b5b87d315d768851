// The mean of a box of integers on a CPU, at a cost that does not grow with the box. Going down a
// band of rows, each column's sum gains one pixel and loses another.
#define CPU_N 16
#include "include/border.h"
#include "include/scan.h"
#include "box.h"

#define WHOLE (N / CHANNELS * CHANNELS) // the lanes that hold whole pixels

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

// Sets `halo` sums before a row and after it, and may set less than a vector more.
INLINE void draw_border(global int *sums, int pitch, int halo, int border, int fill)
{
    global int *last = sums + pitch - CHANNELS;
    if (border == BORDER_REFLECT) { // going outwards, so that a mirror may show the other's image
        for (long x = CHANNELS; x <= halo; x += CHANNELS)
            UNROLL for (int c = 0; c < CHANNELS; ++c)
                sums[c - x] = sums[c + x], last[c + x] = last[c - x];
        return;
    }
#define BEFORE(i) (border == BORDER_CONSTANT ? fill : sums[(i + (CHANNELS - 1) * N) % CHANNELS])
#define AFTER(i) (border == BORDER_CONSTANT ? fill : last[i % CHANNELS])
    const vint before = FROM_LANES(int, BEFORE), after = FROM_LANES(int, AFTER);
    for (long x = 0; x < halo; x += WHOLE) {
        VSTORE(int, before, sums - x - N);
        VSTORE(int, after, sums + pitch + x);
    }
}

// A vector whose last lanes have each channel's total over `count` sums.
INLINE vint channel_totals(global const int *sums, int count)
{
    vint total = 0;
    for (long x = count; x > 0; x -= WHOLE)
        total += VLOAD(int, sums + x - N) & (LANE_INDEX >= N - (int)MIN(x, WHOLE));
    return scanned(total, CHANNELS);
}

// A work-item takes a band. It has a row of `sums`, with the border and spare vectors at each end.
kernel void running_mean(global const T *restrict image, int height, int width, int ry, int rx,
                         int border, int fill, int band, global T *restrict result,
                         global int *restrict sums)
{
    const int pitch = width * CHANNELS, halo = rx * CHANNELS, top = get_global_id(0) * band;
    const int area = (2 * ry + 1) * (2 * rx + 1);
    const long length = pitch + 2 * halo + 3 * N;
    const float inverse = 1.0f / area;
    sums += (get_global_id(1) * get_global_size(0) + get_global_id(0)) * length;
    for (long x = 0; x < length; ++x) sums[x] = 0;
    sums += 2 * N + halo;
    image += get_global_id(1) * height * pitch, result += get_global_id(1) * height * pitch;

    for (int y = top - 2 * ry; y < MIN(top + band, height); ++y) {
        const int lost = border_index(y - ry - 1, height, border);
        slide(sums, image, pitch, border_index(y + ry, height, border), lost, fill, y > top);
        if (y < top) continue;
        draw_border(sums, pitch, halo, border, (2 * ry + 1) * fill);
        vint boxes = channel_totals(sums - halo - CHANNELS, 2 * halo + CHANNELS);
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
