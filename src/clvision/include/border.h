// What lies beyond an image. ops/borders.py gives these numbers, and has the rule for the host.
#ifndef BORDER_H
#define BORDER_H
enum { BORDER_REPLICATE, BORDER_CONSTANT, BORDER_REFLECT };

// The row or column that stands in for number i of n, or -1 for the constant.
INLINE int border_index(int i, int n, int border)
{
    if ((uint)i < (uint)n) return i;
    if (border == BORDER_CONSTANT) return -1;
    if (border == BORDER_REPLICATE || n == 1) return i < 0 ? 0 : n - 1;
    NO_UNROLL while ((uint)i >= (uint)n) i = i < 0 ? -i : 2 * (n - 1) - i;
    return i;
}

// The value beyond an edge, given the last one inside and the one that a mirror there shows.
#define OUTSIDE(last, mirrored, border, fill) \
    ((border) == BORDER_CONSTANT ? (fill) : (border) == BORDER_REFLECT ? (mirrored) : (last))
#endif
