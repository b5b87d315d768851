// Copies images of GIVEN interleaved colours to sheets of COLOURS planes.
#include "features/atlas.h"

#define LUMA(r, g, b) (((r) * 19595 + (g) * 38470 + (b) * 7471 + 32768) >> 16)

INLINE void copy_pixel(global const uchar *in, global uchar *out, int pitch)
{
    if (GIVEN != COLOURS) *out = LUMA(in[0], in[1], in[2]);
    else UNROLL for (int c = 0; c < COLOURS; c++) out[c * pitch] = in[c];
}

#if !GPU
INLINE void copy_sixteen(global const uchar *in, global uchar *out, int pitch)
{
#if GIVEN == 1
    STORE(uchar, 16, LOAD(uchar, 16, in), out);
#else
    const uchar16 a = LOAD(uchar, 16, in), b = LOAD(uchar, 16, in + 16),
                  c = LOAD(uchar, 16, in + 32);
    const uchar16 planes[3] = {(uchar16)(a.s0369, a.scf, b.s258b, b.se, c.s147a, c.sd),
                               (uchar16)(a.s147a, a.sd, b.s0369, b.scf, c.s258b, c.se),
                               (uchar16)(a.s258b, a.se, b.s147a, b.sd, c.s0369, c.scf)};
#define WIDE(i) CONVERT(int, 16, planes[i])
    if (COLOURS == 1) STORE(uchar, 16, CONVERT(uchar, 16, LUMA(WIDE(0), WIDE(1), WIDE(2))), out);
    else UNROLL for (int i = 0; i < 3; i++) STORE(uchar, 16, planes[i], out + i * pitch);
#endif
}
#endif

// `lines` counts the rows of all sheets, rims included. The rim repeats the rows `top` and `bottom`
// and the columns `left` and `right`, or is `fill` if that is not negative. On a GPU, `across`
// work-items share a line; on a CPU, each has 256 lines.
kernel void copy_images(global const uchar *restrict source, global uchar *restrict pixels,
                        global const Sheet *sheets, int pixels_per_image, int lines, int top,
                        int bottom, int left, int right, int fill, int across)
{
    const Sheet sheet = sheets[0];
    const uint first = GPU ? (uint)get_global_id(0) / across : get_global_id(0) * 256;
    const int id = GPU ? get_local_id(0) & (across - 1) : 0;
    for (uint line = first; line < MIN(first + (GPU ? 1 : 256), (uint)lines); line++) {
        const int image = line / (sheet.height + 2), y = line % (sheet.height + 2) - 1;
        const int from = y < 0 ? top : y == sheet.height ? bottom : y;
        global const uchar *in = source + (image * sheet.height + from) * sheet.width * GIVEN;
        global uchar *out =
            pixels + image * pixels_per_image + sheet.offset + y * COLOURS * sheet.pitch;
        int x = id;
#if GPU
        _Pragma("unroll 8") for (; x < sheet.width; x += across)
            copy_pixel(in + x * GIVEN, out + x, sheet.pitch);
#else
        for (; x + 16 <= sheet.width; x += 16) copy_sixteen(in + x * GIVEN, out + x, sheet.pitch);
        for (; x < sheet.width; x++) copy_pixel(in + x * GIVEN, out + x, sheet.pitch);
#endif
        if (!id) {
            copy_pixel(in + left * GIVEN, out - 1, sheet.pitch);
            copy_pixel(in + right * GIVEN, out + sheet.width, sheet.pitch);
        }
        for (int c = 0; fill >= 0 && c < COLOURS; c++) {
            global uchar *plane = out + c * sheet.pitch;
            if (!id) plane[-1] = plane[sheet.width] = fill;
            for (x = id; from != y && x < sheet.width; x += across) plane[x] = fill;
        }
    }
}
