// The boxes of the usual pyramid, with the rounding of float64.
#include "bands.h"
#include "boxes.h"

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
