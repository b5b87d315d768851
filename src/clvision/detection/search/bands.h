// Rows of one level of one image (see bands.py). Sizes are without margin and padding.
typedef struct {
    int image, level, top, first_row, height, level_height, level_width, image_height, image_width;
} Band;
