// The histogram of each cell, for a file that defines the types Pixel and Extra, PAIRED (whether a
// pixel also votes for the next bin) and, after this, `vote`. A bin sums its pixels in row order.
#include "lanes.h"

typedef struct { int offset, pitch, height, width, left; } Sheet;
typedef struct { int offset, pitch, rows, columns; } Map;
typedef struct { whole bin; real share, next_share; } Vote;

// The vote of pixel (y, x), and on a CPU those to its right, which may lie past the row's end.
INLINE Vote vote(global const Pixel *pixels, global const Extra *extra, const Sheet sheet, int y, int x);

// A pair of votes is one addition: the second is moved to its own bin at the end.
#if PAIRED
typedef float2 Sum;
#define TOTAL(sums, b, step) ((sums)[(b) * (step)].x + (sums)[((b) ? (b) - 1 : BINS - 1) * (step)].y)
#else
typedef float Sum;
#define TOTAL(sums, b, step) ((sums)[(b) * (step)])
#endif

#if !GPU
INLINE void store_shares(const Vote votes, Sum *shares)
{
#if PAIRED
#define PAIR(i) ((const float *)&votes.share)[i], ((const float *)&votes.next_share)[i]
    const float pairs[] = {EACH_LANE(PAIR)};
    UNROLL for (int i = 0; i < 2 * LANES; i += LANES)
        STORE_PRIVATE(float, LANES, LOAD_PRIVATE(float, LANES, pairs + i), (float *)shares + i);
#else
    STORE_PRIVATE(float, LANES, votes.share, shares);
#endif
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
    for (int b = 0; b < BINS; b++) sums[b * (SUMS / BINS) + id] = 0.0f;
    for (int y = row * cell_y; y < (row + 1) * cell_y; y++)
        _Pragma("unroll 4") for (int x = 0; x < cell_x; x++) {
            const Vote one = vote(pixels, extra, sheet, y, column * cell_x + x);
#if PAIRED
            sums[one.bin * (SUMS / BINS) + id] += (Sum)(one.share, one.next_share);
#else
            sums[one.bin * (SUMS / BINS) + id] += one.share;
#endif
        }
    for (int b = 0; b < BINS; b++) CELL(row, b, column) = TOTAL(sums + id, b, SUMS / BINS) * scale;
#else
    // A row's votes are worked out in vectors, and then cast one by one.
    const int count = MIN(tile_width, map.columns - tile.x), width = count * cell_x;
    int first_bins[LONGEST + LANES], slots[LONGEST + LANES];
    Sum shares[LONGEST + LANES], sums[SUMS];
    for (int x = 0; x < width + LANES; x++) first_bins[x] = x / cell_x * BINS;
    for (int row = tile.y; row < tile.z; row++) {
        for (int i = 0; i < count * BINS; i++) sums[i] = 0.0f;
        for (int y = row * cell_y; y < (row + 1) * cell_y; y++) {
            for (int x = 0; x < width; x += LANES) {
                const Vote votes = vote(pixels, extra, sheet, y, tile.x * cell_x + x);
                STORE_PRIVATE(int, LANES, votes.bin + LOAD_PRIVATE(int, LANES, first_bins + x), slots + x);
                store_shares(votes, shares + x);
            }
            // Neighbours often share a bin, so the cells take turns and no sum waits for the last.
            for (int first = 0; first < cell_x; first++)
                _Pragma("unroll 4") for (long i = 0, x = first; i < count; i++, x += cell_x)
                    sums[slots[x]] += shares[x];
        }
        for (int b = 0; b < BINS; b++)
            for (int i = 0; i < count; i++) CELL(row, b, tile.x + i) = TOTAL(sums + i * BINS, b, 1) * scale;
    }
#endif
}
