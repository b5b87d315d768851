// Between RGB, in any of its orders, and HSV or Lab. Pixels have FROM_DEPTH and INTO_DEPTH bytes,
// and red is byte FROM_RED or INTO_RED, which for the other spaces is 0.
#define T uchar
#include "include/colors.h"
#include "ops/forms/elementwise.h"

#define ROUNDED(v) TO(int, (v) + 0.5f)
#define SHIFTED(v, bits) (((v) + (1 << (bits) - 1)) >> (bits))

INLINE vint looked_up(global const int *table, vint index)
{
    int indices[N];
    VSTORE_PRIVATE(int, index, indices);
#define ENTRY(i) table[indices[i]]
    return FROM_LANES(int, ENTRY);
}

// Like OpenCV, this multiplies by inverses of 12 binary places. Any division gets those right.
INLINE void to_hsv(vint *c, global const int *tables)
{
    const vint r = c[0], g = c[1], b = c[2], upper = MAX(r, g), lower = MIN(r, g);
    const vint value = MAX(upper, b), chroma = value - MIN(lower, b);
    const vint sixths = value == r ? g - b : value == g ? b - r + 2 * chroma : r - g + 4 * chroma;
    const vint per_chroma = ROUNDED(DIVIDE((vfloat)(30 << 12), TO(float, at_least(chroma, 1))));
    const vint per_value = ROUNDED(DIVIDE((vfloat)(255 << 12), TO(float, at_least(value, 1))));
    const vint hue = SHIFTED(sixths * per_chroma, 12);
    c[0] = hue < 0 ? hue + 180 : hue, c[1] = SHIFTED(chroma * per_value, 12), c[2] = value;
}

// A channel falls from the value by the chroma as the hue moves from 30 to 60 away from its own.
INLINE void from_hsv(vint *c, global const int *tables)
{
    const vfloat hue = TO(float, c[0] < 180 ? c[0] : c[0] - 180), value = TO(float, c[2]);
    const vfloat slope = value * TO(float, c[1]) * (1.0f / (255 * 30));
    UNROLL for (int k = 0; k < 3; ++k) {
        const vfloat apart = ABS(hue - 60.0f * k), beyond = 60.0f - ABS(apart - 90.0f);
        c[k] = ROUNDED(value - slope * CLAMP(beyond, (vfloat)0, (vfloat)30));
    }
}

// The tables undo sRGB's gamma, and then take Lab's cube root. spaces.py gives their units.
INLINE void to_lab(vint *c, global const int *tables)
{
    const int matrix[3][3] = TO_XYZ;
    vint root[3];
    UNROLL for (int k = 0; k < 3; ++k) c[k] = looked_up(tables, c[k]);
    UNROLL for (int k = 0; k < 3; ++k) {
        const vint sum = matrix[k][0] * c[0] + matrix[k][1] * c[1] + matrix[k][2] * c[2];
        root[k] = looked_up(tables + 256, SHIFTED(sum, 12));
    }
    c[0] = SHIFTED(296 * root[1] - 1336934, 15); // 2.55 * 116 and 2.55 * 16 * 2^15, rounded
    c[1] = SHIFTED(500 * (root[0] - root[1]), 15) + 128;
    c[2] = SHIFTED(200 * (root[1] - root[2]), 15) + 128;
}

// X, Y and Z have 14 binary places, and are rounded as OpenCV rounds them: far outside sRGB's gamut
// they nearly cancel, which magnifies any difference. The table applies sRGB's gamma.
INLINE void from_lab(vint *c, global const int *tables)
{
    const int matrix[3][3] = FROM_XYZ;
    const vfloat root = TO(float, c[0]) * (100.0f / 255 / 116) + 16.0f / 116;
    const vfloat light = c[0] > 20 ? root * root * root : (root - 4.0f / 29) * (108.0f / 841);
    const vint y = ROUNDED(root * 0x1p14f);
    const vint a = ((c[1] * 268435 + 128) >> 13) - 4194; // (a - 128) / 500
    const vint b = ((c[2] * 41943 + 16) >> 9) - 10484;   // (b - 128) / 200
    vint xyz[3] = {y + a, ROUNDED(light * 0x1p14f), y - b};
    UNROLL for (int k = 0; k < 3; k += 2) {
        const vint v = xyz[k];
        xyz[k] = v > 3390 ? (v * v >> 14) * v >> 14 : v * 108 / 841 - 290;
    }
    UNROLL for (int k = 0; k < 3; ++k) {
        const vint sum = matrix[k][0] * xyz[0] + matrix[k][1] * xyz[1] + matrix[k][2] * xyz[2];
        c[k] = looked_up(tables, at_most(at_least(SHIFTED(sum, 14), 0), 4095));
    }
}

kernel void convert(global const uchar *image, global uchar *result, global const int *tables,
                    int count)
{
    FOR_EACH_VECTOR(count) {
        vint read[4];
        read_ints(image + at * FROM_DEPTH, FROM_DEPTH, full, remaining, read);
        vint c[3] = {read[FROM_RED], read[1], read[2 - FROM_RED]};
        CONVERSION(c, tables);
        const vint made[4] = {c[INTO_RED], c[1], c[2 - INTO_RED], (vint)255};
        write_ints(made, result + at * INTO_DEPTH, INTO_DEPTH, full, remaining);
    }
}
