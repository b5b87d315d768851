// scikit-image's votes: a pixel's whole magnitude goes to one bin, so each tie must fall as it does
// there. Needs PIXEL_TYPE, COLOURS, GAMMA, HAS_HALO (planes, or an image where it lies) and
// PRECISION, which is the type that gradients are taken in: 8 for whole numbers, else 32 or 64 for
// floats.
typedef PIXEL_TYPE Pixel;
#if PRECISION == 64
typedef double Extra; // the `edges` of edges.py, then the roots of 0 .. 255
#define NUMBER double
#else
typedef float Extra;
#define NUMBER float
#endif
#define BYTES (sizeof(Pixel) == 1 && (Pixel)-1 > 0)
#include "features/cells.h"
#include "include/border.h"

typedef V(NUMBER) vnumber;
#define MASK(condition) TO(int, MINUS_ONE_IF(condition))

INLINE NUMBER value_at(global const Pixel *p, global const Extra *roots)
{
#if HALF
    return vload_half(0, (global const half *)p);
#elif DOUBLE_BITS // on a device that has no doubles
    const float size =
        ldexp((float)(*p & (1L << 52) - 1 | 1L << 52), (int)(*p >> 52 & 2047) - 1075);
    return (*p & LONG_MAX) > 2047L << 52 ? NAN : *p < 0 ? -size : size;
#else
    return GAMMA && BYTES ? roots[(int)*p] : *p;
#endif
}

// A colour of the pixels from column x + shift on. At the `edge` of an image with no halo it is
// mirrored, which makes the difference across that edge zero.
INLINE vnumber values(global const Pixel *row, global const Extra *roots, const Level level,
                     int colour, int x, const int shift, const bool edge)
{
    const int last = level.width - 1;
#define MIRRORED(at) border_index(MIN(at, last + 1), level.width, BORDER_REFLECT)
#define VALUE(i)                                                          \
    value_at(row + (edge ? MIRRORED(x + shift + i) : (long)x + shift + i) \
                       * (HAS_HALO ? 1 : COLOURS), roots)
    row += colour * (HAS_HALO ? level.pitch : 1);
    const vnumber result = FROM_LANES(NUMBER, VALUE);
    return GAMMA && !BYTES ? sqrt(result) : result;
}

typedef struct { vnumber dx, dy, strength; } Gradient;

// What colours are compared by: the square of a length in whole numbers, else the length itself,
// correctly rounded.
INLINE vnumber strength_of(vnumber dx, vnumber dy)
{
#if PRECISION == 8 || COLOURS == 1
    return dx * dx + dy * dy;
#else
#pragma OPENCL FP_CONTRACT OFF
    const vnumber p = dx * dx, q = dy * dy, sum = p + q, root = sqrt(sum);
    const vnumber lost = (MIN(p, q) - (sum - MAX(p, q))) + fma(dx, dx, -p) + fma(dy, dy, -q);
    return root == (vnumber)0 ? root : root + (fma(-root, root, sum) + lost) / (root + root);
#endif
}

INLINE Gradient strongest(global const Pixel *pixels, global const Extra *roots, const Level level,
                          int y, int x, const bool edge)
{
    const int step = HAS_HALO || (y && y < level.height - 1) ? level.pitch * COLOURS : 0;
    global const Pixel *row = pixels + (level.offset + y * level.pitch * COLOURS);
    Gradient best;
    for (int c = 0; c < COLOURS; c++) {
        PREFETCH(row + 9 * step + (HAS_HALO ? c * level.pitch + x : x * COLOURS + c * N));
#if PRECISION == 8 && HAS_HALO
#define WHOLE(p) VLOAD_INTS(uchar, row + c * level.pitch + x + (p))
        const vnumber dx = TO(float, WHOLE(1) - WHOLE(-1)),
                     dy = TO(float, WHOLE(step) - WHOLE(-step));
#else
#define AT(p, shift) values(p, roots, level, c, x, shift, edge)
        const vnumber dx = AT(row, 1) - AT(row, -1), dy = AT(row + step, 0) - AT(row - step, 0);
#endif
        const vnumber strength = strength_of(dx, dy);
#if PRECISION == 8
#define KEPT(field) strength > best.strength ? field : best.field
#else
#define KEPT(field) (strength > best.strength) | (strength != strength) ? field : best.field
#endif
        if (c) best = (Gradient){KEPT(dx), KEPT(dy), KEPT(strength)};
        else best = (Gradient){dx, dy, strength};
    }
    return best;
}

// The bin is the number of edges that the angle has reached, and so that dx / dy has fallen to.
INLINE Vote vote(global const Pixel *pixels, global const Extra *edges, const Level level,
                 int y, int x)
{
    global const Extra *roots = edges + 3 * BINS;
    const Gradient g = !HAS_HALO && (!x || x + N >= level.width)
        ? strongest(pixels, roots, level, y, x, true)
        : strongest(pixels, roots, level, y, x, false);
    vint below = 0; // minus the bin: Oclgrind miscounts where a vector of masks is subtracted
#if PRECISION == 8
    const vnumber ratio = DIVIDE(g.dx, g.dy);
    for (int k = 0; k < BINS - 1; k++) below += MASK(ratio <= edges[3 * k]);
    return (Vote){g.dy == 0.0f ? (vint)0 : -below, SQRT(g.strength)};
#else
    // The ratio is exact on a diagonal however the device divides, and `rest` is its rounding
    // error.
    const vnumber inverse = 1 / g.dy, rough = g.dx * inverse;
    const vnumber ratio = fma(fma(-rough, g.dy, g.dx), inverse, rough),
                 rest = fma(-ratio, g.dy, g.dx) * inverse;
    for (int k = 0; k < 3 * BINS; k += 3)
        below += MASK(ratio - edges[k] + rest
                      <= (g.dy < (vnumber)0 ? (vnumber)edges[k + 2] : (vnumber)edges[k + 1]));
    // An angle that rounds to 180 degrees is 0 if it was positive, and counts nowhere if negative.
    const vfloat size = COLOURS == 1 ? sqrt(TO(float, g.strength)) : TO(float, g.strength);
    const vint lost = (below == -BINS) & MASK(g.dy < (vnumber)0);
    return (Vote){(below == -BINS) | MASK(g.dy == (vnumber)0) ? (vint)0 : -below,
                  lost ? (vfloat)0.0f : size};
#endif
}
