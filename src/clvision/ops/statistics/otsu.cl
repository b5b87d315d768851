// Scores each level by the spread between its two classes: their sizes times the squared gap
// between their means. That has 128 bits, since neighbouring scores are too close for a float.
kernel GROUP_SIZE(64, 1) void otsu_level(global const uint *counts, global uchar *result)
{
    local ulong2 scores[256];
    const int first = get_local_id(0) * 4;
    ulong count = 0, sum = 0, low_count = 0, low_sum = 0;
    for (int v = 0; v < 256; ++v) {
        if (v == first) low_count = count, low_sum = sum;
        count += counts[v], sum += (ulong)counts[v] * v;
    }
    for (int level = first; level < first + 4; ++level) {
        low_count += counts[level], low_sum += (ulong)counts[level] * level;
        const ulong high_mean = ((sum - low_sum) << 24) / MAX(count - low_count, 1);
        const ulong gap = high_mean - (low_sum << 24) / MAX(low_count, 1);
        const ulong sizes = low_count * (count - low_count);
        scores[level] = (ulong2)(mul_hi(gap * gap, sizes), gap * gap * sizes);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (first) return;
    int best = 0;
    for (int level = 1; level < 256; ++level) {
        const ulong2 a = scores[level], b = scores[best];
        if (a.x > b.x || (a.x == b.x && a.y > b.y)) best = level;
    }
    *result = best;
}
