// Scoring on a CPU with the weights of separable.py. A term is a channel, a column and a row: the
// channel is filtered down with the column, and that result across with the row.
#define TERM (1 + WINDOW_ROWS + WINDOW_COLUMNS)
#define BEYOND CEIL_DIV(WINDOW_COLUMNS - 1, N)

INLINE void add_terms(global const float *features, int pitch, global const float *terms, int count,
                      int vectors, vfloat totals[][ROWS])
{
    vfloat filtered[ROWS][STRIP / N + BEYOND];
    for (global const float *term = terms; term < terms + count * TERM; term += TERM) {
        global const float *channel = features + (int)term[0] * pitch;
        for (int v = 0; v < vectors + BEYOND; v++) {
            vfloat sums[ROWS];
            UNROLL for (int r = 0; r < ROWS; r++) sums[r] = 0.0f;
            UNROLL for (int y = 0; y < WINDOW_ROWS; y++)
                UNROLL for (int r = 0; r < ROWS; r++)
                    sums[r] += VLOAD(float,
                                    channel + v * N + (long)(y + r * STEP) * (pitch * CHANNELS))
                               * term[1 + y];
            UNROLL for (int r = 0; r < ROWS; r++) filtered[r][v] = sums[r];
        }
        for (int v = 0; v < vectors; v++) {
            vfloat sums[ROWS];
            UNROLL for (int r = 0; r < ROWS; r++) sums[r] = 0.0f;
            UNROLL for (int x = 0; x < WINDOW_COLUMNS; x++)
                UNROLL for (int r = 0; r < ROWS; r++)
                    sums[r] += VLOAD_PRIVATE(float, (float *)(filtered[r] + v) + x)
                               * term[1 + WINDOW_ROWS + x];
            UNROLL for (int r = 0; r < ROWS; r++) totals[v][r] += sums[r];
        }
    }
}
