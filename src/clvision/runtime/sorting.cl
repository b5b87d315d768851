// Sorts rows of WORDS words by their first KEY_WORDS. The sorted list ends up in `result`, and
// `spare` is scratch of the same size.
#include "include/counted.h"

typedef struct __attribute__((aligned(WORDS % 4 ? WORDS % 2 ? 4 : 8 : 16))) {
    uint words[WORDS];
} Row;

// Whether the row at `other` goes before this one. `earlier` settles it if their keys are equal.
INLINE int precedes(global const Row *other, const Row row, int earlier)
{
    int before = earlier;
    UNROLL for (int w = KEY_WORDS - 1; w >= 0; w--)
        before = (other->words[w] < row.words[w]) | ((other->words[w] == row.words[w]) & before);
    return before;
}

// Puts row i in its place among those from `first` to before `end`, by counting.
INLINE void place_by_rank(global const Row *rows, int i, int first, int end, global Row *sorted)
{
    const Row row = rows[i];
    int place = first;
    for (int j = first; j < end; j++) place += precedes(rows + j, row, j < i);
    sorted[place] = row;
}

#if GPU
// Sorts each run of rows.
kernel void rank(global const Row *restrict rows, global const Count *count, int capacity,
                 global Row *restrict result, global Row *restrict spare, int run, int to_spare)
{
    const int i = get_global_id(0), length = length_of(count, capacity), first = i & -run;
    if (i < length)
        place_by_rank(rows, i, first, min(first + run, length), to_spare ? spare : result);
}

// Merges pairs of sorted runs. Each row finds its place in the other run by bisection.
kernel void merge(global const Count *count, int capacity, global Row *result, global Row *spare,
                  int run, int from_spare)
{
    const int i = get_global_id(0), length = length_of(count, capacity);
    if (i >= length) return;
    global const Row *rows = from_spare ? spare : result;
    const Row row = rows[i];
    const int other = (i & -run) ^ run;
    int before = 0;
    for (int step = other < length ? run : 0; step; step >>= 1) {
        const int last = min(other + before + step, length) - 1;
        const int inside = before + step <= run && other + before + step <= length;
        before += -(inside & precedes(rows + last, row, other < i)) & step;
    }
    (from_spare ? result : spare)[(i & ~run) + before] = row;
}
#else
#define FEW 96 // rows for which counting is quicker
#define MOST_BITS 12

typedef struct { int word, shift, bits; } Digit;

// Cuts the bits in which keys differ into digits, the least significant first. Gives their number.
INLINE int find_digits(global const Row *rows, int length, Digit *digits)
{
    uint differing[KEY_WORDS] = {0};
    for (int i = 1; i < length; i++)
        UNROLL for (int w = 0; w < KEY_WORDS; w++)
            differing[w] |= rows[i].words[w] ^ rows->words[w];
    int found = 0;
    for (int w = KEY_WORDS - 1; w >= 0; w--) {
        if (!differing[w]) continue;
        const int low = 31 - clz(differing[w] & -differing[w]), end = 32 - clz(differing[w]);
        const int bits = CEIL_DIV(end - low, CEIL_DIV(end - low, length < 4096 ? 8 : MOST_BITS));
        for (int shift = low; shift < end; shift += bits) digits[found++] = (Digit){w, shift, bits};
    }
    return found;
}

kernel void radix_sort(global const Row *rows, global const Count *count, int capacity,
                       global Row *result, global Row *spare)
{
    const int length = length_of(count, capacity);
    if (length <= FEW) {
        for (int i = 0; i < length; i++) place_by_rank(rows, i, 0, length, result);
        return;
    }
    Digit digits[4 * KEY_WORDS] = {{0, 0, 0}}; // equal keys are copied, as by a digit of no bits
    const int found = find_digits(rows, length, digits), passes = MAX(found, 1);
    uint places[1 << MOST_BITS];
    for (int pass = 0; pass < passes; pass++) {
        global Row *sorted = (passes - pass) % 2 ? result : spare;
        const Digit digit = digits[pass];
        const uint mask = (1u << digit.bits) - 1;
#define BUCKET(i) places[rows[i].words[digit.word] >> digit.shift & mask]
        for (uint b = 0; b <= mask; b++) places[b] = 0;
        for (int i = 0; i < length; i++) BUCKET(i)++;
        for (uint b = 0, next = 0; b <= mask; b++) {
            next += places[b];
            places[b] = next - places[b];
        }
        for (int i = 0; i < length; i++) sorted[BUCKET(i)++] = rows[i];
        rows = sorted;
    }
}
#endif
