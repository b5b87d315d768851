// Halves a grey uint8 image without tables: a result is the mean of 2x2 pixels.
#if GPU

INLINE uint4 pair_sums(uint4 bytes) { return (bytes & 0xff00ffu) + (bytes >> 8 & 0xff00ffu); }

// A work-item makes 8 pixels, so `columns` must be a multiple of 8.
kernel void halve(global const uint4 *restrict src, global uint2 *restrict dst, int rows,
                  int columns, int band)
{
    const uint at = get_global_id(0), pitch = columns / 8, y = at / pitch;
    if (y >= rows) return;
    const uint4 sums = pair_sums(src[at + y * pitch]) + pair_sums(src[at + (y + 1) * pitch]);
    const uint4 means = (sums + 0x20002u) >> 2 & 0xff00ffu, pairs = (means | means >> 8) & 0xffffu;
    dst[at] = pairs.even | pairs.odd << 16;
}

#else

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

#endif
