// The boxes of a cascade's pyramid: whole pixels, rounded in float32 as OpenCV rounds them.
#include "bands.h"
#include "boxes.h"

kernel void make_boxes(BOX_PARAMETERS, global const Band *bands, global const float *scales,
                       int step, int height, int width)
{
    OPEN_WINDOW;
    const Band band = bands[map];
    const int y = band.top + window.row * step, x = window.column * step;
    const float4 sides = rint((float4)(x, y, width, height) * scales[band.level]);
    const float4 box = (float4)(sides.xy, sides.xy + sides.zw);
    LIST_HIT(band.image, band.level, (uint)y * band.level_width + x, box, EVERYWHERE);
}
