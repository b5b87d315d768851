#include "formats.h"

// Between two YUV formats, two RGB ones or from grey to RGB, samples are only moved or averaged.
#define MIXES (IS_YUV(FROM) != IS_YUV(INTO) || INTO == GRAY)
#define ROWS (IS_420(FROM) || IS_420(INTO) ? 2 : 1)
#define BITS 15 // a row of the matrix is three weights and an offset, in units of 2^-BITS
#define BYTES(v, bits) SATURATE(uchar, (v) >> (bits), 0, 255)
#define WIDE(v) TO(int, v)

typedef struct {
    int rows[3][4];
} Weights;

INLINE uchar16 from_rgb(int4 row, Pixels p)
{
    return BYTES(row.x * WIDE(p.c[0]) + row.y * WIDE(p.c[1]) + row.z * WIDE(p.c[2]) + row.w, BITS);
}

// R has no U in it, and B no V. What two pixels share is worked out once.
INLINE uchar16 from_yuv(const int4 *matrix, int k, Pixels p)
{
    const int of_u = k > 0 ? matrix[k].y : 0, of_v = k < 2 ? matrix[k].z : 0;
#if IS_COARSE(FROM)
    const int8 u = CONVERT(int, 8, p.c[1].even), v = CONVERT(int, 8, p.c[2].even);
    const int16 tint = TWICE(of_u * u + of_v * v + matrix[k].w);
#else
    const int16 tint = of_u * WIDE(p.c[1]) + of_v * WIDE(p.c[2]) + matrix[k].w;
#endif
    return BYTES(matrix[0].x * WIDE(p.c[0]) + tint, BITS);
}

// Four times the mean of a channel over the pixels that share a sample of the result.
INLINE int8 pooled(const Pixels *rows, int k)
{
    const ushort16 sum = TO(ushort, rows[0].c[k]) + TO(ushort, rows[ROWS - 1].c[k]);
    if (IS_COARSE(FROM)) return CONVERT(int, 8, sum.even) * 2;
    return (as_int8(sum) & 0xffff) + (as_int8(sum) >> 16);
}

// The U or V of a 4:2:0 format, or of one row of a 4:2:2 one; rounded once.
INLINE uchar16 shared_sample(const int4 *matrix, int k, const Pixels *rows)
{
    const int4 row = matrix[k];
    const int8 v = MIXES ? (row.x * pooled(rows, 0) + row.y * pooled(rows, 1) +
                            row.z * pooled(rows, 2) + 4 * row.w) >> (BITS + 2)
                         : (pooled(rows, k) + 2) >> 2;
    return TWICE(CONVERT(uchar, 8, MIN(v, (int8)(255))));
}

// With a 4:2:0 format on either side a run has two rows of `count` pixels; otherwise it has all.
kernel void convert(global const uchar *image, global uchar *result, Weights weights, int pixels,
                    int count)
{
    int4 matrix[3];
    UNROLL for (int k = 0; k < 3; ++k) matrix[k] = LOAD_PRIVATE(int, 4, weights.rows[k]);
    const size_t run = get_global_id(1) * count;
    FOR_EACH_VECTOR_IF_ALIGNED(count, count % N == 0 || !(IS_PLANAR(FROM) || IS_PLANAR(INTO))) {
        Place places[ROWS];
        Pixels rows[ROWS];
        UNROLL for (int r = 0; r < ROWS; ++r) {
            places[r] = (Place){run * ROWS + r * count + at, (run + at) / 2, pixels, whole, left};
            rows[r] = read_format(image, places[r]);
        }
        UNROLL for (int r = 0; r < ROWS; ++r) {
            const Pixels alone[2] = {rows[r], rows[r]};
            Pixels p = rows[r];
            UNROLL for (int k = 0; k < 3; ++k) {
                if (k && IS_COARSE(INTO)) p.c[k] = shared_sample(matrix, k, IS_420(INTO) ? rows : alone);
                else if (MIXES) p.c[k] = IS_YUV(FROM) ? from_yuv(matrix, k, rows[r]) : from_rgb(matrix[k], rows[r]);
            }
            write_format(p, result, places[r], r == 0);
        }
    }
}
