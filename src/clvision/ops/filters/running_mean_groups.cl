// The mean of a box of integers on a GPU, at a cost that does not grow with the box. Going down a
// band of rows, each column's sum gains one pixel and loses another. A box is the difference of two
// running totals of those sums.
//
// A work-item has a RUN of elements, and a group has `halo` runs on each side of the `runs` that it
// makes. Groups take CHANNELS of the image's channels: all of them, or only one if the box is too
// wide for that. REST is what the box's reach has beyond whole runs, in pixels. As a constant, it
// keeps the addresses in local memory out of the registers.
#include "include/border.h"
#include "include/words.h"

// Rows that are read at once, before a band. With more, NVIDIA's compiler passes 64 registers.
#define BATCH (GROUP < 256 ? 2 : 4)
#define PIXELS (RUN / CHANNELS)
#define WORDS (RUN * (int)sizeof(T) / 4)
#define WIDE (WORDS % 4 == 0)
#define EACH_ELEMENT UNROLL for (int k = 0; k < RUN; ++k)
#define EACH_CHANNEL UNROLL for (int c = 0; c < CHANNELS; ++c)
#define PLACE(i) ((i) % RUN * GROUP + (i) / RUN) // of an element in local memory, by its banks

#define PARAMETERS                                                                               \
    global const T *restrict image, int height, int width, int ry, int rx, int border, int fill, \
        int band, int halo, int runs
#define RUN_AT(me) run_at(me, image, height, width, border, fill, halo, runs)

DEFINE_ELEMENTS(element, T, int)

INLINE int plus_element(int sum, const uint *words, int k, int by)
{
    return sizeof(T) == 1 ? plus_byte(sum, words[k / 4], k % 4, by) : sum + by * element(words, k);
}

typedef struct {
    global const T *image;
    int x, first; // its first pixel's column, and where that lies for row 0
    int height, pitch, border, fill;
    int count; // of its elements that the group needs and the image has
    uint plain_rows; // the height, if it is whole and aligned in each row, and else 0
} Run;

INLINE Run run_at(int me, global const T *image, int height, int width, int border, int fill,
                  int halo, int runs)
{
    const uint group = get_group_id(0);
    const int x = ((int)(group / STRIDE) * runs + me - halo) * PIXELS;
    const int pitch = width * CHANNELS * STRIDE;
    const int first = get_group_id(2) * height * pitch + x * CHANNELS * STRIDE + group % STRIDE;
    const int count = x < 0 || me >= runs + 2 * halo ? 0 : clamp(width - x, 0, PIXELS) * CHANNELS;
    const bool plain = STRIDE == 1 && count == RUN && pitch % (WIDE ? 16 / sizeof(T) : 4) == 0;
    return (Run){image, x, first, height, pitch, border, fill, count, plain ? height : 0};
}

// Elements beyond the run's count may be anything.
INLINE void read_row(Run run, int y, uint *words)
{
    if ((uint)y < run.plain_rows) {
        read_aligned_words(run.image + (uint)(run.first + y * run.pitch), WORDS, WIDE, words);
        return;
    }
    if (!run.count) return;
    const int row = border_index(y, run.height, run.border), first = run.first + row * run.pitch;
    const int size = get_num_groups(2) * run.height * run.pitch;
    if (row < 0) {
        EACH_ELEMENT set_element(words, k, run.fill);
    } else if (STRIDE == 1 && size - first >= RUN + 3) {
        read_words(run.image + first, WORDS, words);
    } else {
        EACH_ELEMENT set_element(words, k, k < run.count ? run.image[first + k * STRIDE] : 0);
    }
}

INLINE void add_rows(Run run, int begin, int end, int *sums)
{
    NO_UNROLL for (int y = begin; y < end; y += BATCH) {
        uint words[BATCH][WORDS] = {0};
        UNROLL for (int r = 0; r < BATCH; ++r)
            if (y + r < end) read_row(run, y + r, words[r]);
        UNROLL for (int r = 0; r < BATCH; ++r)
            EACH_ELEMENT sums[k] = plus_element(sums[k], words[r], k, 1);
    }
}

// Where a run's sums over a band lie. They are as far apart as a row has runs.
INLINE int band_place(Run run, int width, int bands, int number)
{
    const int plane = get_group_id(2) * STRIDE + (uint)get_group_id(0) % STRIDE;
    return (plane * bands + number) * RUN * CEIL_DIV(width, PIXELS) + run.x / PIXELS;
}

// For a tall box: each column's sum over `band` rows, for bands that begin `ry` above the image.
kernel GROUP_SIZE(GROUP, 1) void sum_bands(PARAMETERS, global int *restrict band_sums)
{
    const Run run = RUN_AT(get_local_id(0));
    const int top = get_group_id(1) * band - ry;
    if (!run.count) return;
    int sums[RUN] = {0};
    add_rows(run, top, top + band, sums);
    band_sums += band_place(run, width, get_num_groups(1), get_group_id(1));
    EACH_ELEMENT band_sums[k * CEIL_DIV(width, PIXELS)] = sums[k];
}

// Each channel's total over the work-items before this one, modulo 2^32.
INLINE void total_before(const uint *own, local uint (*totals)[CHANNELS][GROUP], uint *before)
{
    const int me = get_local_id(0);
#if HAS_WARP_TOTAL
    EACH_CHANNEL {
        const uint total = warp_running_total(own[c]);
        if (me % 32 == 31) totals[0][c][me / 32] = total;
        before[c] = total - own[c];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLL for (int warp = 0; warp < GROUP / 32 - 1; ++warp)
        if (warp < me / 32) EACH_CHANNEL before[c] += totals[0][c][warp];
#else
    EACH_CHANNEL before[c] = 0;
    UNROLL for (int reach = 1, side = 0; reach < GROUP; reach *= 8, side ^= 1) {
        EACH_CHANNEL totals[side][c][me] = before[c] + own[c];
        barrier(CLK_LOCAL_MEM_FENCE);
        UNROLL for (int i = 1; i < 8; ++i)
            if (i * reach < GROUP && i * reach <= me)
                EACH_CHANNEL before[c] += totals[side][c][me - i * reach];
    }
#endif
}

// A group makes as many rows as `each` bands have. The box's first `whole_bands` bands of rows come
// from `band_sums`, which has `bands` to an image. Multiplying by `inverse` and dropping 32 +
// `shift` bits divides by the area.
kernel GROUP_SIZE(GROUP, 1) void running_mean(PARAMETERS, global T *restrict result,
                                              global const int *restrict band_sums, int bands,
                                              int each, int whole_bands, uint inverse, int shift)
{
    local uint line[RUN * GROUP], totals[2][CHANNELS][GROUP];
    const int me = get_local_id(0), first_band = get_group_id(1) * each, top = first_band * band;
    const Run run = RUN_AT(me);
    const int left = run.x - me * PIXELS, right = left + (runs + 2 * halo) * PIXELS;
    const int mirrored = border == BORDER_REFLECT ? rx : 0;
    const bool is_source = run.count && (run.x <= mirrored || run.x + PIXELS + mirrored >= width);
    const bool beyond = run.count < RUN && run.x < MIN(right, width + rx);
    const int area = (2 * ry + 1) * (2 * rx + 1), bias = (T)-1 < 0 ? 32768 : 0;

    int sums[RUN] = {0};
    for (int b = 0; run.count && b < whole_bands; ++b) {
        global const int *part = band_sums + band_place(run, width, bands, first_band + b);
        EACH_ELEMENT sums[k] += part[k * CEIL_DIV(width, PIXELS)];
    }
    add_rows(run, top - ry + whole_bands * band, top + ry + 1, sums);

    int sources[PIXELS]; // where the sums lie that stand in for those beyond the image
    UNROLL for (int i = 0; beyond && i < PIXELS; ++i) {
        const int column = border_index(clamp(run.x + i, -rx, width + rx - 1), width, border);
        const uint source = clamp(column - left, 0, right - left - 1) * CHANNELS;
        sources[i] = column < 0 ? -1 : PLACE(source);
    }

    for (int y = top; y < MIN(top + each * band, height); ++y) {
        uint gained[WORDS] = {0}, lost[WORDS] = {0};
        read_row(run, y + ry + 1, gained);
        read_row(run, y - ry, lost);

        barrier(CLK_LOCAL_MEM_FENCE);
        if (is_source) EACH_ELEMENT line[k * GROUP + me] = sums[k];
        barrier(CLK_LOCAL_MEM_FENCE);
        if (beyond) EACH_ELEMENT {
            const int source = sources[k / CHANNELS];
            sums[k] = source < 0 ? (2 * ry + 1) * fill : line[source + k % CHANNELS * GROUP];
        }

        uint own[CHANNELS] = {0}, running[CHANNELS];
        EACH_ELEMENT own[k % CHANNELS] += sums[k];
        total_before(own, totals, running);
        if (me < runs + 2 * halo)
            EACH_ELEMENT line[k * GROUP + me] = running[k % CHANNELS] += sums[k];
        barrier(CLK_LOCAL_MEM_FENCE);

        if (me >= halo && me < halo + runs && run.count) {
            local const uint *ahead = line + me + halo - 1, *behind = line + me - halo;
            uint means[WORDS];
            EACH_ELEMENT {
                const uint sum = ahead[PLACE(k + REST * CHANNELS)]
                                 - behind[PLACE(k + RUN - (REST + 1) * CHANNELS)];
                const uint raised = sum + area / 2 + bias * area;
                set_element(means, k, (mul_hi(raised, inverse) >> shift) - bias);
            }
            global T *to = result + run.first + y * run.pitch;
            if (STRIDE == 1 && run.count == RUN) write_words(to, WORDS, means);
            else EACH_ELEMENT if (k < run.count) to[k * STRIDE] = element(means, k);
        }
        if (run.count)
            EACH_ELEMENT sums[k] = plus_element(plus_element(sums[k], gained, k, 1), lost, k, -1);
    }
}
