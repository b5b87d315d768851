// dlib's arithmetic for a pixel and for a cell, which CPUs and GPUs share. Needs CELL.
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

// Votes are for one pixel on a GPU. On a CPU they are for 16, and in 16 bits wherever those
// suffice.
#if GPU
typedef int steps; // differences of pixels, and bins
typedef int squares;
#define PIXELS(p) ((int)*(p))
#define NARROWED(v) (v)
#define SIZE(v) ((int)abs(v))
#define SQUARED(v) ((v) * (v))
#define SCALED(v, slope) ((v) * (slope) >> 14)
#else
typedef short16 steps;
typedef int16 squares;
#define PIXELS(p) CONVERT(short, 16, LOAD(uchar, 16, p))
#define NARROWED(v) CONVERT(short, 16, v)
#define SIZE(v) MAX(v, -(v))
#define SQUARED(v) CONVERT(int, 16, as_ushort16(v) * as_ushort16(v))
#if HAS_AVX2
#define SCALED(v, slope)                                                \
    __builtin_astype(__builtin_ia32_pmulhuw256(AS_X86_SHORTS((v) << 2), \
                                               AS_X86_SHORTS((ushort16)(slope))), steps)
#else
#define SCALED(v, slope) NARROWED(CONVERT(int, 16, v) * (slope) >> 14)
#endif
#endif

// The nearest of dlib's 18 directions, of which the first may come as 18. The slopes between them,
// in 16384ths, sort every 8-bit gradient as its rounded unit vectors do.
INLINE steps direction(steps dx, steps dy)
{
    const steps ax = SIZE(dx), ay = SIZE(dy);
    const steps back =
        MINUS_ONE_IF(ay > SCALED(ax, 2889)) + MINUS_ONE_IF(ay > SCALED(ax, 9461))
        + MINUS_ONE_IF(ay > SCALED(ax, 19526)) + MINUS_ONE_IF(ay > SCALED(ax, 45015));
    const steps upwards = MINUS_ONE_IF(dy < (steps)0), turned = (dx ^ upwards) - upwards;
    return (turned < (steps)0 ? back + (steps)9 : -back) + (upwards & (steps)9);
}

// The squared magnitude and the bin of the pixel at `p`. Of equally strong colours the last counts,
// but where `in_tail` is -1 the first does.
INLINE squares vote(global const uchar *p, const Level level, squares in_tail, steps *bin)
{
    steps dx, dy;
    squares square;
    UNROLL for (int c = 0; c < COLOURS; c++) {
        const steps across = PIXELS(p + PIXEL(0, c, 1)) - PIXELS(p + PIXEL(0, c, -1));
        const steps down = PIXELS(p + PIXEL(1, c, 0)) - PIXELS(p + PIXEL(-1, c, 0));
        const squares other = SQUARED(across) + SQUARED(down);
        const steps weaker = c ? NARROWED(square > other + in_tail) : (steps)0;
        dx = weaker ? dx : across;
        dy = weaker ? dy : down;
        square = c ? MAX(square, other) : other;
    }
    *bin = direction(dx, dy);
    return square;
}

// Whether dlib's vector code leaves a column over, as `vote` wants to know.
#define IN_TAIL(x, last_column) MINUS_ONE_IF((x) > ((last_column) & ~7))

INLINE vfloat energy_of(const vfloat histogram[BINS])
{
    vfloat energy = 0.0f;
    UNROLL for (int b = 0; b < BINS / 2; b++) {
        const vfloat both = histogram[b] + histogram[b + BINS / 2];
        energy += both * both;
    }
    return energy;
}

// A cell's channels, from its histogram and the energies of the 3 x 3 cells around it.
INLINE void normalise(const vfloat histogram[BINS], vfloat energy[3][3], vfloat *channels)
{
    vfloat limit[4], scale[4], texture[4];
    UNROLL for (int j = 0; j < 4; j++) {
        const int y = 1 - j % 2, x = 1 - j / 2;
        limit[j] = 0.2f * SQRT(energy[y][x] + energy[y][x + 1]
                               + energy[y + 1][x] + energy[y + 1][x + 1] + 1e-4f);
        scale[j] = DIVIDE((vfloat)0.1f, limit[j]);
        texture[j] = 0.0f;
    }
    UNROLL for (int c = 0; c < BINS + BINS / 2; c++) {
        const vfloat value =
            c < BINS ? histogram[c] : histogram[c - BINS] + histogram[c - BINS / 2];
        vfloat sum = 0.0f;
        UNROLL for (int j = 0; j < 4; j++) {
            const vfloat clipped = MIN(value, limit[j]);
            sum += clipped * scale[j];
            if (c < BINS) texture[j] += clipped;
        }
        channels[c] = sum;
    }
    UNROLL for (int j = 0; j < 4; j++)
        channels[BINS + BINS / 2 + j] = texture[j] * scale[j] * (2 * 0.2357f);
}
