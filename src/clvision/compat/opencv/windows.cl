// Reads windows out of dense feature maps.
typedef struct { int offset, pitch; } Window; // its first float, and the floats in a row of its map

// A group copies one window, with its blocks turned to run by columns.
kernel void gather_windows(global const float *restrict features, global const Window *windows,
                           global float *restrict out, int rows, int columns, int channels)
{
    const Window window = windows[get_group_id(0)];
    const int length = rows * columns * channels;
    features += window.offset;
    out += get_group_id(0) * length;
#if GPU
    for (int at = get_local_id(0); at < length; at += get_local_size(0)) {
        const int block = at / channels;
        out[at] = features[block % rows * window.pitch + block / rows * channels + at % channels];
    }
#else
    for (int x = 0; x < columns; x++)
        for (int y = 0; y < rows; y++, out += channels) {
            global const float *block = features + y * window.pitch + x * channels;
            int c = 0;
            for (; c + 4 <= channels; c += 4) STORE(float, 4, LOAD(float, 4, block + c), out + c);
            for (; c < channels; c++) out[c] = block[c];
        }
#endif
}

// A work-item weighs one row of blocks of one window.
kernel void score_windows(global const float *restrict features, global const Window *windows,
                          global const float *restrict weights, global float *restrict sums,
                          int count, int rows, int columns, int channels)
{
    const int id = get_global_id(0), row = id % rows, length = columns * channels;
    if (id >= count) return;
    const Window window = windows[id / rows];
    features += window.offset + row * window.pitch;
    weights += row * length;
    float4 sum = 0.0f;
    int at = 0;
    for (; at + 4 <= length; at += 4)
        sum += LOAD(float, 4, features + at) * LOAD(float, 4, weights + at);
    for (; at < length; at++) sum.x += features[at] * weights[at];
    sums[id] = (sum.x + sum.y) + (sum.z + sum.w);
}
