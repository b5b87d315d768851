// Samples sheets from an image. A tap is index << 9 | weight of the next pixel, in 256ths.
#include "sheet.h"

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
            const uint8 pair =
                as_uint8(fetch(row, bases[at + i], c.order, close) * (ushort)(256 - lower)
                         + fetch(row + row_step, bases[at + i], c.order, close) * lower);
            values[i] = ((pair & 65535) * (256 - c.weight) + (pair >> 16) * c.weight + 32768) >> 16;
        }
        STORE(uchar, 16, CONVERT(uchar, 16, (uint16)(values[0], values[1])), out + 8 * at);
    }
}
#endif

// A tile's rows and columns count from the rim's corner. A row of the source has a plane for each
// colour, or on a GPU the colours side by side, if PIXEL_STEP is 3.
kernel void resample(global const uchar *restrict source, int source_per_image, int origin,
                     int row_step, int several_rows, int source_width,
                     global uchar *restrict pixels, global const Sheet *sheets,
                     int pixels_per_image, int colours, global const int4 *tiles, int tile_count,
                     global const int *restrict rows, global const int *restrict columns,
                     global const int2 *first_taps)
{
    const int image = (uint)get_group_id(0) / tile_count;
    const int4 tile = tiles[(uint)get_group_id(0) % tile_count];
    const Sheet sheet = sheets[tile.w];
    const int out_step = sheet.pitch * colours, count = tile.z - tile.y;
    const int colour_step = row_step / colours, next_row = several_rows ? row_step : 0;
    source += image * source_per_image + origin;
    pixels += image * pixels_per_image + sheet.offset + (tile.y - 1) * out_step - 1;
    rows += first_taps[tile.w].x + tile.y;
    columns += first_taps[tile.w].y;
#if GPU
    const int x = tile.x + get_local_id(0);
    if (x >= sheet.width + 2) return;
    const uint right = columns[x] & 511, left = 256 - right;
    source += (columns[x] >> 9) * PIXEL_STEP;
    pixels += x;
    for (int plane = 0; plane < colours;
         plane += PIXEL_STEP, source += colour_step, pixels += sheet.pitch)
        _Pragma("unroll 8") for (uint y = 0; y < count; y++) {
            const uint tap = rows[y], lower = tap & 511;
            global const uchar *p = source + (ulong)(tap >> 9) * (uint)row_step,
                               *q = p + (uint)next_row;
            UNROLL for (uint c = 0; c < PIXEL_STEP; c++) {
                const uint above = p[c] * left + p[c + PIXEL_STEP] * right;
                const uint below = q[c] * left + q[c + PIXEL_STEP] * right;
                pixels[y * out_step + c * sheet.pitch] =
                    (above * (256 - lower) + below * lower + 32768) >> 16;
            }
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
        const int2 base =
            clamp((int2)(least(index.lo), least(index.hi)), 0, MAX(source_width - 16, 0));
        bases[at] = base;
        prepared[at] = (Columns){as_uint8(index - base.xxxxyyyy), as_uint8(tap & 511)};
        farthest |= prepared[at].order + 1;
    }
#ifdef __AVX2__
    const bool close = all(farthest < 16);
#else
    const bool close = false;
#endif
    for (int at = 0; close && at < eights; at++)
        prepared[at].order = prepared[at].order * 0x10001 + 0x80018000;

    for (int y = 0; y < count; y++)
        for (int c = 0; c < colours; c++) {
            global const uchar *row = source + (rows[y] >> 9) * row_step + c * colour_step;
            global uchar *out = pixels + y * out_step + c * sheet.pitch + tile.x;
            if (close) sample_row(row, next_row, rows[y] & 511, bases, prepared, eights, out, true);
            else sample_row(row, next_row, rows[y] & 511, bases, prepared, eights, out, false);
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
