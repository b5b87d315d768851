// What the pixels of a 4 x 4 cell add up to. Pixels are added as integers.
//
// A pixel's gradient g is shared between the two nearest of six directions, without an angle ever
// being computed: a direction's share is a linear function of |g x d| for it and its two neighbours
// d. So the pixels only add up those six cross products, and the shares are taken once for a cell.
#define DIRECTIONS 6

// N neighbouring cells are worked on at once, as 2 N pairs of pixels.
#if GPU
typedef int2 vpairs;
#else
typedef short vpairs __attribute__((ext_vector_type(2 * N)));
#endif

typedef struct { vpairs even, odd; } Pixels; // the first and the second of each pair

// A row's [1 2 1] sums and [-1 0 1] differences.
typedef struct { Pixels sum, slope; } Filtered;

// Filters a row of one colour, and adds its pixels to `total` if they are `inside` the cell.
// If it is `aligned`, p - 1 is a multiple of 4.
INLINE Filtered filter_row(global const uchar *p, bool aligned, bool inside, vpairs *total)
{
#if GPU
    const int4 first = convert_int4(aligned ? *(global const uchar4 *)(p - 1) : vload4(0, p - 1));
    const int2 rest = convert_int2(aligned ? *(global const uchar2 *)(p + 3) : vload2(0, p + 3));
    const vpairs before = first.xz, even = first.yw;
    const vpairs odd = (int2)(first.z, rest.x), after = (int2)(first.w, rest.y);
#else
    const vpairs left = __builtin_astype(VLOAD(int, p - 1), vpairs);
    const vpairs right = __builtin_astype(VLOAD(int, p + 1), vpairs);
    const vpairs before = left & (short)255, even = left >> 8 & (short)255;
    const vpairs odd = right & (short)255, after = right >> 8 & (short)255;
#endif
    const vpairs both = even + odd;
    if (inside) *total += both;
    return (Filtered){{before + even + both, both + odd + after}, {odd - before, after - even}};
}

INLINE vpairs unsigned_part(vpairs v)
{
#if HAS_AVX2 && __clang_major__ >= 14 // it makes four instructions of any other form
    return __builtin_elementwise_abs(v);
#else
    return MAX(v, -v);
#endif
}

// The gradient of the colour that changes most.
typedef struct { vpairs x, y, strength; } Gradient;

INLINE Gradient gradient_of(vpairs x, vpairs y)
{
    return (Gradient){x, y, unsigned_part(x) + unsigned_part(y)};
}

INLINE Gradient stronger(Gradient a, Gradient b)
{
#if GPU
    if (b.strength.x > a.strength.x) a.x.x = b.x.x, a.y.x = b.y.x;
    if (b.strength.y > a.strength.y) a.x.y = b.x.y, a.y.y = b.y.y;
#else
    a.x = b.strength > a.strength ? b.x : a.x;
    a.y = b.strength > a.strength ? b.y : a.y;
#endif
    a.strength = MAX(a.strength, b.strength);
    return a;
}

// The directions are (1, 0), (2, 1), (1, 2), (0, 1), (-1, 2) and (-2, 1). A pair's eight pixels
// add up to at most 8 * 3 * 1020, which a short holds.
INLINE void add_cross_products(vpairs *sums, Gradient g)
{
    sums[0] += unsigned_part(g.y);
    sums[1] += unsigned_part(g.y + g.y - g.x);
    sums[2] += unsigned_part(g.y - g.x - g.x);
    sums[3] += unsigned_part(g.x);
    sums[4] += unsigned_part(g.y + g.x + g.x);
    sums[5] += unsigned_part(g.y + g.y + g.x);
}

INLINE vfloat cell_total(vpairs v)
{
#if GPU
    return v.x + v.y;
#else
    const vint both = __builtin_astype(v, vint);
    return TO(float, (both & 65535) + (both >> 16));
#endif
}

// The sums of red, green and blue, and of the gradients' lengths along each direction, for the
// cells that begin at `p`. Each colour of a row is `pitch` after the last.
INLINE void sum_cells(global const uchar *p, int pitch, bool aligned, vfloat *colour, vfloat *along)
{
    vpairs totals[COLOURS] = {0}, crossed[DIRECTIONS] = {0};
    Filtered above[COLOURS], middle[COLOURS];
#if GPU && COLOURS > 1 // unrolled, NVIDIA's compiler (driver 580) drops all colours but the first
    NO_UNROLL
#else
    UNROLL
#endif
    for (int y = -1; y <= 4; y++) {
        Gradient even, odd;
        UNROLL for (int c = 0; c < COLOURS; c++) {
            const Filtered below =
                filter_row(p + (y * COLOURS + c) * pitch, aligned, y >= 0 && y < 4, totals + c);
#define SOBEL(side)                                                                               \
    gradient_of(above[c].slope.side + middle[c].slope.side + middle[c].slope.side                 \
                    + below.slope.side,                                                           \
                below.sum.side - above[c].sum.side)
            if (y > 0 && c == 0) even = SOBEL(even), odd = SOBEL(odd);
            if (y > 0 && c > 0) even = stronger(even, SOBEL(even)), odd = stronger(odd, SOBEL(odd));
            above[c] = y < 0 ? below : middle[c];
            middle[c] = below;
        }
        if (y > 0) add_cross_products(crossed, even), add_cross_products(crossed, odd);
    }
    UNROLL for (int c = 0; c < 3; c++) colour[c] = cell_total(totals[c % COLOURS]);
    vfloat q[DIRECTIONS];
    UNROLL for (int d = 0; d < DIRECTIONS; d++) q[d] = cell_total(crossed[d]);
    const float slanted = 0.372678f; // the square root of 5, over 6
    along[0] = (q[5] + q[1] - 4.0f * q[0]) * 0.5f;
    along[1] = (3.0f * q[0] + q[2] - 2.0f * q[1]) * slanted;
    along[2] = (3.0f * q[3] + q[1] - 2.0f * q[2]) * slanted;
    along[3] = (q[2] + q[4] - 4.0f * q[3]) * 0.5f;
    along[4] = (3.0f * q[3] + q[5] - 2.0f * q[4]) * slanted;
    along[5] = (3.0f * q[0] + q[4] - 2.0f * q[5]) * slanted;
}
