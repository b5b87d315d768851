#include "include/border.h"

// A work-item's sums of columns gain one row of the image and lose another. Row -1 is all `fill`.
INLINE void slide(global int *sums, global const uchar *image, int pitch, int gained, int lost,
                  int fill, bool loses)
{
    global const uchar *in = image + MAX(gained, 0) * pitch, *out = image + MAX(lost, 0) * pitch;
    const int in_mask = gained < 0 ? 0 : 255, out_mask = lost < 0 || !loses ? 0 : 255;
    const int fills = (gained < 0 ? fill : 0) - (lost < 0 && loses ? fill : 0);
    int x = 0;
    for (; x + 16 <= pitch; x += 16) {
        const int16 change = (CONVERT(int, 16, LOAD(uchar, 16, in + x)) & in_mask)
                             - (CONVERT(int, 16, LOAD(uchar, 16, out + x)) & out_mask);
        STORE(int, 16, LOAD(int, 16, sums + x) + change + fills, sums + x);
    }
    for (; x < pitch; ++x) sums[x] += (in[x] & in_mask) - (out[x] & out_mask) + fills;
}

// A work-item takes a band of rows. `sums` has a row of zeros for each, border included.
// Multiplying by `inverse`, 2^55 over the window's area, divides exactly.
kernel void running_mean(global const uchar *image, global uchar *restrict result,
                         global int *restrict sums, int height, int width, int channels, int ry,
                         int rx, int border, int fill, int band, ulong inverse)
{
    const int pitch = width * channels, halo = rx * channels, top = get_global_id(0) * band;
    const size_t item = get_global_id(1) * get_global_size(0) + get_global_id(0);
    sums += item * (pitch + 2 * halo) + halo;
    image += get_global_id(1) * height * pitch, result += get_global_id(1) * height * pitch;

    for (int y = top - 2 * ry; y < MIN(top + band, height); ++y) {
        const int gained = border_index(y + ry, height, border);
        slide(sums, image, pitch, gained, border_index(y - ry - 1, height, border), fill, y > top);
        for (int c = 0; y >= top && c < channels; ++c) {
            for (int i = -rx; i < rx; ++i) {
                const int column = i < 0 ? i : width + i;
                const int source = border_index(column, width, border);
                sums[column * channels + c] =
                    source < 0 ? (2 * ry + 1) * fill : sums[source * channels + c];
            }
            uint total = (2 * ry + 1) * (2 * rx + 1) / 2; // to round to nearest
            for (long x = c - halo; x < c + halo; x += channels) total += sums[x];
            for (long x = c; x < pitch; x += channels) {
                const uint whole = total + sums[x + halo];
                result[y * pitch + x] = whole * inverse >> 55;
                total = whole - sums[x - halo];
            }
        }
    }
}
