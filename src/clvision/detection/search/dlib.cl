// The maps and the boxes of dlib's pyramid.
#include "boxes.h"
#include "include/maps.h"
#include "include/tiles.h"

// Sets all but the features of padded maps to zero. A group has one row of one map.
kernel void clear_margins(global float *features, global const Map *inner_maps,
                          global const int *tiles, int channels, int above, int left)
{
    const int4 tile = tile_at(tiles, get_group_id(0));
    const Map map = inner_maps[tile.w];
    const int row = tile.y - above;
    const int skipped = row >= 0 && row < map.rows ? map.columns : 0, step = GPU ? 8 : 1;
    for (int c = get_local_id(0) / step; c < channels; c += step) {
        global float *line = features + map.offset + PLANAR_AT(map, channels, row, c, 0);
        for (int x = (int)get_local_id(0) % step - left; x < 0; x += step) line[x] = 0.0f;
        for (int x = get_local_id(0) % step + skipped; x < map.pitch - left; x += step)
            line[x] = 0.0f;
    }
}

// Where a pixel of a window on some level lies on level 0, with each of dlib's roundings.
INLINE float on_first_level(int cells, int cell, ulong side, int shift, int level)
{
    const wide six_fifths = WIDE_FROM_BITS(0x3FF3333333333333UL),
               three_tenths = WIDE_FROM_BITS(0x3FD3333333333333UL);
    wide pixel =
        wide_sum(WIDE_FROM_INT(cells * cell), wide_sum(WIDE_FROM_BITS(side), WIDE_FROM_INT(shift)));
    if (WIDE_BITS(wide_sum(pixel, WIDE_FROM_INT(-(cell / 2)))) >> 63) // a cell's middle is taken
        pixel = wide_sum(pixel, WIDE_FROM_INT(-(cell / 2 * 2)));      // away from zero
    for (int i = 0; i < level; i++) pixel = wide_sum(wide_product(pixel, six_fifths), three_tenths);
    const int halves = WIDE_TRUNCATED(wide_sum(pixel, pixel));
    return (halves + (halves < 0 ? -1 : 1)) / 2 - shift;
}

// `levels` has each map's level, and its columns. The grids begin at row `top` of a padded map.
kernel void make_boxes(BOX_PARAMETERS, global const int2 *levels, int image, int top, int above,
                       int left, int cell)
{
    OPEN_WINDOW;
    const int level = levels[map].x, y = top + window.row - above, x = window.column - left;
    const float4 box = (float4)(on_first_level(x, cell, member.x0, 0, level),
                                on_first_level(y, cell, member.y0, 0, level),
                                on_first_level(x, cell, member.x1, -1, level),
                                on_first_level(y, cell, member.y1, -1, level));
    const uint place = (uint)(top + window.row) * levels[map].y + window.column;
    LIST_HIT(image, level, place, box, EVERYWHERE);
}
