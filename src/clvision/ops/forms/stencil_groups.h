// The stencil for large windows on a GPU, and for very many channels anywhere. A group makes TILE
// pixels of one row and one channel, with the lines in local memory.
#define LINE (TILE + 2 * HALO)

typedef struct {
    Job job;
    local WORK *lines;
    global const IN *column; // its top element
    int pitch, y;
    bool near_border; // known when compiling, so that the loops of other rows have no branches
    int phase;
} Site;

INLINE Work pixel(Site at, int dy)
{
    if (!at.near_border) return at.column[(at.y + dy) * at.pitch];
    const int row = border_index(at.y + dy, at.job.height, at.job.border);
    return *(row < 0 ? at.job.fills : at.column + row * at.pitch);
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
        const int column = border_index(left + i - rx, width, border);
        global const IN *top = column < 0 ? fills : image + origin + column * channels;
        const int pitch = column < 0 ? 0 : width * channels;
        if (y >= ry && y + ry < height) down((Site){JOB, lines + i, top, pitch, y, false});
        else down((Site){JOB, lines + i, top, pitch, y, true});
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = get_local_id(0); i < count; i += get_local_size(0)) {
        Results out = {0};
        across((Site){JOB, lines + rx + i}, &out);
        put_one(JOB, origin + (y * width + left + i) * channels, out.first, out.second);
    }
}
