// Fills the sheets of sheets.py. A tap is index << 9 | weight of the next pixel, in 256ths.
typedef struct { int offset, pitch, height, width, left; } Sheet;

#ifdef GIVEN
#define LUMA(r, g, b) (((r) * 19595 + (g) * 38470 + (b) * 7471 + 32768) >> 16)

INLINE void split_pixel(global const uchar *in, global uchar *out, int pitch)
{
    if (GIVEN != COLOURS) *out = LUMA(in[0], in[1], in[2]);
    else UNROLL for (int c = 0; c < COLOURS; c++) out[c * pitch] = in[c];
}

// Interleaved rows become a row for each colour, `pitch` apart.
kernel void split_colours(global const uchar *restrict source, global uchar *restrict planes,
                          int lines, int width, int pitch)
{
    const int first = get_group_id(0) * (GPU ? 1 : 16), end = MIN(first + (GPU ? 1 : 16), lines);
    for (int line = first; line < end; line++) {
        global const uchar *in = source + line * width * GIVEN;
        global uchar *out = planes + line * pitch * COLOURS;
        int x = get_local_id(0);
#if !GPU && COLOURS == 3
        for (; x + 16 <= width; x += 16) {
            const uchar16 a = LOAD(uchar, 16, in + 3 * x), b = LOAD(uchar, 16, in + 3 * x + 16),
                          c = LOAD(uchar, 16, in + 3 * x + 32);
            STORE(uchar, 16, (uchar16)(a.s0369, a.scf, b.s258b, b.se, c.s147a, c.sd), out + x);
            STORE(uchar, 16, (uchar16)(a.s147a, a.sd, b.s0369, b.scf, c.s258b, c.se), out + pitch + x);
            STORE(uchar, 16, (uchar16)(a.s258b, a.se, b.s147a, b.sd, c.s0369, c.scf), out + 2 * pitch + x);
        }
#endif
        for (; x < width; x += GPU ? 64 : 1) split_pixel(in + x * GIVEN, out + x, pitch);
    }
}
#else

#if !GPU
#define TILE_WIDTH 1024

// Eight columns of a tile. Each four are `order` pixels from their `base`.
typedef struct { uint8 order, weight; } Columns;

INLINE int least(int4 v) { return MIN(MIN(v.x, v.y), MIN(v.z, v.w)); }

// Each column's two neighbouring pixels. If every four lie within 16 bytes, a shuffle fetches them.
INLINE ushort16 fetch(global const uchar *row, const int2 base, const uint8 order, const bool close)
{
#ifdef __AVX2__
    typedef char bytes __attribute__((vector_size(32)));
    if (close) {
        const uint8 both = (uint8)(LOAD(uint, 4, row + base.x), LOAD(uint, 4, row + base.y));
        return as_ushort16(__builtin_ia32_pshufb256(__builtin_astype(both, bytes),
                                                    __builtin_astype(order, bytes)));
    }
#endif
#define PAIR(four, i) as_ushort(LOAD(uchar, 2, row + base.four + order.s##i))
    const ushort8 pairs = (ushort8)(PAIR(x, 0), PAIR(x, 1), PAIR(x, 2), PAIR(x, 3),
                                    PAIR(y, 4), PAIR(y, 5), PAIR(y, 6), PAIR(y, 7));
    return CONVERT(ushort, 16, as_uchar16(pairs));
}

INLINE void sample_row(global const uchar *row, int row_step, ushort lower, const int2 *bases,
                       const Columns *columns, int count, global uchar *out, const bool close)
{
    for (int at = 0; at < count; at += 2) {
        uint8 values[2];
        UNROLL for (int i = 0; i < 2; i++) {
            const Columns c = columns[at + i];
            const uint8 pair = as_uint8(fetch(row, bases[at + i], c.order, close) * (ushort)(256 - lower)
                                        + fetch(row + row_step, bases[at + i], c.order, close) * lower);
            values[i] = ((pair & 65535) * (256 - c.weight) + (pair >> 16) * c.weight + 32768) >> 16;
        }
        STORE(uchar, 16, CONVERT(uchar, 16, (uint16)(values[0], values[1])), out + 8 * at);
    }
}
#endif

// A tile's rows and columns count from the rim's corner.
kernel void resample(global const uchar *restrict source, int source_per_image, int row_step,
                     int colour_step, int pixel_step, int source_width,
                     global uchar *restrict pixels, global const Sheet *sheets, int pixels_per_image,
                     int colours, global const int4 *tiles, int tile_count,
                     global const int *restrict rows, global const int *restrict columns,
                     global const int2 *first_taps)
{
    const int image = (uint)get_group_id(0) / tile_count;
    const int4 tile = tiles[(uint)get_group_id(0) % tile_count];
    const Sheet sheet = sheets[tile.w];
    const int out_step = sheet.pitch * colours, count = tile.z - tile.y;
    source += (size_t)image * source_per_image;
    pixels += image * pixels_per_image + sheet.offset + (tile.y - 1) * out_step - 1;
    rows += first_taps[tile.w].x + tile.y;
    columns += first_taps[tile.w].y;
#if GPU
    const int x = tile.x + get_local_id(0);
    if (x >= sheet.width + 2) return;
    const int right = columns[x] & 511;
    source += (columns[x] >> 9) * pixel_step;
    for (int c = 0; c < colours; c++, source += colour_step, pixels += sheet.pitch) {
        int values[16];
        UNROLL for (int y = 0; y < 16; y++) {
            const int tap = rows[min(y, count - 1)], lower = tap & 511;
            global const uchar *p = source + (tap >> 9) * row_step;
            const int above = p[0] * (256 - right) + p[pixel_step] * right;
            const int below = p[row_step] * (256 - right) + p[row_step + pixel_step] * right;
            values[y] = (above * (256 - lower) + below * lower + 32768) >> 16;
        }
        UNROLL for (int y = 0; y < 16; y++)
            if (y < count) pixels[y * out_step + x] = values[y];
    }
#else
    const int width = MIN(TILE_WIDTH, sheet.width + 2 - tile.x), eights = CEIL_DIV(width, 16) * 2;
    Columns prepared[TILE_WIDTH / 8];
    int2 bases[TILE_WIDTH / 8];
    uint8 farthest = 0;
    for (int at = 0; at < eights; at++) {
        const int x = tile.x + 8 * at;
#define TAP(i) columns[MIN(x + i, sheet.width + 1)]
        const int8 tap = 8 * at + 8 <= width ? LOAD(int, 8, columns + x)
            : (int8)(TAP(0), TAP(1), TAP(2), TAP(3), TAP(4), TAP(5), TAP(6), TAP(7));
        const int8 index = tap >> 9;
        const int2 base = clamp((int2)(least(index.lo), least(index.hi)), 0, MAX(source_width - 16, 0));
        bases[at] = base;
        prepared[at] = (Columns){as_uint8(index - base.xxxxyyyy), as_uint8(tap & 511)};
        farthest |= prepared[at].order + 1;
    }
#ifdef __AVX2__
    const bool close = all(farthest < 16);
#else
    const bool close = false;
#endif
    for (int at = 0; close && at < eights; at++) prepared[at].order = prepared[at].order * 0x10001 + 0x80018000;

    for (int y = 0; y < count; y++)
        for (int c = 0; c < colours; c++) {
            global const uchar *row = source + (rows[y] >> 9) * row_step + c * colour_step;
            global uchar *out = pixels + y * out_step + c * sheet.pitch + tile.x;
            if (close) sample_row(row, row_step, rows[y] & 511, bases, prepared, eights, out, true);
            else sample_row(row, row_step, rows[y] & 511, bases, prepared, eights, out, false);
        }
#endif
}

// A work-item has one of `lines`: a sheet and a row of it.
kernel void paint_rims(global uchar *pixels, global const Sheet *sheets, int pixels_per_image,
                       int colours, global const int2 *lines, int line_count, int images, int fill)
{
    const int image = get_global_id(0) / line_count;
    if (image >= images) return;
    const int2 line = lines[get_global_id(0) % line_count];
    const Sheet sheet = sheets[line.x];
    const int step = line.y < 0 || line.y == sheet.height ? 1 : sheet.width + 1;
    pixels += image * pixels_per_image + sheet.offset + line.y * colours * sheet.pitch;
    for (int c = 0; c < colours; c++)
        for (int x = -1; x <= sheet.width; x += step) pixels[c * sheet.pitch + x] = fill;
}
#endif
