// The stencil for large windows on a GPU, and for very many channels anywhere. A group makes TILE
// pixels of one row and one channel, with the lines in local memory.
#define LINE (TILE + 2 * HALO)

typedef struct {
    Job job;
    local WORK *lines;
    int column, y; // the index of the column's top element, or -1 for the constant
} Site;

INLINE Work pixel(Site at, int dy)
{
    const Job job = at.job;
    const int row = bordered(at.y + dy, job.height, job.border);
    return *((at.column | row) < 0 ? job.fills : job.image + at.column + row * job.width * job.channels);
}
INLINE void keep(Site at, int k, Work v) { at.lines[k * LINE] = v; }
INLINE Work line(Site at, int k, int dx) { return at.lines[k * LINE + dx]; }
INLINE void down(Site at);
INLINE void across(Site at, Results *out);

kernel void stencil(JOB_PARAMETERS)
{
    local WORK lines[LINES * LINE];
    const uint group = get_group_id(0);
    const int left = group / channels * TILE, count = MIN(TILE, width - left), y = get_global_id(1);
    const int origin = get_global_id(2) * height * width * channels + group % channels;

    for (int i = get_local_id(0); i < count + 2 * rx; i += get_local_size(0)) {
        const int column = bordered(left + i - rx, width, border);
        down((Site){JOB, lines + i, column < 0 ? -1 : origin + column * channels, y});
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = get_local_id(0); i < count; i += get_local_size(0)) {
        Results out = {0};
        across((Site){JOB, lines + rx + i, 0, y}, &out);
        put_one(JOB, origin + (y * width + left + i) * channels, out.first, out.second);
    }
}
