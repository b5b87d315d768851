// Mixes each pixel's colours, and looks the results up in a table. `mixture` has a row for each.
kernel void recolour(global const uchar *restrict image, global uchar *restrict result, int size,
                     global const float *restrict mixture, global const uchar *restrict table)
{
    const int first = get_global_id(0) * RUN;
    for (int i = first; i < MIN(first + RUN, size); i++)
        UNROLL for (int c = 0; c < COLOURS; c++) {
            float mixed = 0.5f;
            UNROLL for (int from = 0; from < 3; from++)
                mixed += mixture[3 * c + from] * image[i * COLOURS + from % COLOURS];
            result[i * COLOURS + c] = table[MIN(MAX((int)mixed, 0), 255)];
        }
}
