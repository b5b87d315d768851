// Halves a grey uint8 image on a CPU, without tables: a result is the mean of 2x2 pixels.
INLINE ushort16 pair_sums(global const uchar *p)
{
    const ushort16 pairs = as_ushort16((uint8)(as_uint4(LOAD(uchar, 16, p)),
                                               as_uint4(LOAD(uchar, 16, p + 16))));
    return (pairs & (ushort)255) + (pairs >> (ushort)8);
}

kernel void halve(global const uchar *restrict src, global uchar *restrict dst, int rows,
                  int columns, int band)
{
    const long top = get_global_id(0) * band;
    for (long y = top; y < MIN(top + band, rows); y++) {
        global const uchar *upper = src + 4 * y * columns, *lower = upper + 2 * columns;
        long x = 0;
        for (; x + 16 <= columns; x += 16) {
            const ushort16 sum = pair_sums(upper + 2 * x) + pair_sums(lower + 2 * x) + (ushort)2;
            STORE(uchar, 16, CONVERT(uchar, 16, sum >> (ushort)2), dst + y * columns + x);
        }
        for (; x < columns; x++)
            dst[y * columns + x] =
                (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) >> 2;
    }
}
