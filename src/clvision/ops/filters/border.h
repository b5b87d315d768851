// What lies beyond an image. `border_code` of stencil.py gives these numbers.
enum { REPLICATE, CONSTANT, REFLECT };

// The row or column that stands in for number i of n, or -1 for the constant.
INLINE int bordered(int i, int n, int border)
{
    if ((uint)i < (uint)n) return i;
    if (border == CONSTANT) return -1;
    if (border == REPLICATE || n == 1) return i < 0 ? 0 : n - 1;
    NO_UNROLL while ((uint)i >= (uint)n) i = i < 0 ? -i : 2 * (n - 1) - i;
    return i;
}
