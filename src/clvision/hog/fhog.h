// dlib's arithmetic for a pixel and for a cell, on `real`. Needs CELL.
//
// A patch is the CELL x CELL pixels between the centres of four cells, for which they all vote.
// Patch t of an axis lies between cells t - 1 and t.
#define BINS 18
#define PATCH_START(t) ((t) * CELL - (CELL + 1) / 2)

// The shares of a patch's pixel in the cells at its top left, bottom left, top right, bottom right.
INLINE float4 shares(int y, int x)
{
    const float first = CELL % 2 ? 0.0f : 0.5f;
    const float down = (y + first) * (1.0f / CELL), right = (x + first) * (1.0f / CELL);
    return (float2)(1.0f - down, down).xyxy * (float2)(1.0f - right, right).xxyy;
}

// The last pixel of an axis that votes. The first is 1.
INLINE int last_voter(int pixels) { return min((pixels + CELL / 2) / CELL * CELL, pixels) - 2; }

#if GPU
#define PIXELS(p) ((int)*(p))
#define TO_REAL convert_float
#define MINUS_ONE_IF(condition) (-(condition))
#else
#define PIXELS(p) CONVERT(int, LANES, LOAD(uchar, LANES, p))
#define TO_REAL(v) CONVERT(float, LANES, v)
#define MINUS_ONE_IF(condition) (condition)
#endif

// The nearest of dlib's 18 directions, of which the last may come as 18 in place of 0. The slopes
// are where its rounded unit vectors tie, and no 8-bit gradient falls on one.
INLINE whole direction(real dx, real dy)
{
    const real ax = fabs(dx), ay = fabs(dy);
    const whole back = MINUS_ONE_IF(ay > ax * (603.0f / 3420)) + MINUS_ONE_IF(ay > ax * (1737.0f / 3008))
                       + MINUS_ONE_IF(ay > ax * (2660.0f / 2232)) + MINUS_ONE_IF(ay > ax * (3264.0f / 1188));
    const real turned = dy < 0.0f ? -dx : dx;
    return (turned < 0.0f ? 9 + back : -back) + (MINUS_ONE_IF(dy < 0.0f) & 9);
}

// The magnitude and bin of the pixel at `p`, which is in column `x`. Of equally strong colours the
// last counts, but for the columns that dlib's vector code leaves over, where the first does.
INLINE real vote(global const uchar *p, const Sheet sheet, whole x, int last_column, whole *bin)
{
    const whole late = MINUS_ONE_IF(x > (last_column & ~7));
    real dx, dy, square;
    UNROLL for (int c = 0; c < COLOURS; c++) {
        const real across = TO_REAL(PIXELS(p + PIXEL(0, c, 1)) - PIXELS(p + PIXEL(0, c, -1)));
        const real down = TO_REAL(PIXELS(p + PIXEL(1, c, 0)) - PIXELS(p + PIXEL(-1, c, 0)));
        const real other = across * across + down * down;
        const whole weaker = c ? AS_WHOLE(square) > AS_WHOLE(other) + late : (whole)0;
        dx = weaker ? dx : across;
        dy = weaker ? dy : down;
        square = weaker ? square : other;
    }
    *bin = direction(dx, dy);
    return (x > 0) & (x <= last_column) ? SQRT(square) : (real)0.0f;
}

INLINE real energy_of(const real histogram[BINS])
{
    real energy = 0.0f;
    UNROLL for (int b = 0; b < BINS / 2; b++) {
        const real both = histogram[b] + histogram[b + BINS / 2];
        energy += both * both;
    }
    return energy;
}

// A cell's channels, from its histogram and the energies of the 3 x 3 cells around it.
INLINE void normalise(const real histogram[BINS], real energy[3][3], real *channels)
{
    real limit[4], scale[4], texture[4];
    UNROLL for (int j = 0; j < 4; j++) {
        const int y = 1 - j % 2, x = 1 - j / 2;
        limit[j] = 0.2f * SQRT(energy[y][x] + energy[y][x + 1] + energy[y + 1][x] + energy[y + 1][x + 1] + 1e-4f);
        scale[j] = DIVIDE((real)0.1f, limit[j]);
        texture[j] = 0.0f;
    }
    UNROLL for (int c = 0; c < BINS + BINS / 2; c++) {
        const real value = c < BINS ? histogram[c] : histogram[c - BINS] + histogram[c - BINS / 2];
        real sum = 0.0f;
        UNROLL for (int j = 0; j < 4; j++) {
            const real clipped = MIN(value, limit[j]);
            sum += clipped * scale[j];
            if (c < BINS) texture[j] += clipped;
        }
        channels[c] = sum;
    }
    UNROLL for (int j = 0; j < 4; j++) channels[BINS + BINS / 2 + j] = texture[j] * scale[j] * (2 * 0.2357f);
}
