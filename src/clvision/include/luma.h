// The grey level of a colour, by BT.601's weights in 15 binary places, rounded to nearest. This is
// what `convert_color` gives from RGB to grey. It takes ints, or vectors of them.
#ifndef LUMA
#define LUMA(r, g, b) (((r) * 9798 + (g) * 19235 + (b) * 3735 + 16384) >> 15)
#endif
