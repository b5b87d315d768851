// The histogram of each cell, for a file that defines the types Pixel and Extra, PAIRED (whether a
// vote passes a part on) and, after this, `vote`. A bin sums its pixels in row order.
#include "lanes.h"

typedef struct { int offset, pitch, height, width, left; } Sheet;
typedef struct { int offset, pitch, rows, columns; } Map;
// `bin` is at most BINS, which stands for 0. Of the vote's size, a part may be `passed` to the next.
typedef struct { whole bin; real size, passed; } Vote;

// AS converts each lane to a T. READ takes a T for each lane, as a `whole`.
#if GPU
#define AS(T, value) ((T)(value))
#define READ(T, p) ((int)*(p))
#else
#define AS(T, value) CONVERT(T, LANES, value)
#define READ(T, p) AS(int, LOAD(T, LANES, p))
#endif

// The vote of pixel (y, x), and on a CPU those to its right, which may lie past the row's end.
INLINE Vote vote(global const Pixel *pixels, global const Extra *extra, const Sheet sheet, int y, int x);

// A paired vote is one addition, and what it passes on is moved at the end.
#define SLOTS (BINS + 1)
#if PAIRED
typedef float2 Sum;
#define TOTAL(sums, b, step) \
    ((sums)[(b) * (step)].x - (sums)[(b) * (step)].y + (sums)[((b) ? (b) - 1 : BINS - 1) * (step)].y)
#else
typedef float Sum;
#define TOTAL(sums, b, step) ((sums)[(b) * (step)])
#endif

#if !GPU
INLINE void store_shares(const Vote votes, Sum *shares)
{
#if PAIRED
    real low, high;
    low.even = votes.size.lo, low.odd = votes.passed.lo, high.even = votes.size.hi, high.odd = votes.passed.hi;
    STORE_PRIVATE(float, LANES, low, (float *)shares);
    STORE_PRIVATE(float, LANES, high, (float *)shares + LANES);
#else
    STORE_PRIVATE(float, LANES, votes.size, shares);
#endif
}

// Neighbours often share a bin, so the cells take turns and no sum waits for the last.
INLINE void cast_votes(const int *slots, const Sum *shares, Sum *sums, int count, const int cell_x)
{
    NO_UNROLL for (int first = 0; first < cell_x; first++)
        _Pragma("unroll 8") for (long i = 0, x = first; i < count; i++, x += cell_x) sums[slots[x]] += shares[x];
}
#endif

kernel void sum_cells(global const Pixel *restrict pixels, global const Sheet *sheets, int pixels_per_image,
                      global float *restrict cells, global const Map *maps, int cells_per_image,
                      global const int4 *tiles, int tile_count, int tile_width, int cell_y, int cell_x,
                      float scale, int dense, global const Extra *restrict extra)
{
    const int image = (uint)get_group_id(0) / tile_count;
    const int4 tile = tiles[(uint)get_group_id(0) % tile_count];
    const Map map = maps[tile.w];
    Sheet sheet = sheets[tile.w];
    sheet.offset += image * pixels_per_image;
    cells += image * cells_per_image + map.offset;
#define CELL(row, b, column) \
    cells[(row) * BINS * map.pitch + (b) * (dense ? 1 : map.pitch) + (column) * (dense ? BINS : 1)]

#if GPU
    // A work-item has a cell, and a bank of local memory for its bins.
    local Sum sums[SUMS];
    const int id = get_local_id(0), row = tile.y + id / tile_width, column = tile.x + id % tile_width;
    if (row >= tile.z || column >= map.columns) return;
    for (int b = 0; b < SLOTS; b++) sums[b * (SUMS / SLOTS) + id] = 0.0f;
    for (int y = row * cell_y; y < (row + 1) * cell_y; y++)
        _Pragma("unroll 4") for (int x = 0; x < cell_x; x++) {
            const Vote one = vote(pixels, extra, sheet, y, column * cell_x + x);
#if PAIRED
            sums[one.bin * (SUMS / SLOTS) + id] += (Sum)(one.size, one.passed);
#else
            sums[one.bin * (SUMS / SLOTS) + id] += one.size;
#endif
        }
    sums[id] += sums[BINS * (SUMS / SLOTS) + id];
    for (int b = 0; b < BINS; b++) CELL(row, b, column) = TOTAL(sums + id, b, SUMS / SLOTS) * scale;
#else
    // A row's votes are worked out in vectors, and then cast one by one.
    const int count = MIN(tile_width, map.columns - tile.x), width = count * cell_x;
    int first_bins[LONGEST + LANES], slots[LONGEST + LANES];
    Sum shares[LONGEST + LANES], sums[SUMS];
    for (int x = 0; x < width + LANES; x++) first_bins[x] = x / cell_x * SLOTS;
    for (int row = tile.y; row < tile.z; row++) {
        for (int i = 0; i < count * SLOTS; i++) sums[i] = 0.0f;
        for (int y = row * cell_y; y < (row + 1) * cell_y; y++) {
            for (int x = 0; x < width; x += LANES) {
                const Vote votes = vote(pixels, extra, sheet, y, tile.x * cell_x + x);
                STORE_PRIVATE(int, LANES, votes.bin + LOAD_PRIVATE(int, LANES, first_bins + x), slots + x);
                store_shares(votes, shares + x);
            }
            if (cell_x == 8) cast_votes(slots, shares, sums, count, 8);
            else cast_votes(slots, shares, sums, count, cell_x);
        }
        for (int i = 0; i < count; i++) sums[i * SLOTS] += sums[i * SLOTS + BINS];
        for (int b = 0; b < BINS; b++)
            for (int i = 0; i < count; i++) CELL(row, b, tile.x + i) = TOTAL(sums + i * SLOTS, b, 1) * scale;
    }
#endif
}
