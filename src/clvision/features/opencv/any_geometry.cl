// OpenCV's blocks for geometries that outgrow registers and local memory: a work-item to a block.
#undef GPU
#define GPU 1 // a vfloat is one float
#include "features/extraction.h"
#include "hog.h"

kernel void opencv_blocks(TILE_PARAMETERS, global const float *values, float clip, int step_y,
                          int step_x, int height, int width, global const float *weight_y,
                          global const float *weight_x)
{
    OPEN_TILE;
    const int column = tile.x + get_local_id(0), left = column * step_x;
    if (column >= map.columns) return;
#define VALUE(channel) features[FEATURE(tile.y, channel, column)]
    for (int cell = 0; cell < CELLS_X * CELLS_Y; cell++) {
        const int u = cell / CELLS_Y, v = cell % CELLS_Y;
        const int cell_height = height / CELLS_Y, cell_width = width / CELLS_X;
        for (int b = 0; b < BINS; b++) VALUE(cell * BINS + b) = 0.0f;
        for (int y = max(v - 1, 0) * cell_height; y < min(v + 2, CELLS_Y) * cell_height; y++) {
            if (weight_y[y * CELLS_Y + v] == 0.0f) continue;
            float line[BINS]; // summing by rows keeps the rounding of large cells small
            for (int b = 0; b < BINS; b++) line[b] = 0.0f;
            for (int x = max(u - 1, 0) * cell_width; x < min(u + 2, CELLS_X) * cell_width; x++) {
                if (weight_x[x * CELLS_X + u] == 0.0f) continue;
                float dx, dy, square;
                for (int c = 0; c < COLOURS; c++) {
                    global const uchar *p = pixels + PIXEL(tile.y * step_y + y, c, left + x);
                    const float across = values[p[1]] - values[p[-1]];
                    const float down = values[p[PIXEL(1, 0, 0)]] - values[p[PIXEL(-1, 0, 0)]];
                    if (c) keep_stronger(&dx, &dy, &square, across, down,
                                         left + x >= first_tail_column(level));
                    else dx = across, dy = down, square = squared(across, down);
                }
                const float vote = sqrt(square) * weight_x[x * CELLS_X + u],
                            position = bin_position(dx, dy);
                const int bin = position;
                line[bin % BINS] += vote * (bin + 1 - position);
                line[(bin + 1) % BINS] += vote * (position - bin);
            }
            for (int b = 0; b < BINS; b++)
                VALUE(cell * BINS + b) += line[b] * weight_y[y * CELLS_Y + v];
        }
    }
    float squares = 0.0f, clipped = 0.0f;
    for (int c = 0; c < CHANNELS; c++) squares += VALUE(c) * VALUE(c);
    for (int c = 0; c < CHANNELS; c++) {
        VALUE(c) = fmin(VALUE(c) * first_scale(squares), clip);
        clipped += VALUE(c) * VALUE(c);
    }
    for (int c = 0; c < CHANNELS; c++) VALUE(c) *= second_scale(clipped);
}
