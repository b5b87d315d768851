// Channels (see channels.py). A group sums the cells of a tile and two more on each side,
// normalises their gradients, and blurs them into its map.
// Every operation is rounded alike on all devices, since a tree may turn on a single step.
#pragma OPENCL FP_CONTRACT OFF
#if LANES == 16 && !defined(__AVX2__)
#define CPU_N 8 // cells.h has vectors of 2 N shorts
#endif
#define FEATURE_TYPE uchar
#include "features/extraction.h"
#include "include/groups.h"
#include "cells.h"

enum { BRIGHTNESS, REDNESS, BLUENESS, STRENGTH, FIRST_DIRECTION };

#define PITCH (TILE_COLUMNS + 4 + (GPU ? 0 : N))
#define CELL(down, channel, across) \
    (cells + ((row + down) * CHANNELS + (channel)) * PITCH + column + across)

// Gives `row` and `column` for each N cells of a rectangle.
#if GPU
#define EACH_CELL(rows, columns)                                          \
    for (int row = get_local_id(0) / PITCH, column = get_local_id(0) % PITCH; \
         row < (rows) && column < (columns); row += GROUP / PITCH)
#else
#define EACH_CELL(rows, columns) \
    for (int row = 0; row < (rows); row++) for (int column = 0; column < (columns); column += N)
#endif

INLINE vfloat blurred(SHARED const float *p)
{
#pragma OPENCL FP_CONTRACT ON // doubling is exact, so fusing it changes nothing
#define ACROSS(q) \
    (VLOAD_PRIVATE(float, q - 1) + 2.0f * VLOAD_PRIVATE(float, q) + VLOAD_PRIVATE(float, q + 1))
    return (ACROSS(p - CHANNELS * PITCH) + 2.0f * ACROSS(p) + ACROSS(p + CHANNELS * PITCH)) / 16;
}

kernel GROUP_SIZE(GROUP, 1) void channels(TILE_PARAMETERS)
{
    SHARED float cells[(TILE_ROWS + 4) * CHANNELS * PITCH] __attribute__((aligned(64)));
    OPEN_TILE;
    const int rows = tile.z - tile.y, columns = MIN(TILE_COLUMNS, map.columns - tile.x);
    EACH_CELL(rows + 4, columns + 4) {
        global const uchar *p = pixels + PIXEL(4 * (tile.y + row), 0, 4 * (tile.x + column));
        vfloat rgb[3], along[DIRECTIONS], strength = 0.0f;
        for (int line = 0; !GPU && line < 4 * COLOURS; line++)
            PREFETCH(p + (5 * COLOURS + line) * level.pitch);
        if (GPU && level.left % 4) sum_cells(p, level.pitch, false, rgb, along);
        else sum_cells(p, level.pitch, true, rgb, along);
        VSTORE_PRIVATE(float, (rgb[0] + 2.0f * rgb[1] + rgb[2]) / 128, CELL(0, BRIGHTNESS, 0));
        VSTORE_PRIVATE(float, (rgb[0] - rgb[1]) / 16, CELL(0, REDNESS, 0));
        VSTORE_PRIVATE(float, (2.0f * rgb[2] - rgb[0] - rgb[1]) / 32, CELL(0, BLUENESS, 0));
        UNROLL for (int d = 0; d < DIRECTIONS; d++) {
            VSTORE_PRIVATE(float, along[d], CELL(0, FIRST_DIRECTION + d, 0));
            strength += along[d];
        }
        VSTORE_PRIVATE(float, strength, CELL(0, STRENGTH, 0));
    }
    GROUP_BARRIER();
    EACH_CELL(rows + 2, columns + 2) {
        const vfloat gain = 1.0f / (blurred(CELL(1, STRENGTH, 1)) + 300.0f);
        UNROLL for (int c = FIRST_DIRECTION; c < CHANNELS; c++)
            VSTORE_PRIVATE(float, gain * VLOAD_PRIVATE(float, CELL(1, c, 1)), CELL(1, c, 1));
    }
    GROUP_BARRIER();
    EACH_CELL(rows, columns) {
        if (N > 1 && columns >= N) column = MIN(column, columns - N); // ends with a whole vector
        vfloat values[CHANNELS], strength = 0.0f;
        values[BRIGHTNESS] = blurred(CELL(2, BRIGHTNESS, 2));
        UNROLL for (int c = REDNESS; c <= BLUENESS; c++) {
            const vfloat tint = blurred(CELL(2, c, 2));
            values[c] = 64.0f + 64.0f * (tint / (ABS(tint) + 32.0f));
        }
        UNROLL for (int c = FIRST_DIRECTION; c < CHANNELS; c++) {
            const vfloat share = blurred(CELL(2, c, 2));
            values[c] = 110.0f * sqrt(share);
            strength += share;
        }
        values[STRENGTH] = 90.0f * sqrt(strength);
        uchar bytes[CHANNELS][N];
        UNROLL for (int c = 0; c < CHANNELS; c++)
            VSTORE_PRIVATE(uchar, TO(uchar, at_most(TO(int, values[c]), 127)), bytes[c]);
#define PLACE(c, lane) (features + FEATURE(tile.y + row, c, tile.x + column + lane))
        if (!DENSE && columns >= N)
            UNROLL for (int c = 0; c < CHANNELS; c++)
                VSTORE(uchar, VLOAD_PRIVATE(uchar, bytes[c]), PLACE(c, 0));
        else
            for (int lane = 0; lane < MIN(N, columns); lane++)
                UNROLL for (int c = 0; c < CHANNELS; c++) *PLACE(c, lane) = bytes[c][lane];
    }
}
