// dlib's resizing, to the last rounding: it truncates, so the least error would change a pixel.
#pragma OPENCL FP_CONTRACT OFF
#include "include/avx2.h"
#include "include/doubles.h"

// A row or column lies between two of the source's. Their weights come in both precisions.
typedef struct { int index, next; float keep, take; ulong wide_keep, wide_take; } Tap;

// Adding it and truncating rounds halves up; 0.5f itself would also raise the float below a half.
#define NEARLY_HALF 0x1.fffffep-2f

// One pixel or a vector of them, from the weights of the row (`v`) and the column (`u`).
// Grey is rounded, and colour is not.
#define BLEND(v, u, top_left, top_right, bottom_left, bottom_right)          \
    ((v.keep * u.keep) * (top_left) + (v.keep * u.take) * (top_right)        \
     + (v.take * u.keep) * (bottom_left) + (v.take * u.take) * (bottom_right) \
     + (COLOURS == 1 ? NEARLY_HALF : -0.0f))

INLINE wide wide_blend(const Tap tap, wide a, wide b)
{
    return wide_sum(wide_product(WIDE_FROM_BITS(tap.wide_keep), a),
                    wide_product(WIDE_FROM_BITS(tap.wide_take), b));
}

// The columns that dlib's vector code leaves over have arithmetic of their own.
INLINE int sample(global const uchar *plane, int pitch, const Tap v, const Tap u, bool left_over)
{
    global const uchar *upper = plane + v.index * COLOURS * pitch,
                       *lower = plane + v.next * COLOURS * pitch;
    const float a = upper[u.index], b = upper[u.next], c = lower[u.index], d = lower[u.next];
    if (!left_over) return BLEND(v, u, a, b, c, d);
#if COLOURS == 1
    const float top = u.keep * a + u.take * b, bottom = u.keep * c + u.take * d;
    const wide value = wide_blend(v, WIDE_FROM_FLOAT(top), WIDE_FROM_FLOAT(bottom));
    return WIDE_TO_FLOAT(value);
#else
    const wide value = wide_blend(v, wide_blend(u, WIDE_FROM_FLOAT(a), WIDE_FROM_FLOAT(b)),
                                  wide_blend(u, WIDE_FROM_FLOAT(c), WIDE_FROM_FLOAT(d)));
    return WIDE_TRUNCATED(value);
#endif
}

#if !GPU
// Eight neighbouring columns, whose pixels lie in the 16 bytes from `first` on.
typedef struct { int8 order; float8 keep, take; int first; } Columns;

// The bytes at `p + order`. A set top bit makes x86's byte shuffle give zero.
INLINE float8 picked(global const uchar *p, int8 order)
{
#if HAS_AVX2
    const int4 source = LOAD(int, 4, p);
    const int8 values = SHUFFLE_32(((int8)(source, source)), order);
#else
    order &= 15;
    const int8 values = (int8)(p[order.s0], p[order.s1], p[order.s2], p[order.s3],
                               p[order.s4], p[order.s5], p[order.s6], p[order.s7]);
#endif
    return CONVERT(float, 8, values);
}

// Gathers up to `limit` vectors of columns, for as long as each has its pixels close enough.
INLINE int gather_columns(global const Tap *u, int limit, Columns *columns)
{
#define EACH(field) \
    (u[0].field, u[1].field, u[2].field, u[3].field, u[4].field, u[5].field, u[6].field, u[7].field)
    for (int i = 0; i < limit; i++, u += 8) {
        const int8 order = (int8)EACH(index) - u->index;
        if (any(as_uint8(order) > 14)) return i;
        columns[i] =
            (Columns){order | (int)0x80808000, (float8)EACH(keep), (float8)EACH(take), u->index};
    }
    return MAX(limit, 0);
}
#endif

// Makes one picture of an atlas from another. A work-item has TILE_ROWS x TILE_COLUMNS pixels.
kernel void resize(global uchar *pixels, global const Tap *restrict taps, int source_offset,
                   int source_pitch, int offset, int pitch, int height, int width, int first_tap,
                   int regular)
{
    const int left = get_global_id(0) * TILE_COLUMNS, top = get_global_id(1) * TILE_ROWS;
    if (left >= width) return;
    global const Tap *rows = taps + first_tap, *columns = rows + height;
    global const uchar *restrict source = pixels + source_offset;
    global uchar *restrict made = pixels + offset;
#if GPU
    const Tap u = columns[left];
    if (left >= regular) {
        NO_UNROLL for (int line = top * COLOURS; line < min(top + TILE_ROWS, height) * COLOURS;
                       line++) {
            const Tap v = rows[line / COLOURS];
            made[line * pitch + left] =
                sample(source + line % COLOURS * source_pitch, source_pitch, v, u, true);
        }
        return;
    }
    int values[TILE_ROWS][COLOURS];
    UNROLL for (int y = 0; y < TILE_ROWS; y++) {
        const Tap v = rows[min(top + y, height - 1)];
        UNROLL for (int c = 0; c < COLOURS; c++)
            values[y][c] = sample(source + c * source_pitch, source_pitch, v, u, false);
    }
    UNROLL for (int i = 0; i < TILE_ROWS * COLOURS; i++)
        if (top + i / COLOURS < height)
            made[(top * COLOURS + i) * pitch + left] = values[i / COLOURS][i % COLOURS];
#else
    Columns vectors[TILE_COLUMNS / 8];
    const int count =
        gather_columns(columns + left, MIN(TILE_COLUMNS, regular - left) / 8, vectors);
    for (int y = top; y < MIN(top + TILE_ROWS, height); y++) {
        const Tap v = rows[y];
        global const uchar *upper = source + v.index * COLOURS * source_pitch,
                           *lower = source + v.next * COLOURS * source_pitch;
        global uchar *out = made + y * COLOURS * pitch;
        for (int i = 0; i < count; i++) {
            const Columns u = vectors[i];
            UNROLL for (int c = 0; c < COLOURS; c++) {
                global const uchar *a = upper + c * source_pitch + u.first,
                                   *b = lower + c * source_pitch + u.first;
                const float8 value = BLEND(v, u, picked(a, u.order), picked(a, u.order + 1),
                                           picked(b, u.order), picked(b, u.order + 1));
                STORE(uchar, 8, CONVERT(uchar, 8, CONVERT(int, 8, value)),
                      out + c * pitch + left + 8 * i);
            }
        }
        for (int x = left + 8 * count; x < MIN(left + TILE_COLUMNS, width); x++)
            for (int c = 0; c < COLOURS; c++)
                out[c * pitch + x] =
                    sample(source + c * source_pitch, source_pitch, v, columns[x], x >= regular);
    }
#endif
}

// Copies a picture into the atlas, a group to each row. Its colours are interleaved or in planes.
kernel void lay_out(global const uchar *restrict picture, int first_byte, int in_planes,
                    global uchar *restrict pixels, int offset, int pitch, int width)
{
    const int first = get_local_id(0), step = GPU ? get_local_size(0) : 1;
    picture += first_byte + (int)get_group_id(0) * COLOURS * width;
    pixels += offset + (int)get_group_id(0) * COLOURS * pitch;
    if (in_planes || COLOURS == 1)
        for (int c = 0; c < COLOURS; c++)
            for (long x = first; x < width; x += step)
                pixels[c * pitch + x] = picture[c * width + x];
    else
        for (long x = first; x < width; x += step)
            UNROLL for (int c = 0; c < COLOURS; c++)
                pixels[c * pitch + x] = picture[x * COLOURS + c];
}
