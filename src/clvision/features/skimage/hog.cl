// scikit-image's votes: a pixel's whole magnitude goes to one bin, so each tie must fall as it does
// there. Needs PIXEL_TYPE, COLOURS, GAMMA, RIMMED (sheets, or an image where it lies) and
// PRECISION, which is the type that gradients are taken in: 8 for whole numbers, else 32 or 64 for
// floats.
typedef PIXEL_TYPE Pixel;
#if PRECISION == 64
typedef double Extra; // the `edges` of skimage_edges.py, then the roots of 0 .. 255
#define NUMBER double
#else
typedef float Extra;
#define NUMBER float
#endif
#define BYTES (sizeof(Pixel) == 1 && (Pixel)-1 > 0)
#include "features/cells.h"

#if GPU
typedef NUMBER number;
#define EACH_LANE(f) f(0)
#define MASK(condition) (-(condition))
#else
typedef CAT(NUMBER, LANES) number;
#define MASK(condition) AS(int, condition)
#endif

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

// A colour of the pixels from column x + shift on. At the `edge` of an image with no rim it is
// mirrored, which makes the difference across that edge zero.
INLINE number values(global const Pixel *row, global const Extra *roots, const Sheet sheet,
                     int colour, int x, const int shift, const bool edge)
{
    const int last = sheet.width - 1;
#define MIRRORED(at) ((at) < 0 ? MIN(1, last) : (at) > last ? MAX(last - 1, 0) : (at))
#define VALUE(i)                                                          \
    value_at(row + (edge ? MIRRORED(x + shift + i) : (long)x + shift + i) \
                       * (RIMMED ? 1 : COLOURS), roots)
    row += colour * (RIMMED ? sheet.pitch : 1);
    const number result = (number)(EACH_LANE(VALUE));
    return GAMMA && !BYTES ? sqrt(result) : result;
}

typedef struct { number dx, dy, strength; } Gradient;

// What colours are compared by: the square of a length in whole numbers, else the length itself,
// correctly rounded.
INLINE number strength_of(number dx, number dy)
{
#if PRECISION == 8 || COLOURS == 1
    return dx * dx + dy * dy;
#else
#pragma OPENCL FP_CONTRACT OFF
    const number p = dx * dx, q = dy * dy, sum = p + q, root = sqrt(sum);
    const number lost = (MIN(p, q) - (sum - MAX(p, q))) + fma(dx, dx, -p) + fma(dy, dy, -q);
    return root == (number)0 ? root : root + (fma(-root, root, sum) + lost) / (root + root);
#endif
}

INLINE Gradient strongest(global const Pixel *pixels, global const Extra *roots, const Sheet sheet,
                          int y, int x, const bool edge)
{
    const int step = RIMMED || (y && y < sheet.height - 1) ? sheet.pitch * COLOURS : 0;
    global const Pixel *row = pixels + (sheet.offset + y * sheet.pitch * COLOURS);
    Gradient best;
    for (int c = 0; c < COLOURS; c++) {
        PREFETCH(row + 9 * step + (RIMMED ? c * sheet.pitch + x : x * COLOURS + c * LANES));
#if PRECISION == 8 && RIMMED
#define WHOLE(p) READ(uchar, row + c * sheet.pitch + x + (p))
        const number dx = AS(float, WHOLE(1) - WHOLE(-1)),
                     dy = AS(float, WHOLE(step) - WHOLE(-step));
#else
#define AT(p, shift) values(p, roots, sheet, c, x, shift, edge)
        const number dx = AT(row, 1) - AT(row, -1), dy = AT(row + step, 0) - AT(row - step, 0);
#endif
        const number strength = strength_of(dx, dy);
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
INLINE Vote vote(global const Pixel *pixels, global const Extra *edges, const Sheet sheet,
                 int y, int x)
{
    global const Extra *roots = edges + 3 * BINS;
    const Gradient g = !RIMMED && (!x || x + LANES >= sheet.width)
        ? strongest(pixels, roots, sheet, y, x, true)
        : strongest(pixels, roots, sheet, y, x, false);
    whole below = 0; // minus the bin: Oclgrind miscounts where a vector of masks is subtracted
#if PRECISION == 8
    const number ratio = DIVIDE(g.dx, g.dy);
    for (int k = 0; k < BINS - 1; k++) below += MASK(ratio <= edges[3 * k]);
    return (Vote){g.dy == 0.0f ? (whole)0 : -below, SQRT(g.strength)};
#else
    // The ratio is exact on a diagonal however the device divides, and `rest` is its rounding
    // error.
    const number inverse = 1 / g.dy, rough = g.dx * inverse;
    const number ratio = fma(fma(-rough, g.dy, g.dx), inverse, rough),
                 rest = fma(-ratio, g.dy, g.dx) * inverse;
    for (int k = 0; k < 3 * BINS; k += 3)
        below += MASK(ratio - edges[k] + rest
                      <= (g.dy < (number)0 ? (number)edges[k + 2] : (number)edges[k + 1]));
    // An angle that rounds to 180 degrees is 0 if it was positive, and counts nowhere if negative.
    const real size = COLOURS == 1 ? sqrt(AS(float, g.strength)) : AS(float, g.strength);
    const whole lost = (below == -BINS) & MASK(g.dy < (number)0);
    return (Vote){(below == -BINS) | MASK(g.dy == (number)0) ? (whole)0 : -below,
                  lost ? (real)0.0f : size};
#endif
}
