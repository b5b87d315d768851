// Runs of elements as 32-bit words, which a GPU moves with far fewer accesses. Counts and indices
// are constants, so that the words stay in registers.
//
//     DEFINE_ELEMENTS(name, T, R)  defines `R name(const uint *words, int i)`, element i of type T,
//                                  and `void set_name(uint *words, int i, T value)`, for i in turn
#ifndef WORDS_H
#define WORDS_H
#include "include/ptx.h"

// A loop of a fixed length, which a compiler unrolls even before it knows `count`: at most 24.
#define EACH_WORD(step) UNROLL for (int i = 0; i < 24; i += step) if (i < count)

#define DEFINE_ELEMENTS(name, T, R)                                                      \
    INLINE R name(const uint *words, int i)                                              \
    {                                                                                    \
        const int each = 4 / sizeof(T);                                                  \
        const union { uint word; T elements[4 / sizeof(T)]; } both = {words[i / each]};  \
        if (each == 4) return permuted(both.word, 0, 0x4440 + i % 4);                    \
        return both.elements[i % each];                                                  \
    }                                                                                    \
    INLINE void set_##name(uint *words, int i, T value)                                  \
    {                                                                                    \
        const int each = 4 / sizeof(T), shift = i % each * 8 * sizeof(T);                \
        union { uint word; T element; } both = {0};                                      \
        both.element = value;                                                            \
        words[i / each] = shift ? words[i / each] | both.word << shift : both.word;      \
    }

// The word that begins some bytes into `low`, and goes on in `high`.
INLINE uint straddling(uint low, uint high, uint bytes)
{
    return upsample(high, low) >> 8 * bytes;
}

// From an address that is a multiple of 16 if `wide`, and else of 4.
INLINE void read_aligned_words(global const void *from, int count, bool wide, uint *words)
{
    if (!wide) EACH_WORD(1) words[i] = ((global const uint *)from)[i];
    if (wide) EACH_WORD(4) {
        const uint4 v = ((global const uint4 *)from)[i / 4];
        words[i] = v.x, words[i + 1] = v.y, words[i + 2] = v.z, words[i + 3] = v.w;
    }
}

// From any address. It may touch up to 3 bytes before and after them, within whole words.
INLINE void read_words(global const void *from, int count, uint *words)
{
    const uint offset = (size_t)from % 4;
    global const uint *at = (global const uint *)((global const uchar *)from - offset);
    read_aligned_words(at, count, false, words);
    if (offset) EACH_WORD(1)
        words[i] = straddling(words[i], i + 1 < count ? words[i + 1] : at[count], offset);
}

// From byte `first` of a buffer that has `size`. What lies beyond it is 0, and is not touched.
INLINE void read_words_within(global const uchar *bytes, long size, long first, int count,
                              uint *words)
{
    if (first >= 0 && first + 4 * count + 3 <= size) {
        read_words(bytes + first, count, words);
        return;
    }
    EACH_WORD(1) words[i] = 0;
    NO_UNROLL for (long at = first; at < first + 4 * count; ++at) {
        const uint next = at >= 0 && at < size ? bytes[at] : 0;
        EACH_WORD(1) words[i] = straddling(words[i], i + 1 < count ? words[i + 1] : next, 1);
    }
}

// The alignment, in bytes, with which this many words take the fewest accesses.
#define BEST_ALIGNMENT(count) ((count) % 2 ? 4 : (count) % 4 ? 8 : 16)

// To an address that has it.
INLINE void write_aligned_words(global void *to, int count, const uint *w)
{
    EACH_WORD(1) {
        if (count % 2) ((global uint *)to)[i] = w[i];
        else if (count % 4 && i % 2 == 0) ((global uint2 *)to)[i / 2] = (uint2)(w[i], w[i + 1]);
        else if (i % 4 == 0)
            ((global uint4 *)to)[i / 4] = (uint4)(w[i], w[i + 1], w[i + 2], w[i + 3]);
    }
}

// To any address.
INLINE void write_words(global void *to, int count, const uint *words)
{
    if ((size_t)to % BEST_ALIGNMENT(count) == 0) {
        write_aligned_words(to, count, words);
        return;
    }
    global uchar *bytes = to;
    const uint head = 4 - (size_t)to % 4; // the bytes before the next whole word
    const uint ends = bitselect(words[count - 1], words[0], UINT_MAX >> (32 - 8 * head));
    UNROLL for (int i = 0; i < 4; ++i) bytes[i < head ? i : 4 * count - 4 + i] = ends >> 8 * i;
    EACH_WORD(1) if (i + 1 < count)
        ((global uint *)(bytes + head))[i] = straddling(words[i], words[i + 1], head);
}
#endif
