#include "ops/forms/elementwise.h"

#if BYTES && HAS_AVX2
typedef union { int8 both; char16 side[2]; } Halves;

// A byte shuffle looks up 16 entries, and gives 0 for a negative index. So step k serves the values
// from 16 k upwards, and its entries undo those of the step before. One half of the register has
// the values below 128, and the other has the rest.
kernel void table_lookup(global const uchar *image, global const char *table, global uchar *result,
                         int zero_at, int length, int count)
{
    Halves steps[8];
    UNROLL for (int k = 0; k < 16; ++k) {
        const char16 before = k % 8 ? LOAD(char, 16, table + 16 * k - 16) : (char16)(0);
        steps[k % 8].side[k / 8] = LOAD(char, 16, table + 16 * k) ^ before;
    }
    FOR_EACH_VECTOR(count) {
        const char16 v = as_char16(READ(uchar, image)), rest = v ^ (char)0x80, none = -1;
        const Halves index = {.side = {MAX(v, none), MAX(rest, none)}};
        Halves found = {.side = {(char16)(0), (char16)(0)}};
        UNROLL for (int k = 0; k < 8; ++k)
            found.both ^= SHUFFLE_32(steps[k].both, AS_X86_BYTES(index.both) - (char)(16 * k));
        WRITE(uchar, as_uchar16(found.side[0] ^ found.side[1]), result);
    }
}
#else
kernel void table_lookup(global const T *image, global const ENTRY *table, global ENTRY *result,
                         int zero_at, int length, int count)
{
    FOR_EACH_VECTOR(count) {
        vint v = TO(int, READ(T, image));
        if (sizeof(T) > 1) v = at_most(at_least(v + zero_at, 0), length - 1);
        int index[N];
        ENTRY found[N];
        VSTORE_PRIVATE(int, v, index);
        UNROLL for (int i = 0; i < N; ++i) found[i] = table[index[i]];
        WRITE(ENTRY, VLOAD_PRIVATE(ENTRY, found), result);
    }
}
#endif
