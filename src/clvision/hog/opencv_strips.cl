// OpenCV's blocks on a CPU. A lane is a column of tiles, each a stride in size, so nothing is ever
// summed across lanes. A work-item walks down a strip of STRIP such columns. The weights factor:
// votes are summed down each pixel column first, and those sums across.
#include "maps.h"
#include "opencv.h"

#define VECTORS (STRIP / LANES)
#define PLANES (CELLS_Y * BINS)
#define SUMS (SPANS_Y * CELLS_Y)
#define OPEN_SUMS (SUMS - CELLS_Y)
#define TOGETHER (SUMS <= 4 ? 3 : SUMS <= 6 ? 2 : 1) // bins whose sums fit in the registers
#define ROUNDER 0x1.8p23f                            // adding it leaves a whole number

constant float weight_y[SPANS_Y * STEP_Y][CELLS_Y] = WEIGHTS_Y;
constant float weight_x[SPANS_X * STEP_X][CELLS_X] = WEIGHTS_X;

typedef real Row[COLOURS][STEP_X + 2];

// Of a pixel's two bins one is even and one odd, so a bin needs one comparison with one of them.
typedef struct { whole half_bin[2]; real share[2]; } Votes;

INLINE void load_row(global const uchar *p, int pitch, Row row)
{
    for (int c = 0; c < COLOURS; c++)
        UNROLL for (int x = 0; x < STEP_X + 2; x += 4) {
            const whole words = load_words(p + c * pitch + x, STEP_X);
            UNROLL for (int i = 0; i < 4; i++) {
                if (x + i >= STEP_X + 2) break;
                const real value = CONVERT(float, LANES, (words >> 8 * i) & 255);
                row[c][x + i] = GAMMA ? sqrt(value) : value;
            }
        }
}

INLINE Votes votes_of(const Row *rows, int x, whole late)
{
    real dx, dy, square;
    UNROLL for (int c = 0; c < COLOURS; c++) {
        const real across = rows[1][c][x + 2] - rows[1][c][x], down = rows[2][c][x + 1] - rows[0][c][x + 1];
        if (c) keep_stronger(&dx, &dy, &square, across, down, late);
        else dx = across, dy = down, square = squared(across, down);
    }
    const real magnitude = sqrt(square), position = bin_position(dx, dy);
    const real even = position * 0.5f + ROUNDER, odd = (position * 0.5f - 0.5f) + ROUNDER;
    const real odd_share = magnitude * fabs(position - 2.0f * (even - ROUNDER));
    return (Votes){{AS_WHOLE(even), AS_WHOLE(odd)}, {magnitude - odd_share, odd_share}};
}

INLINE real share_of(const Votes *votes, int parity, int half_bin)
{
    const whole mine = votes->half_bin[parity] == as_int(ROUNDER) + half_bin;
    return AS_REAL(mine & AS_WHOLE(votes->share[parity]));
}

// Adds one pixel column's votes to `count` bins of one parity. Sum s belongs to cell row
// s % CELLS_Y of the block that began s / CELLS_Y tiles ago; the oldest block's are then done.
INLINE void sum_down(const Votes *votes, const int parity, const int first, const int count,
                     real open[][BINS], real done[PLANES])
{
    real sums[TOGETHER][SUMS];
    UNROLL for (int i = 0; i < TOGETHER; i++)
        UNROLL for (int s = 0; s < SUMS; s++)
            sums[i][s] = s < CELLS_Y || i >= count ? (real)0.0f : open[s - CELLS_Y][2 * (first + i) + parity];
    UNROLL for (int y = 0; y < STEP_Y; y++)
        UNROLL for (int i = 0; i < TOGETHER; i++) {
            if (i >= count) break;
            real share = share_of(votes + y, parity, first + i);
            if (!parity && first + i == 0) share += share_of(votes + y, BINS % 2, BINS / 2);
            UNROLL for (int s = 0; s < SUMS; s++) {
                const float weight = weight_y[s / CELLS_Y * STEP_Y + y][s % CELLS_Y];
                if (weight != 0.0f) sums[i][s] += share * weight;
            }
        }
    UNROLL for (int i = 0; i < TOGETHER; i++)
        UNROLL for (int s = 0; s < SUMS; s++) {
            if (i >= count) break;
            const int bin = 2 * (first + i) + parity;
            if (s < OPEN_SUMS) open[s][bin] = sums[i][s];
            else done[(s - OPEN_SUMS) * BINS + bin] = sums[i][s];
        }
}

INLINE void sum_all_bins(const Votes *votes, real open[][BINS], real done[PLANES])
{
    UNROLL for (int parity = 0; parity < 2; parity++) {
        const int count = (BINS + 1 - parity) / 2, rest = count % TOGETHER;
        if (count >= TOGETHER) sum_down(votes, parity, 0, TOGETHER, open, done);
        NO_UNROLL for (int first = TOGETHER; first < count - rest; first += TOGETHER)
            sum_down(votes, parity, first, TOGETHER, open, done);
        if (rest) sum_down(votes, parity, count - rest, rest, open, done);
    }
}

// parts[k] gets what each tile gives to the block that began k tiles to its left.
INLINE void sum_across(real done[STEP_X][PLANES], real parts[SPANS_X][CHANNELS][VECTORS + 1], int v)
{
    NO_UNROLL for (int plane = 0; plane < PLANES; plane++)
        UNROLL for (int s = 0; s < SPANS_X * CELLS_X; s++) {
            real sum = 0.0f;
            UNROLL for (int x = 0; x < STEP_X; x++) {
                const float weight = weight_x[s / CELLS_X * STEP_X + x][s % CELLS_X];
                if (weight != 0.0f) sum += done[x][plane] * weight;
            }
            parts[s / CELLS_X][s % CELLS_X * PLANES + plane][v] = sum;
        }
}

INLINE void normalise(real parts[SPANS_X][CHANNELS][VECTORS + 1], int first, float clip, real *block)
{
    real squares[2] = {0.0f, 0.0f}, clipped[2] = {0.0f, 0.0f};
    _Pragma("unroll 2") for (int c = 0; c < CHANNELS; c++) {
        real sum = 0.0f;
        UNROLL for (int k = 0; k < SPANS_X; k++) {
            const real part = LOAD_PRIVATE(float, LANES, (float *)parts[k][c] + first + k);
            sum = k ? sum + part : part;
        }
        block[c] = sum;
        squares[c % 2] += sum * sum;
    }
    real scale = first_scale(squares[0] + squares[1]);
    _Pragma("unroll 2") for (int c = 0; c < CHANNELS; c++) {
        const real value = block[c] * scale;
        block[c] = MIN(value, (real)clip);
        clipped[c % 2] += block[c] * block[c];
    }
    scale = second_scale(clipped[0] + clipped[1]);
    for (int c = 0; c < CHANNELS; c++) block[c] *= scale;
}

kernel void opencv_blocks(TILE_PARAMETERS, global const float *values, float clip)
{
    OPEN_TILE;
    const int columns = MIN(STRIP - SPANS_X + 1, map.columns - tile.x);
    const int vectors = CEIL_DIV(columns + SPANS_X - 1, LANES);
    Row rows[STEP_Y + 2], above[VECTORS][2];
    real open[VECTORS][STEP_X][MAX(OPEN_SUMS, 1)][BINS], done[STEP_X][PLANES];
    real parts[SPANS_X][CHANNELS][VECTORS + 1];

    for (int i = 0; i < vectors * sizeof open[0] / sizeof(real); i++) ((real *)open)[i] = 0.0f;
    for (int i = 0; i < SPANS_X * CHANNELS; i++) ((real *)parts)[i * (VECTORS + 1) + vectors] = 0.0f;

    for (int band = tile.y; band < tile.z + SPANS_Y - 1; band++) {
        const int row = band - (SPANS_Y - 1);
        for (int v = 0; v < vectors; v++) {
            const int left = (tile.x + v * LANES) * STEP_X;
            for (int y = 0; y < STEP_Y + 2; y++) {
                if (y >= 2 || band == tile.y)
                    load_row(pixels + PIXEL(MIN(band * STEP_Y + y - 1, sheet.height), 0, left - 1), sheet.pitch, rows[y]);
                else for (int i = 0; i < COLOURS * (STEP_X + 2); i++) ((real *)rows[y])[i] = ((real *)above[v][y])[i];
            }
            for (int i = 0; i < 2 * COLOURS * (STEP_X + 2); i++) ((real *)above[v])[i] = ((real *)rows[STEP_Y])[i];

            NO_UNROLL for (int x = 0; x < STEP_X; x++) {
                const whole late = (LANE_NUMBERS * STEP_X + left + x >= first_late_column(sheet)) & 1;
                Votes votes[STEP_Y];
                NO_UNROLL for (int y = 0; y < STEP_Y; y++) votes[y] = votes_of(rows + y, x, late);
                sum_all_bins(votes, open[v][x], done[x]);
            }
            if (row >= tile.y) sum_across(done, parts, v);
        }
        if (row < tile.y) continue;
        for (int at = 0; at < columns; at += LANES) {
            const int first = MAX(MIN(at, columns - LANES), 0); // the last vector overlaps its neighbour
            real block[CHANNELS];
            normalise(parts, first, clip, block);
            store_features(features, map, row, tile.x + first, columns - first, block);
        }
    }
}
