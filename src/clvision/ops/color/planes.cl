// YUV 4:2:0 to RGB in FFmpeg's fixed point: gains in 8,192ths, and each product rounded down.
// A work-item has two rows of four pixels, or of two at the end of a row.

INLINE int scaled(int sample, int gain) { return sample * gain >> 13; }

kernel void planes_to_rgb(global const uchar *restrict samples, int height, int width, int black,
                          int luma, int v_to_red, int u_to_green, int v_to_green, int u_to_blue,
                          global uchar *restrict rgb)
{
    const int x = 4 * get_global_id(0), y = 2 * get_global_id(1), area = height * width;
    if (x >= width || y >= height) return;
    int3 tints[2];
    UNROLL for (int pair = 0; pair < 2; pair++) {
        const int at = area + y / 2 * (width / 2) + MIN(x / 2 + pair, width / 2 - 1);
        const int u = samples[at] - 128, v = samples[at + area / 4] - 128;
        tints[pair] = (int3)(scaled(v, v_to_red), scaled(u, u_to_green) + scaled(v, v_to_green),
                             scaled(u, u_to_blue));
    }
    UNROLL for (int row = y; row < y + 2; row++) {
        const int at = row * width + x;
        uchar3 pixels[4];
        UNROLL for (int i = 0; i < 4; i++) {
            const int grey = scaled(samples[at + MIN(i, width - 1 - x)] - black, luma);
            pixels[i] = convert_uchar3_sat(grey + tints[i / 2]);
        }
        if (width % 4) {
            UNROLL for (int i = 0; i < 4; i++)
                if (x + i < width) vstore3(pixels[i], at + i, rgb);
        } else {
            global uchar4 *words = (global uchar4 *)(rgb + 3 * at);
            words[0] = (uchar4)(pixels[0], pixels[1].x);
            words[1] = (uchar4)(pixels[1].yz, pixels[2].xy);
            words[2] = (uchar4)(pixels[2].z, pixels[3]);
        }
    }
}
