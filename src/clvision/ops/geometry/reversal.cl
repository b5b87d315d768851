// An array is seen as rows of pixels of at most 16 bytes. Reversing it reorders the rows, may run
// each row backwards, and reorders the bytes of every pixel alike.
#include "include/avx2.h"

// `lengths` has the axes that make up the row number, innermost first, negative if flipped, then 0.
INLINE INDEX source_row(INDEX row, global const long *lengths)
{
    INDEX source = 0, stride = 1;
    for (INDEX length; (length = *lengths); lengths++) {
        const INDEX n = MAX(length, -length), rest = row / n, at = row - rest * n;
        source += stride * (length < 0 ? n - 1 - at : at);
        stride *= n;
        row = rest;
    }
    return source + stride * row;
}

#if GPU

// A work-item writes 16 aligned bytes, of at most two rows. They lie within SPAN bytes of whole
// pixels.
#define SPAN (16 % PIXEL ? CEIL_DIV(15 + PIXEL, PIXEL) * PIXEL : 16)
#define WORDS CEIL_DIV(SPAN, 4)

INLINE uint joined(uint low, uint high, int skipped_bytes)
{
    return (uint)(upsample(high, low) >> (8 * skipped_bytes));
}

// The mask of a word's bytes from number `first` on.
INLINE uint from_byte(int first) { return first < 4 ? ~0u << 8 * MAX(first, 0) : 0; }

// Gives the 16 bytes from `at` on of the row whose source begins at `start`, unless that would read
// outside the buffer. Bytes before the row or past its end are meaningless.
INLINE bool reordered(global const uchar *bytes, INDEX total, INDEX pitch, INDEX start, INDEX at,
                      uint4 *chunk)
{
    const int phase = 16 % PIXEL ? (at + 16 * PIXEL) % PIXEL : 0;
    const INDEX from = start + (BACKWARDS ? pitch - SPAN - (at - phase) : at - phase);
    if (from < 0 || from + 4 * WORDS + 4 > total) return false;

    global const uint *src = (global const uint *)bytes;
    const uchar order[] = ORDER;
    uint read[WORDS + 1], words[WORDS + 4] = {0};
    if (SPAN == 16 && from % 16 == 0) {
        vstore4(((global const uint4 *)src)[from >> 4], 0, read);
    } else {
        UNROLL for (int i = 0; i <= WORDS; i++) read[i] = src[(from >> 2) + i];
        UNROLL for (int i = 0; i < WORDS; i++) read[i] = joined(read[i], read[i + 1], from & 3);
    }
    UNROLL for (int i = 0; i < SPAN; i++) {
        const int pixel = i / PIXEL * PIXEL;
        const int byte = (BACKWARDS ? SPAN - PIXEL - pixel : pixel) + order[i % PIXEL];
        words[i / 4] |= (read[byte / 4] >> (byte % 4 * 8) & 255) << (i % 4 * 8);
    }
    UNROLL for (int step = 2; step; step--) {
        const bool skip = 4 * step < PIXEL && phase & 4 * step;
        UNROLL for (int i = 0; i < WORDS; i++) words[i] = skip ? words[i + step] : words[i];
    }
    UNROLL for (int i = 0; i < 4; i++) words[i] = joined(words[i], words[i + 1], phase & 3);
    *chunk = (uint4)(words[0], words[1], words[2], words[3]);
    return true;
}

constant uchar pixel_order[] = ORDER;

kernel void reverse(global const uchar *restrict src, global uchar *restrict dst,
                    global const long *restrict lengths, long all_bytes, long row_bytes)
{
    const INDEX total = all_bytes, pitch = row_bytes, to = 16 * get_global_id(0);
    if (to >= total) return;
    INDEX row = to / pitch, at = to - row * pitch, start = source_row(row, lengths) * pitch;

    uint4 chunk, rest;
    bool made = reordered(src, total, pitch, start, at, &chunk);
    if (made && at + 16 > pitch) {
        const INDEX next = source_row(row + 1, lengths) * pitch;
        made = to + 16 <= total && reordered(src, total, pitch, next, at - pitch, &rest);
        const int own = pitch - at;
        const uint4 later = {from_byte(own), from_byte(own - 4), from_byte(own - 8),
                             from_byte(own - 12)};
        if (made) chunk = chunk & ~later | rest & later;
    }
    if (made) {
        *(global uint4 *)(dst + to) = chunk;
        return;
    }

    // The source lies at an end of the buffer.
    NO_UNROLL for (INDEX i = to; i < MIN(to + 16, total); i++, at++) {
        if (at == pitch) at = 0, start = source_row(++row, lengths) * pitch;
        const INDEX pixel = at / PIXEL * PIXEL;
        const int byte = PIXEL > 1 ? pixel_order[at - pixel] : 0;
        dst[i] = src[start + (BACKWARDS ? pitch - PIXEL - pixel : pixel) + byte];
    }
}

#else

// The bytes of `bytes` at the places, 0 to 15, that `mask` names.
INLINE uchar16 pick_bytes(uchar16 bytes, uchar16 mask)
{
#if HAS_AVX2
    return as_uchar16(SHUFFLE_16(bytes, mask));
#else
    return shuffle(bytes, mask);
#endif
}

#define CHUNK(from) pick_bytes(LOAD(uchar, 16, chunks + (from)), mask)
#define CHUNK_STEP (STORE(uchar, 16, CHUNK(from), dst + to), to += step, from += sign * step)
#define PIXEL_STEP                                                              \
    {                                                                           \
        for (int byte = 0; byte < pixel; byte++)                                \
            dst[to + byte] = src[from - pixel * backwards + orders[16 + byte]]; \
        to += pixel, from += sign * pixel;                                      \
    }

// A work-item writes `share` bytes of whole pixels. `orders` has the shuffle that reorders the
// whole pixels within 16 bytes, then the order of one pixel's bytes.
kernel void reverse(global const uchar *restrict src, global uchar *restrict dst,
                    global const long *lengths, long total, long pitch,
                    global const uchar *orders, int pixel, int backwards, int share)
{
    const uchar16 mask = LOAD(uchar, 16, orders);
    const long step = 16 / pixel * pixel, sign = backwards ? -1 : 1;
    long to = get_global_id(0) * share;
    const long last = MIN(to + share, total);
    for (long row = to / pitch; to < last; row++) {
        const long at = to - row * pitch, end = MIN(last, (row + 1) * pitch);
        const long start = source_row(row, lengths) * pitch;
        long from = start + (backwards ? pitch - at : at);
        global const uchar *chunks = src - 16 * backwards;
        const long ahead = end < last ? source_row(row + 1, lengths) * pitch - start : sign * 1024;
#if HAS_AVX2
        // A result too large for the cache goes straight to memory, which saves reading it first.
        // Such stores must be aligned, so 16 steps at a time pass through `staged`.
        if (total >= 16 << 20 && end - to >= 2048) {
            for (int i = 0; i < 64 && (size_t)(dst + to) % 64; i++) PIXEL_STEP;
            for (; (size_t)(dst + to) % 16 == 0 && to + 256 <= end; to += 16 * step) {
                uchar16 staged[16];
                UNROLL for (int i = 0; i < 16; i++, from += sign * step) {
                    if (i % 4 == 0) PREFETCH(chunks + from + ahead);
                    STORE_PRIVATE(uchar, 16, CHUNK(from), (uchar *)staged + i * step);
                }
                for (int i = 0; i < step; i++)
                    __builtin_nontemporal_store(staged[i], (global uchar16 *)(dst + to) + i);
            }
        }
#endif
        while (to + 64 <= end) {
            PREFETCH(chunks + from + ahead);
            PREFETCH(dst + to + 512);
            UNROLL for (int i = 0; i < 4; i++) CHUNK_STEP;
        }
        while (to + 16 <= end) CHUNK_STEP;
        while (to < end) PIXEL_STEP;
    }
#if HAS_AVX2
    __builtin_ia32_sfence();
#endif
}

#endif
