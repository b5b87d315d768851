// OpenCV's blocks on a GPU. A work-item walks down one pixel column and sums its votes in
// registers. When a row of blocks is complete, the group sums those columns across, through local
// memory, with PARTS work-items to a block.
#include "features/extraction.h"
#include "hog.h"

#define PLANES (CELLS_Y * BINS)
#define SUMS (SPANS_Y * CELLS_Y)
#define BLOCKS (GROUP / STEP_X)
#define PARTS (GROUP / BLOCKS)
#define TURNS CEIL_DIV(PLANES, PARTS)
// Neighbouring blocks and planes begin in different banks, and where possible on a whole float4.
#define SPREAD(x) ((x) + (x) / STEP_X * (STEP_X % 8 == 0 ? 4 : STEP_X % 4 == 2))
#define LINE (CEIL_DIV(SPREAD(GROUP), 8) * 8 + 4)

constant float weight_y[SPANS_Y * STEP_Y][CELLS_Y] = WEIGHTS_Y;
constant float weight_x[SPANS_X * STEP_X][CELLS_X] = WEIGHTS_X;

// The sum of a value over the work-items of one block.
INLINE float block_total(float value, local float *shares, int block, int part)
{
    if (part < PARTS) shares[block * PARTS + part] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    float total = 0.0f;
    UNROLL for (int i = 0; i < PARTS; i++) total += shares[block * PARTS + i];
    return total;
}

// Square roots come from a table, since a GPU's own are not rounded correctly.
#define VALUE(p) (GAMMA ? roots[p] : (float)(p))

kernel GROUP_SIZE(GROUP, 1) void opencv_blocks(TILE_PARAMETERS, global const float *values,
                                               float clip)
{
    OPEN_TILE;
    local float roots[256];
    local float done[PLANES][LINE] __attribute__((aligned(16)));
    local float shares[2][GROUP] __attribute__((aligned(16)));
    const int id = get_local_id(0), x = min(tile.x * STEP_X + id, level.width - 1);
    // Neighbouring work-items write neighbouring floats, in either layout.
    const bool spare = id >= BLOCKS * PARTS;
    const int block = DENSE && !spare ? id / PARTS : id % BLOCKS,
              part = DENSE && !spare ? id % PARTS : id / BLOCKS;
    const int in_tail = x >= first_tail_column(level);
    UNROLL for (int i = 0; i < 256; i += GROUP) roots[i + id] = values[i + id];
    barrier(CLK_LOCAL_MEM_FENCE);

    global const uchar *p = pixels + PIXEL(tile.y * STEP_Y, 0, x);
    float above[COLOURS], here[COLOURS], sums[SUMS][BINS];
    UNROLL for (int c = 0; c < COLOURS; c++) {
        above[c] = VALUE(p[PIXEL(-1, c, 0)]);
        here[c] = VALUE(p[PIXEL(0, c, 0)]);
    }
    UNROLL for (int s = 0; s < SUMS; s++)
        UNROLL for (int b = 0; b < BINS; b++) sums[s][b] = 0.0f;

    for (int band = tile.y; band < tile.z + SPANS_Y - 1; band++) {
        // Sum s belongs to cell row s % CELLS_Y of the block that began s / CELLS_Y bands ago.
        UNROLL for (int s = SUMS - 1; s >= 0; s--)
            UNROLL for (int b = 0; b < BINS; b++)
                sums[s][b] = s < CELLS_Y ? 0.0f : sums[s - CELLS_Y][b];
        if (tile.x * STEP_X + id < level.width) UNROLL for (int y = 0; y < STEP_Y; y++) {
            float dx, dy, square;
            UNROLL for (int c = 0; c < COLOURS; c++) {
                const float below = VALUE(p[PIXEL(1, c, 0)]), down = below - above[c];
                const float across = VALUE(p[PIXEL(0, c, 1)]) - VALUE(p[PIXEL(0, c, -1)]);
                above[c] = here[c], here[c] = below;
                if (c) keep_stronger(&dx, &dy, &square, across, down, in_tail);
                else dx = across, dy = down, square = squared(across, down);
            }
            if (WHOLE_BANDS || band * STEP_Y + y + 1 < level.height) p += PIXEL(1, 0, 0);
            const float magnitude = SQRT(square), position = bin_position(dx, dy);
            UNROLL for (int b = 0; b < BINS; b++) {
                // A bin's share is a tent around its centre, so there is no scatter.
                float share = clamp(1.0f - fabs(position - b), 0.0f, 1.0f);
                if (!b) share += clamp(position - (BINS - 1), 0.0f, 1.0f);
                UNROLL for (int s = 0; s < SUMS; s++) {
                    const float weight = weight_y[s / CELLS_Y * STEP_Y + y][s % CELLS_Y];
                    if (weight != 0.0f) sums[s][b] += share * (magnitude * weight);
                }
            }
        }
        const int row = band - (SPANS_Y - 1);

        UNROLL for (int plane = 0; plane < PLANES; plane++)
            done[plane][SPREAD(id)] = sums[SUMS - CELLS_Y + plane / BINS][plane % BINS];
        barrier(CLK_LOCAL_MEM_FENCE);
        const int first = min(block, TILE_COLUMNS - 1) * SPREAD(STEP_X);
        float cells[TURNS][CELLS_X], squares = 0.0f;
        UNROLL for (int turn = 0; turn < TURNS; turn++) {
            const int plane = turn * PARTS + part;
            UNROLL for (int u = 0; u < CELLS_X; u++) cells[turn][u] = 0.0f;
            if (plane >= PLANES || row < tile.y) continue;
            UNROLL for (int i = 0; i < SPANS_X * STEP_X; i++)
                UNROLL for (int u = 0; u < CELLS_X; u++)
                    if (weight_x[i][u] != 0.0f)
                        cells[turn][u] += done[plane][first + SPREAD(i)] * weight_x[i][u];
            UNROLL for (int u = 0; u < CELLS_X; u++) squares += cells[turn][u] * cells[turn][u];
        }
        float scale = first_scale(block_total(squares, shares[0], block, part));
        squares = 0.0f;
        UNROLL for (int turn = 0; turn < TURNS; turn++)
            UNROLL for (int u = 0; u < CELLS_X; u++) {
                cells[turn][u] = fmin(cells[turn][u] * scale, clip);
                squares += cells[turn][u] * cells[turn][u];
            }
        scale = second_scale(block_total(squares, shares[1], block, part));
        if (row >= tile.y && !spare && block < min(TILE_COLUMNS, map.columns - tile.x))
            UNROLL for (int turn = 0; turn < TURNS; turn++)
                UNROLL for (int u = 0; u < CELLS_X; u++)
                    if (turn * PARTS + part < PLANES)
                        features[FEATURE(row, u * PLANES + turn * PARTS + part, tile.x + block)] =
                            cells[turn][u] * scale;
    }
}
