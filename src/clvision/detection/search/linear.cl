// The usual pyramid's geometry. The host gives a row for each band, and this works out the rest.
#include "boxes.h"
#include "include/border.h"

// Rows of one level of one image (see linear.py). Sizes are without margin and padding.
typedef struct {
    int image, level, top, first_row, height, level_height, level_width, image_height, image_width;
} Band;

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

INLINE float edge(int corner, ulong side, wide scale, int padding)
{
    const wide on_level = wide_sum(WIDE_FROM_INT(corner), WIDE_FROM_BITS(side));
    return WIDE_TO_FLOAT(wide_sum(wide_product(on_level, scale), WIDE_FROM_INT(-padding)));
}

// `crops` has each map's band and phase, and `phases` the first window of each, as (y, x).
kernel void make_boxes(BOX_PARAMETERS, global const Band *bands, global const int2 *crops,
                       global const int2 *phases, global const ulong *scales, int period_y,
                       int period_x, int margin_y, int margin_x, int padding, int clip)
{
    OPEN_WINDOW;
    const Band band = bands[crops[map].x];
    const int phase = crops[map].y, row = band.top / period_y + window.row;
    const int y = phases[phase].x + row * period_y - margin_y,
              x = phases[phase].y + window.column * period_x - margin_x;
    const wide scale = WIDE_FROM_BITS(scales[band.level]);
    const float4 box =
        (float4)(edge(x, member.x0, scale, padding), edge(y, member.y0, scale, padding),
                 edge(x, member.x1, scale, padding), edge(y, member.y1, scale, padding));
    const float4 frame = clip ? (float4)(0, 0, band.image_width, band.image_height) : EVERYWHERE;
    const uint rows = (band.level_height + 2 * margin_y) / period_y + 1,
               columns = (band.level_width + 2 * margin_x) / period_x + 1;
    LIST_HIT(band.image, band.level, (phase * rows + row) * columns + window.column, box, frame);
}
