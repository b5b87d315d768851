// Samples each face's chip, as dlib does: bilinearly, from a level of a pyramid that halves. The
// level is never stored. Each of its pixels is a weighted square of the image's.
// Needs COLOURS.

// A chip's pixel (column, row) lies at origin + column * across + row * down on its level. The
// level's first pixel is made of the image's from `corner` on, and the level has `size` pixels.
typedef struct {
    float origin_x, origin_y, across_x, across_y, down_x, down_y;
    int corner_x, corner_y, width, height, depth, first_weight;
} Chip;

// The share of the image's pixel i, counted from those of a level's pixel, in that and the next.
INLINE float share(global const float *weights, int length, int step, int i, float next)
{
    return (i < length ? (1.0f - next) * weights[i] : 0.0f)
           + (i >= step ? next * weights[i - step] : 0.0f);
}

kernel void align(global const uchar *restrict image, int image_width, global const Chip *chips,
                  global const float *weights, int size, global uchar *result)
{
    const int column = get_global_id(0), row = get_global_id(1);
    if (column >= size) return;
    const Chip chip = chips[get_global_id(2)];
    const float x = chip.origin_x + column * chip.across_x + row * chip.down_x,
                y = chip.origin_y + column * chip.across_y + row * chip.down_y;
    float sums[COLOURS] = {0.0f};
    if (x >= 0.0f && y >= 0.0f && x < chip.width - 1 && y < chip.height - 1) {
        const int left = x, top = y, step = 1 << chip.depth, length = 4 * step - 3;
        image += (chip.corner_y + top * step) * image_width * COLOURS;
        image += (chip.corner_x + left * step) * COLOURS;
        weights += chip.first_weight;
        for (int v = 0; v < length + step; v++) {
            const float down = share(weights, length, step, v, y - top);
            for (int u = 0; u < length + step; u++) {
                const float weight = down * share(weights, length, step, u, x - left);
                UNROLL for (int c = 0; c < COLOURS; c++)
                    sums[c] += weight * image[(v * image_width + u) * COLOURS + c];
            }
        }
    }
    result += (((int)get_global_id(2) * size + row) * size + column) * COLOURS;
    UNROLL for (int c = 0; c < COLOURS; c++) result[c] = MIN(sums[c] + 0.001f, 255.0f);
}
