// scikit-image's picture of the histograms. A work-item draws the lines of one cell.
// `rows` and `columns` hold, for each row or column of cells and each bin, a line's two ends.
kernel void draw_strokes(global const float *cells, int cell_rows, int cell_columns, int bins,
                         global const int2 *rows, global const int2 *columns,
                         global float *picture, int width)
{
    const int row = get_global_id(0) / cell_columns, column = get_global_id(0) % cell_columns;
    if (row >= cell_rows) return;
    for (int b = 0; b < bins; b++) {
        const int2 y = rows[row * bins + b], x = columns[column * bins + b];
        const int2 change = (int2)(x.s1 - x.s0, y.s1 - y.s0), size = MAX(change, -change);
        const int steps = MAX(size.x, size.y);
        const float value = cells[(row * bins + b) * cell_columns + column];
        int2 at = (int2)(x.s0, y.s0), error = steps;
        for (int t = 0; t <= steps; t++) {
            picture[at.y * width + at.x] += value;
            error += 2 * size;
            const int2 moves = error >= 2 * steps;
            error -= moves & 2 * steps;
            at += moves & ((change < 0) | 1);
        }
    }
}
