#define N 4 // words of four values
#include "include/groups.h"
#include "include/streams.h"

// A group counts each value of its part in COPIES tallies, so that equal neighbours do not wait for
// each other: a GPU's work-items take a tally each (and so a bank), and a CPU takes them in turn.
#if GPU
#define TALLY(value, copy) tallies[(value) * COPIES + (copy)]
#define COUNT(value, turn) atomic_inc(&TALLY(value, me % COPIES))
#else
#define TALLY(value, copy) tallies[(copy) * PITCH + (value)]
#define COUNT(value, turn) ++TALLY(value, (turn) % COPIES)
#endif
#define PITCH (GPU ? 256 : 272) // on a CPU, copies 4 KiB apart would look like one address

kernel GROUP_SIZE(GROUP, 1) void histogram(global const uchar *image, global uint *counts, int bins,
                                           int low, int high, int count)
{
    local uint tallies[PITCH * COPIES];
    const uint me = get_local_id(0), part = get_group_id(0), parts = get_num_groups(0);
    for (int i = me; i < PITCH * COPIES; i += GROUP) tallies[i] = 0;
    GROUP_BARRIER();

    const uint vectors = count / 16, each = CEIL_DIV(vectors, parts * GROUP) * GROUP;
    const uint end = min(vectors, (part + 1) * each);
    _Pragma("unroll 2") for (uint at = part * each + me; at < end; at += GROUP) {
        const uint4 words = LOAD_VECTOR(uint, 4, (global const uint *)image + at * 4);
        const uint word[4] = {words.x, words.y, words.z, words.w};
        UNROLL for (int i = 0; i < 16; ++i) COUNT(word[i / 4] >> i % 4 * 8 & 255, i);
    }
    for (uint at = vectors * 16 + get_global_id(0); at < count; at += parts * GROUP)
        COUNT(image[at], 0);
    GROUP_BARRIER();

    for (int value = low + me; value < high; value += GROUP) {
        uint total = 0;
        for (uint k = 0; k < COPIES; ++k) total += TALLY(value, (k + me) % COPIES);
        if (total) atomic_add(counts + (value - low) * bins / (high - low), total);
    }
}
