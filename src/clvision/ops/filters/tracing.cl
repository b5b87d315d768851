// Grows seeds through the candidates that touch them. Both are kept as bits, 32 pixels to a word,
// and each channel of each image is a plane of words. The planes have a frame of zero words, and
// whole tiles: a tile is one word wide and TILE rows high.
#include "include/bits.h"

#define PLANE_PARAMETERS int height, int width, int channels, int plane_rows, int plane_columns

// The index of a word. Row -1 and column -1 are the frame's.
#define WORD(plane, y, x) (((plane) * plane_rows + (y) + 1) * plane_columns + (x) + 1)
#define ROW_START(plane, y) \
    (((plane) / channels * height + (y)) * width * channels + (plane) % channels)

// A work-item makes `run` words of a row, the frame included.
kernel void pack(global const uchar *grades, global uint *candidates, global uint *edges,
                 PLANE_PARAMETERS, int run)
{
    const int y = (int)get_global_id(1) - 1, plane = get_global_id(2);
    const int first = (int)get_global_id(0) * run - 1;
    for (int x = first; x < MIN(first + run, plane_columns - 1); ++x) {
        const int count = x < 0 || y < 0 || y >= height ? 0 : MIN(32, width - 32 * x);
        uint candidate = 0, seed = 0;
        if (count == 32 && channels == 1) {
            global const uchar *p = grades + ROW_START(plane, y) + 32 * x;
            candidate = bytes_as_bits(p, 32, 1), seed = bytes_as_bits(p, 32, 2);
        } else {
            for (int i = 0; i < count; ++i) {
                const uint grade = grades[ROW_START(plane, y) + (32 * x + i) * channels];
                candidate |= (grade & 1) << i, seed |= grade >> 1 << i;
            }
        }
        candidates[WORD(plane, y, x)] = candidate, edges[WORD(plane, y, x)] = seed;
    }
}

INLINE uint widened(uint bits) { return bits | bits << 1 | bits >> 1; }

// A row's edges, grown along the row from its own and from those that touch it.
INLINE uint grown(uint edge, uint touching, uint candidate)
{
    for (uint next = edge | (touching & candidate); next != edge; next = widened(edge) & candidate)
        edge = next;
    return edge;
}

// Grows the edges of one tile as far as they go in it. A launch takes the tiles of one `quarter`,
// no two of which touch. `resting` marks the tiles that did not change at their last turn.
kernel void trace(global const uint *candidates, global uint *edges, global uchar *resting,
                  global int *again, int plane_rows, int plane_columns, int quarter)
{
    const int x = 2 * get_global_id(0) + quarter % 2, tile_y = 2 * get_global_id(1) + quarter / 2;
    const int plane = get_global_id(2), tile_rows = (plane_rows - 2) / TILE;
    if (x >= plane_columns - 2 || tile_y >= tile_rows) return;

    resting += (plane * tile_rows + tile_y) * (plane_columns - 2) + x;
    bool quiet = true;
    for (int dy = -(tile_y > 0); dy <= (tile_y + 1 < tile_rows); ++dy)
        for (int dx = -(x > 0); dx <= (x + 3 < plane_columns); ++dx)
            quiet &= resting[dy * (plane_columns - 2) + dx];
    if (quiet) return;

    // Row i of these arrays is row i - 1 of the tile. `beside` is what the tiles to the left and
    // right touch.
    const int top = WORD(plane, tile_y * TILE - 1, x);
    uint edge[TILE + 2], beside[TILE + 2], candidate[TILE + 2], open = 0;
    for (int i = 0; i < TILE + 2; ++i) {
        const int word = top + i * plane_columns;
        edge[i] = edges[word], candidate[i] = candidates[word];
        beside[i] = edges[word - 1] >> 31 | edges[word + 1] << 31;
        open |= edge[i] ^ candidate[i];
    }
    bool changed = false;
    for (int sweep = 0; open; ++sweep) { // downwards and upwards in turn
        open = 0;
        for (int step = 0; step < TILE; ++step) {
            const int i = sweep % 2 ? TILE - step : 1 + step;
            const uint touching = widened(edge[i - 1] | edge[i] | edge[i + 1])
                                  | beside[i - 1] | beside[i] | beside[i + 1];
            const uint now = grown(edge[i], touching, candidate[i]);
            open |= now ^ edge[i];
            edge[i] = now;
        }
        changed |= open != 0;
    }
    *resting = !changed;
    if (!changed) return;
    for (int i = 1; i <= TILE; ++i) edges[top + i * plane_columns] = edge[i];
    *again = 1;
}

// A work-item makes `run` pixels of a row.
kernel void unpack(global const uint *edges, global uchar *result, PLANE_PARAMETERS, int run)
{
    const int y = get_global_id(1), plane = get_global_id(2);
    int x = get_global_id(0) * run;
    const int end = MIN(x + run, width);
    edges += WORD(plane, y, 0), result += ROW_START(plane, y);
#if GPU
    if (channels == 1 && width % 16 == 0 && x < end) { // then the run is 16
        const uint4 fours = (uint4)(edges[x / 32] >> x % 32) >> (uint4)(0, 4, 8, 12) & 15;
        *(global uint4 *)(result + x) = (fours * 0x204081 & 0x1010101) * 255;
        return;
    }
#else
    const ushort16 masks =
        (ushort16)1 << (ushort16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    for (; channels == 1 && x + 16 <= end; x += 16) {
        const ushort bits = edges[x / 32] >> x % 32;
        STORE(uchar, 16, CONVERT(uchar, 16, (masks & bits) == masks), result + x);
    }
#endif
    for (; x < end; ++x) result[x * channels] = edges[x / 32] >> x % 32 & 1 ? 255 : 0;
}
