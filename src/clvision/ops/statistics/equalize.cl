// One work-item for each of the table's 256 entries.
kernel void equalizing_table(global const uint *counts, global uchar *table, int count)
{
    const int value = get_global_id(0);
    uint lowest = 0, up_to = 0; // the pixels of the lowest value present, and of all up to this one
    for (int v = 0; v < 256; ++v) {
        lowest = lowest ? lowest : counts[v];
        up_to += v <= value ? counts[v] : 0;
    }
    const ulong above = up_to - min(up_to, lowest), rest = count - lowest;
    table[value] = rest ? (2 * 255 * above + rest) / (2 * rest) : value;
}
