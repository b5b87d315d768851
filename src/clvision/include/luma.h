// The grey level of a colour, by BT.601's weights in 15 binary places, rounded to nearest. This is
// what `convert_color` gives from RGB to grey. It takes ints, or vectors of them.
#ifndef LUMA
#define LUMA(r, g, b) (((r) * 9798 + (g) * 19235 + (b) * 3735 + 16384) >> 15)

// Pillow's, in 16 binary places: one level off for 0.13% of colours. A detector gives it to a grey
// kind of HOG, so that a colour photo scans as Pillow's grey copy of it.
#define PILLOW_LUMA(r, g, b) (((r) * 19595 + (g) * 38470 + (b) * 7471 + 32768) >> 16)
#endif
