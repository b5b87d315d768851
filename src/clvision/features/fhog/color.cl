// The last five channels of ColorFHOG (see color.py). Needs CELL.
#include "features/extraction.h"

#define COLOUR_CHANNELS 5

// The means of N neighbouring cells in one colour, whose rows lie `line` apart.
INLINE vfloat cell_means(global const uchar *p, int line)
{
    vint sums = 0;
    for (int y = 0; y < CELL; y++, p += line) {
#if GPU
        UNROLL for (int x = 0; x < CELL; x++) sums += p[x];
#else
        vint halves = 0;
        UNROLL for (int x = 0; x < CELL; x += 4) {
            const vint four = load_words(p + x, CELL) & (int)(~0u >> 8 * MAX(x + 4 - CELL, 0));
            halves += (four & 0xff00ff) + (four >> 8 & 0xff00ff);
        }
        sums += (halves & 65535) + (halves >> 16);
#endif
    }
    return TO(float, sums) * (1.0f / (CELL * CELL));
}

INLINE vfloat tint(vfloat c) { return DIVIDE(MAX(c, (vfloat)0.0f), ABS(c) + 32.0f); }

kernel void cell_colours(TILE_PARAMETERS, int width)
{
    OPEN_TILE;
    const int id = get_local_id(0), end = MIN(tile.x + width, map.columns);
    for (int row = tile.y + id / width; row < tile.z; row += GPU ? 2 : 1)
        for (int column = tile.x + id % width; column < end; column += GPU ? width : N) {
            vfloat rgb[3];
            global const uchar *cell = pixels + PIXEL((row + 1) * CELL, 0, (column + 1) * CELL);
            UNROLL for (int c = 0; c < 3; c++)
                rgb[c] = c < COLOURS ? cell_means(cell + c * level.pitch, COLOURS * level.pitch)
                                     : rgb[0];
            const vfloat red = rgb[0] - rgb[1], blue = rgb[2] - 0.5f * (rgb[0] + rgb[1]);
            const vfloat values[COLOUR_CHANNELS] = {(rgb[0] + 2.0f * rgb[1] + rgb[2]) / 1024,
                                                    tint(red), tint(-red), tint(blue), tint(-blue)};
            UNROLL for (int c = 0; c < COLOUR_CHANNELS; c++) {
                global float *p = features + FEATURE(row, CHANNELS - COLOUR_CHANNELS + c, column);
                if (!DENSE) VSTORE_FIRST(float, values[c], p, end - column);
                for (int lane = 0; DENSE && lane < MIN(N, end - column); lane++)
                    p[lane * CHANNELS] = ((const float *)(values + c))[lane];
            }
        }
}
