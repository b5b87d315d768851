#include "bands.h"
#include "include/border.h"
#include "include/doubles.h"

// A group makes the taps of one band's rows, or of its columns. `ratios` has the pixels of the
// padded image to one of the level, as doubles: OpenCV's rounding depends on their last bit.
kernel void make_taps(global const Band *bands, global const ulong *ratios,
                      global const int *first_taps, global int *taps, int margin_y, int margin_x,
                      int padding, int border)
{
    const Band band = bands[get_group_id(0) / 2];
    const bool across = get_group_id(0) % 2;
    const int made = across ? band.level_width : band.level_height,
              size = across ? band.image_width : band.image_height,
              count = (across ? band.level_width + 2 * margin_x : band.height) + 2,
              first = (across ? -margin_x : band.first_row - margin_y) - 1;
    const wide ratio = WIDE_FROM_BITS(ratios[get_group_id(0)]);
    taps += first_taps[get_group_id(0) / 2] + (across ? band.height + 2 : 0);
    for (int i = get_local_id(0); i < count; i += get_local_size(0)) {
        const float centre = 256.0f * border_index(first + i, made, border) + 128.0f;
        const int at = wide_nearest(wide_product(ratio, WIDE_FROM_FLOAT(centre))) - 128;
        const int position = MIN(MAX(at - 256 * padding, 0), (size - 1) * 256);
        taps[i] = position + (MIN(position >> 8, MAX(size - 2, 0)) << 8);
    }
}
