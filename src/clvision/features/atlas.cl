// Copies pictures of GIVEN interleaved colours to an atlas of COLOURS planes. GREY names a luma.
#include "include/border.h"
#include "include/luma.h"
#include "include/maps.h"
#include "include/tiles.h"

INLINE void copy_pixel(global const uchar *in, global uchar *out, int pitch)
{
    if (GIVEN != COLOURS) *out = GREY(in[0], in[1], in[2]);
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
    if (COLOURS == 1)
        STORE(uchar, 16, CONVERT(uchar, 16, GREY(WIDE(0), WIDE(1), WIDE(2))), out);
    else UNROLL for (int i = 0; i < 3; i++) STORE(uchar, 16, planes[i], out + i * pitch);
#endif
}
#endif

// A line is a row of a picture or of its halo. `sources` has the line at which each of the `count`
// pictures ends, and then the offset of each in the source. On a GPU, `across` work-items share a
// line; on a CPU, each has 256 lines.
kernel void copy_images(global const uchar *restrict source, global const int *sources,
                        int source_per_image, global uchar *restrict pixels,
                        global const Level *levels, int pixels_per_image, int count, int lines,
                        int border, int fill, int across)
{
    const uint first = GPU ? (uint)get_global_id(0) / across : get_global_id(0) * 256;
    const int id = GPU ? get_local_id(0) & (across - 1) : 0, per_image = sources[count - 1];
    const int inward = border == BORDER_REFLECT ? BORDER_REFLECT : BORDER_REPLICATE;
    for (uint line = first; line < MIN(first + (GPU ? 1 : 256), (uint)lines); line++) {
        const int image = line / per_image, which = run_holding(sources, count, line % per_image);
        const Level level = levels[which];
        const int y = line % per_image - sources[which] + level.height + 1;
        const int from = border_index(y, level.height, inward);
        global const uchar *in =
            source + image * source_per_image + sources[count + which] + from * level.width * GIVEN;
        global uchar *out =
            pixels + image * pixels_per_image + level.offset + y * COLOURS * level.pitch;
        int x = id;
#if GPU
        _Pragma("unroll 8") for (; x < level.width; x += across)
            copy_pixel(in + x * GIVEN, out + x, level.pitch);
#else
        for (; x + 16 <= level.width; x += 16) copy_sixteen(in + x * GIVEN, out + x, level.pitch);
        for (; x < level.width; x++) copy_pixel(in + x * GIVEN, out + x, level.pitch);
#endif
        if (!id) {
            const int left = border_index(-1, level.width, inward),
                      right = border_index(level.width, level.width, inward);
            copy_pixel(in + left * GIVEN, out - 1, level.pitch);
            copy_pixel(in + right * GIVEN, out + level.width, level.pitch);
        }
        for (int c = 0; border == BORDER_CONSTANT && c < COLOURS; c++) {
            global uchar *plane = out + c * level.pitch;
            if (!id) plane[-1] = plane[level.width] = fill;
            for (x = id; from != y && x < level.width; x += across) plane[x] = fill;
        }
    }
}
