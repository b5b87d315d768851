// The stencil on a GPU, for windows too large for registers that keep few lines. A group makes ROWS
// rows of one channel from TILE columns. First a work-item goes down a column, whose pixels serve
// all its rows. Then it goes across RUN neighbours, which share what they read of the lines.
#define RUN 8
#define RUNS ((TILE - 2 * RX) / RUN)
#define SPREAD(x) ((x) + (x) / RUN) // a gap after each run, so that work-items meet different banks
#define LINE SPREAD(TILE)

typedef struct {
    Job job;
    const WORK *pixels;
    local WORK *lines;
    int x, phase;
} Site;

INLINE Work pixel(Site at, int dy) { return at.pixels[dy]; }
INLINE void keep(Site at, int k, Work v) { at.lines[k * LINE] = v; }
INLINE Work line(Site at, int k, int dx) { return at.lines[k * LINE + SPREAD(at.x + dx)]; }
INLINE void down(Site at);
INLINE void across(Site at, Results *out);

kernel void stencil(JOB_PARAMETERS)
{
    local WORK lines[ROWS * LINES * LINE];
    const uint group = get_group_id(0);
    const int left = group / channels * RUNS * RUN, top = get_global_id(1) * ROWS;
    const int pitch = width * channels;
    const int origin = get_global_id(2) * height * pitch + group % channels;

    for (int i = get_local_id(0); i < TILE; i += get_local_size(0)) {
        const int column = border_index(MIN(left + i - RX, width + RX), width, border);
        global const IN *first_row = image + origin + MAX(column, 0) * channels;
        WORK pixels[ROWS + 2 * RY];
        if (column >= 0 && top >= RY && top + ROWS + RY <= height) {
            FOR(r, 0, ROWS + 2 * RY - 1) pixels[r] = first_row[(uint)((top - RY + r) * pitch)];
        } else {
            FOR(r, 0, ROWS + 2 * RY - 1) {
                const int row = border_index(top - RY + r, height, border);
                pixels[r] = *((row | column) < 0 ? fills : first_row + row * pitch);
            }
        }
        FOR(r, 0, ROWS - 1)
            down((Site){JOB, pixels + RY + r, lines + r * LINES * LINE + SPREAD(i)});
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    NO_UNROLL for (int task = get_local_id(0); task < ROWS * RUNS; task += get_local_size(0)) {
        const int r = task / RUNS, run = task % RUNS, x = left + run * RUN;
        if (top + r >= height || x >= width) continue;
        local WORK *start = lines + r * LINES * LINE + run * SPREAD(RUN);
        union { FIRST elements[RUN]; uint2 words[sizeof(FIRST)]; } made;
        FOR(i, 0, RUN - 1) {
            Results out = {0};
            across((Site){JOB, 0, start, RX + i, i % 2}, &out);
            made.elements[i] = out.first;
        }
        const int index = origin + (top + r) * pitch + x * channels;
        if (channels == 1 && index % RUN == 0 && x + RUN <= width) {
            FOR(i, 0, sizeof(FIRST) - 1) ((global uint2 *)(first + index))[i] = made.words[i];
        } else {
            FOR(i, 0, RUN - 1) if (x + i < width) first[index + i * channels] = made.elements[i];
        }
    }
}
