// FHOG on a CPU. A work-item walks down a strip of STRIP patches. A pixel has one bin, so its vote
// is a single float4 added to its patch's sums: cheaper than testing it against every bin.
#include "features/extraction.h"
#include "hog.h"

#define VECTORS (STRIP / N)
#define EVENS(a, b) ((vfloat)((a).even, (b).even))
#define ODDS(a, b) ((vfloat)((a).odd, (b).odd))

typedef float4 Patches[BINS + 1][STRIP + 1];

// Adds row `y` of `count` patches, whose first pixel is at `p` and in column `left`.
INLINE void add_row(global const uchar *p, const Level level, int left, int count, int y,
                    Patches sums)
{
    float16 magnitudes[STRIP * CELL / 16];
    short16 places[STRIP * CELL / 16];
    const int last_column = last_voter(level.width), vectors = CEIL_DIV(count * CELL, 16);
    NO_UNROLL for (int v = 0; v < vectors; v++) {
        const int16 x =
            (int16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15) + (left + 16 * v);
        short16 bin;
        UNROLL for (int c = 0; c < COLOURS; c++) PREFETCH(p + PIXEL(3, c, 16 * v));
        magnitudes[v] =
            sqrt(CONVERT(float, 16, vote(p + 16 * v, level, IN_TAIL(x, last_column), &bin)));
        places[v] = bin * (short)sizeof sums[0];
    }
    // The outermost pixels have no vote.
    for (int x = 0; x <= -left; x++) ((float *)magnitudes)[x] = 0.0f;
    for (int x = MAX(last_column + 1 - left, 0); x < count * CELL; x++)
        ((float *)magnitudes)[x] = 0.0f;
    // Neighbouring pixels often share a bin, so the patches take turns and no sum waits for the
    // last.
    NO_UNROLL for (int x = 0; x < CELL; x++) {
        const float4 share = shares(y, x);
        const float *magnitude = (const float *)magnitudes + x;
        const ushort *place = (const ushort *)places + x;
        NO_UNROLL for (float4 *sum = sums[0]; sum < sums[0] + count;
                       sum += 4, magnitude += 4 * CELL, place += 4 * CELL)
            UNROLL for (int i = 0; i < 4; i++)
                *(float4 *)((char *)(sum + i) + place[i * CELL]) += share * magnitude[i * CELL];
    }
}

// Completes the cells above a row of patches, and begins those below. A lane is a cell.
INLINE void sum_cells(Patches sums, int v, vfloat done[BINS], vfloat begun[BINS])
{
    NO_UNROLL for (int b = 0; b < BINS; b++) {
        // for each cell, the right half of one patch's sums and the left of the next's
        vfloat parts[4];
        UNROLL for (int i = 0; i < 4; i++)
            parts[i] = VLOAD_PRIVATE(float, (float *)sums[b] + (4 * v + i) * N + 2);
        const vfloat above[2] = {EVENS(parts[0], parts[1]), EVENS(parts[2], parts[3])};
        const vfloat below[2] = {ODDS(parts[0], parts[1]), ODDS(parts[2], parts[3])};
        done[b] = begun[b] + (EVENS(above[0], above[1]) + ODDS(above[0], above[1]));
        begun[b] = EVENS(below[0], below[1]) + ODDS(below[0], below[1]);
    }
}

kernel void fhog(TILE_PARAMETERS)
{
    OPEN_TILE;
    const int columns = MIN(STRIP - 3, map.columns - tile.x), left = PATCH_START(tile.x);
    const int patches = (columns + 3 + 3) & ~3, vectors = CEIL_DIV(columns + 2, N);
    Patches sums;
    vfloat begun[VECTORS][BINS], done[BINS], cells[2][BINS][VECTORS + 1], energies[4][VECTORS + 1];
    for (int i = 0; i < vectors * BINS; i++) begun[i / BINS][i % BINS] = 0.0f;
    for (int i = 0; i < 2 * BINS; i++) cells[i / BINS][i % BINS][vectors] = 0.0f;
    for (int i = 0; i < 4; i++) energies[i][vectors] = 0.0f;

    // Band n of patches completes row n - 1 of cells, and so row n - 3 of the features.
    for (int band = tile.y; band < tile.z + 3; band++) {
        for (int b = 0; b <= BINS; b++)
            for (int t = 0; t <= MAX(patches, vectors * N); t++) sums[b][t] = 0.0f;
        const int top = PATCH_START(band), end = MIN(top + CELL, last_voter(level.height) + 1);
        for (int y = MAX(top, 1); y < end; y++) {
            // A CPU does not foresee writes to so many lines, so they are fetched a few at a time.
            if (!DENSE && band >= tile.y + 3)
                for (int c = y - top; c < CHANNELS; c += CELL)
                    for (int x = 0; x < columns + 15; x += 16)
                        PREFETCH(features + FEATURE(band - 3, c, tile.x + x));
            add_row(pixels + PIXEL(y, 0, left), level, left, patches, y - top, sums);
        }
        for (int t = 0; t < patches; t++) sums[0][t] += sums[BINS][t];
        for (int v = 0; v < vectors; v++) {
            sum_cells(sums, v, done, begun[v]);
            UNROLL for (int b = 0; b < BINS; b++) cells[band & 1][b][v] = done[b];
            energies[band & 3][v] = energy_of(done);
        }
        if (band < tile.y + 3) continue;
        for (int at = 0; at < columns; at += N) {
            // the last vector overlaps its neighbour
            const int first = MAX(MIN(at, columns - N), 0);
            vfloat histogram[BINS], energy[3][3], channels[CHANNELS] = {0.0f};
            UNROLL for (int b = 0; b < BINS; b++)
                histogram[b] = VLOAD_PRIVATE(float, (float *)cells[~band & 1][b] + first + 1);
            UNROLL for (int i = 0; i < 9; i++)
                energy[i / 3][i % 3] = LOAD_PRIVATE(
                    float, N, (float *)energies[(band - 2 + i / 3) & 3] + first + i % 3);
            normalise(histogram, energy, channels);
            store_features(features, map, band - 3, tile.x + first, columns - first, channels);
        }
    }
}
