// OpenCV's blocks on a CPU. A lane is a column of tiles, each a stride in size, so nothing is ever
// summed across lanes. A work-item walks down a strip of STRIP such columns. The weights factor:
// votes are summed down each pixel column first, and those sums across.
#include "features/extraction.h"
#include "hog.h"

#define VECTORS (STRIP / N)
#define PLANES (CELLS_Y * BINS)
#define SUMS (SPANS_Y * CELLS_Y)
#define OPEN_SUMS (SUMS - CELLS_Y)
#define ROUNDER 0x1.8p23f // adding it leaves a whole number

#define EACH_COLUMN NO_UNROLL for (int x = 0; x < STEP_X; x++)
#if CHANNELS <= 72
#define EACH_CHANNEL UNROLL for (int c = 0; c < CHANNELS; c++)
#else
#define EACH_CHANNEL for (int c = 0; c < CHANNELS; c++)
#endif

constant float weight_y[SPANS_Y * STEP_Y][CELLS_Y] = WEIGHTS_Y;
constant float weight_x[SPANS_X * STEP_X][CELLS_X] = WEIGHTS_X;

typedef vfloat Row[COLOURS][STEP_X + 2];
typedef vfloat Open[BINS][MAX(OPEN_SUMS, 1)];
typedef vfloat Parts[SPANS_X][CHANNELS][VECTORS + 1];

// Of a pixel's two bins one is even and one odd, so a bin needs only one comparison.
typedef struct { vint half_bin[2]; vfloat share[2]; } Votes;

// A row of tiles that begins at p. The pixels beside a tile are its neighbours' own, so only the
// two at the ends need a square root more, and get it from the table.
INLINE void load_row(global const uchar *p, int pitch, global const float *values, Row row)
{
    NO_UNROLL for (int c = 0; c < COLOURS; c++, p += pitch) {
        PREFETCH(p + 3 * N * STEP_X);
        PREFETCH(p + STEP_Y * COLOURS * pitch);
        vfloat first, last;
        UNROLL for (int x = 0; x < STEP_X; x += 4) {
            const vint words = load_words(p + x, STEP_X);
            UNROLL for (int i = 0; i < 4; i++) {
                if (x + i >= STEP_X) break;
                const vfloat value = TO(float, (words >> 8 * i) & 255);
                row[c][x + i + 1] = last = GAMMA ? sqrt(value) : value;
                if (x + i == 0) first = last;
            }
        }
#define BEFORE(i) (i ? ((float *)&last)[MAX(i - 1, 0)] : values[p[-1]])
#define AFTER(i) (i < N - 1 ? ((float *)&first)[(i + 1) % N] : values[p[N * STEP_X]])
        row[c][0] = FROM_LANES(float, BEFORE);
        row[c][STEP_X + 1] = FROM_LANES(float, AFTER);
    }
}

INLINE void copy_two_rows(const Row *from, Row *to)
{
    UNROLL for (int i = 0; i < 2 * COLOURS; i++)
        UNROLL for (int x = 0; x < STEP_X + 2; x++)
            to[i / COLOURS][i % COLOURS][x] = from[i / COLOURS][i % COLOURS][x];
}

// A row's votes are made larger by its largest weight, which turns that multiplication into none.
INLINE float largest_weight(const int y)
{
    float largest = 0.0f;
    UNROLL for (int s = 0; s < SUMS; s++)
        largest = MAX(largest, weight_y[s / CELLS_Y * STEP_Y + y][s % CELLS_Y]);
    return largest;
}

// Votes are made in three sweeps, because as one the chain of dependent steps is too long for the
// CPU to overlap. Between the sweeps, `Votes` holds what the next one needs.
INLINE void cast_votes(const Row *rows, vint to_tail, Votes votes[STEP_X][STEP_Y])
{
    EACH_COLUMN NO_UNROLL for (int y = 0; y < STEP_Y; y++) {
        vfloat dx, dy, square;
        UNROLL for (int c = 0; c < COLOURS; c++) {
            const vfloat across = rows[y + 1][c][x + 2] - rows[y + 1][c][x];
            const vfloat down = rows[y + 2][c][x + 1] - rows[y][c][x + 1];
            if (c) keep_stronger(&dx, &dy, &square, across, down,
                                 x >= to_tail ? (vint)1 : (vint)0);
            else dx = across, dy = down, square = squared(across, down);
        }
        votes[x][y] = (Votes){{AS(int, dx), AS(int, dy)}, {square, slope(dx, dy)}};
    }
    EACH_COLUMN UNROLL for (int y = 0; y < STEP_Y; y++) {
        Votes *v = &votes[x][y];
        v->share[1] =
            unfolded(arctangent(v->share[1]), AS(float, v->half_bin[0]), AS(float, v->half_bin[1]));
        v->share[0] = sqrt(v->share[0]) * largest_weight(y);
    }
    EACH_COLUMN UNROLL for (int y = 0; y < STEP_Y; y++) {
        const vfloat magnitude = votes[x][y].share[0], middle = votes[x][y].share[1] * 0.5f;
        const vfloat even = middle + ROUNDER, odd = (middle - 0.5f) + ROUNDER;
        const vfloat odd_share = (magnitude + magnitude) * fabs(middle - (even - ROUNDER));
        votes[x][y] = (Votes){{AS(int, even), AS(int, odd)}, {magnitude - odd_share, odd_share}};
    }
}

INLINE vfloat share_of(const Votes *votes, int bin)
{
    const vint mine = votes->half_bin[bin & 1] == as_int(ROUNDER) + (bin >> 1);
    return AS(float, mine & AS(int, votes->share[bin & 1]));
}

// Adds each pixel column's votes for one bin to its sums. Sum s belongs to cell row s % CELLS_Y of
// the block that began s / CELLS_Y tiles ago; the oldest block's are then done.
INLINE void sum_down(const Votes votes[STEP_X][STEP_Y], int bin, const bool wraps, Open *open,
                     vfloat done[STEP_X][PLANES])
{
    EACH_COLUMN {
        vfloat sums[SUMS];
        UNROLL for (int s = 0; s < SUMS; s++)
            sums[s] = s < CELLS_Y ? (vfloat)-0.0f : open[x][bin][s - CELLS_Y];
        UNROLL for (int y = 0; y < STEP_Y; y++) {
            const vfloat share = share_of(&votes[x][y], bin)
                               + (wraps ? share_of(&votes[x][y], BINS) : (vfloat)-0.0f);
            UNROLL for (int s = 0; s < SUMS; s++) {
                const float weight = weight_y[s / CELLS_Y * STEP_Y + y][s % CELLS_Y];
                if (weight == 0.0f) continue;
                if (weight == largest_weight(y)) sums[s] += share;
                else sums[s] += share * (weight / largest_weight(y));
            }
        }
        UNROLL for (int s = 0; s < SUMS; s++)
            if (s < OPEN_SUMS) open[x][bin][s] = sums[s];
            else done[x][(s - OPEN_SUMS) * BINS + bin] = sums[s];
    }
}

// parts[k] gets what each tile gives to the block that began k tiles to its left.
INLINE void sum_across(vfloat done[STEP_X][PLANES], Parts parts, int v, global const float *out,
                       int pitch)
{
    NO_UNROLL for (int plane = 0; plane < PLANES; plane++) {
        UNROLL for (int u = 0; !DENSE && u < CELLS_X; u++)
            PREFETCH(out + (u * PLANES + plane) * pitch);
        UNROLL for (int s = 0; s < SPANS_X * CELLS_X; s++) {
            vfloat sum = -0.0f;
            UNROLL for (int x = 0; x < STEP_X; x++) {
                const float weight = weight_x[s / CELLS_X * STEP_X + x][s % CELLS_X];
                if (weight != 0.0f) sum += done[x][plane] * weight;
            }
            parts[s / CELLS_X][s % CELLS_X * PLANES + plane][v] = sum;
        }
    }
}

INLINE void normalise(Parts parts, int first, float clip, vfloat *block)
{
    vfloat squares[4] = {0.0f}, clipped[4] = {0.0f};
    EACH_CHANNEL {
        vfloat sum = VLOAD_PRIVATE(float, (float *)parts[0][c] + first);
        UNROLL for (int k = 1; k < SPANS_X; k++)
            sum += VLOAD_PRIVATE(float, (float *)parts[k][c] + first + k);
        block[c] = sum;
        squares[c % 4] += sum * sum;
    }
    vfloat scale = first_scale((squares[0] + squares[1]) + (squares[2] + squares[3]));
    EACH_CHANNEL {
        const vfloat value = block[c] * scale;
        block[c] = MIN(value, (vfloat)clip);
        clipped[c % 4] += block[c] * block[c];
    }
    scale = second_scale((clipped[0] + clipped[1]) + (clipped[2] + clipped[3]));
    EACH_CHANNEL block[c] *= scale;
}

kernel void opencv_blocks(TILE_PARAMETERS, global const float *values, float clip)
{
    OPEN_TILE;
    const int columns = MIN(STRIP - SPANS_X + 1, map.columns - tile.x);
    const int vectors = CEIL_DIV(columns + SPANS_X - 1, N);
    Row rows[STEP_Y + 2], above[VECTORS][2];
    Votes votes[STEP_X][STEP_Y];
    Open open[VECTORS][STEP_X];
    vfloat done[STEP_X][PLANES];
    Parts parts;

    for (int v = 0; v < vectors; v++)
        EACH_COLUMN for (int bin = 0; bin < BINS; bin++)
            UNROLL for (int s = 0; s < OPEN_SUMS; s++) open[v][x][bin][s] = 0.0f;
    for (int k = 0; k < SPANS_X; k++)
        for (int c = 0; c < CHANNELS; c++) parts[k][c][vectors] = 0.0f;

    for (int band = tile.y; band < tile.z + SPANS_Y - 1; band++) {
        const int row = band - (SPANS_Y - 1);
        for (int v = 0; v < vectors; v++) {
            const int column = tile.x + v * N;
            if (band > tile.y) copy_two_rows(above[v], rows);
            NO_UNROLL for (int y = band > tile.y ? 2 : 0; y < STEP_Y + 2; y++) {
                const int line = MIN(band * STEP_Y + y - 1, level.height);
                load_row(pixels + PIXEL(line, 0, column * STEP_X), level.pitch, values, rows[y]);
            }
            copy_two_rows(rows + STEP_Y, above[v]);
            cast_votes(rows, first_tail_column(level) - (column + LANE_INDEX) * STEP_X, votes);
            sum_down(votes, 0, true, open[v], done);
            NO_UNROLL for (int bin = 1; bin < BINS; bin++)
                sum_down(votes, bin, false, open[v], done);
            if (row >= tile.y)
                sum_across(done, parts, v, features + FEATURE(row, 0, column + N - 1),
                           map.pitch);
        }
        for (int at = 0; row >= tile.y && at < columns; at += N) {
            const int first = MAX(MIN(at, columns - N), 0); // the last vector may overlap
            vfloat block[CHANNELS];
            normalise(parts, first, clip, block);
            store_features(features, map, row, tile.x + first, columns - first, block);
        }
    }
}
