// Lets one launch cover many rectangles of different sizes. The host gives a short row for each
// (see features/tables.py), and each group works out its own tile.
#ifndef TILES_H
#define TILES_H

// Which of `count` runs holds this element, given where each run ends.
INLINE int run_holding(global const int *ends, int count, int element)
{
    int low = 0, high = count - 1;
    while (low < high) {
        const int middle = (low + high) >> 1;
        if (ends[middle] > element) high = middle;
        else low = middle + 1;
    }
    return low;
}

// A tile's first column (.x) and row (.y), the row after its last (.z), and its rectangle (.w).
INLINE int4 tile_at(global const int *tiles, uint index)
{
    const int count = tiles[0], width = tiles[1];
    global const int *ends = tiles + 3;
#if !GPU
    // A CPU's threads take groups in long runs, so tiles are dealt out like cards: each run then
    // gets its share of the large ones.
    const uint hands = tiles[2], each = ends[count - 1] / hands, larger = ends[count - 1] % hands;
    index = index < larger * (each + 1) ? index % (each + 1) * hands + index / (each + 1)
                                        : (index - larger) % each * hands + (index - larger) / each;
#endif
    const int owner = run_holding(ends, count, index);
    const uint rows = ends[count + owner], down = ends[2 * count + owner],
               across = ends[3 * count + owner];
    const uint place = index - (ends[owner] - down * across), y = place / across;
    const uint height = CEIL_DIV(rows, down);
    return (int4)((place - y * across) * width, y * height, MIN((y + 1) * height, rows), owner);
}
#endif
