// The kernel for a chain of elementwise steps. expressions.py writes its PARAMETERS, the SEEKS that
// find a row of each operand, and the STEPS to the RESULT. Arrays are moved as unsigned integers.
#pragma OPENCL FP_CONTRACT OFF // NumPy rounds a product before it adds to it
#include "elementwise.h"
#include "expressions.h"

#if N <= 16
DEFINE_MOVES(ulong, N)
#endif

#if STRIDED
// `table` has the lengths of the OUTER axes, and then for each operand the numbers of layouts.py.
#define NUMBERS(operand) (table + OUTER + (operand) * (3 + OUTER))
#define SEEK(T, row, array, operand)                                                  \
    global const T *row = (global const T *)array + row_start(table, NUMBERS(operand)); \
    const long row##_channel = NUMBERS(operand)[1], row##_step = NUMBERS(operand)[2];
#define CHANNEL(row) (row + (CHANNELS > 1 ? c * row##_channel : 0))

INLINE int row_start(global const int *lengths, global const int *numbers)
{
    int start = numbers[0];
    uint row = get_global_id(1);
    UNROLL for (int axis = 0; axis < OUTER; ++axis) {
        const uint rest = axis + 1 < OUTER ? row / lengths[axis] : 0;
        start += (int)(row - rest * lengths[axis]) * numbers[3 + axis];
        row = rest;
    }
    return start;
}

#define T uchar
#include "strided.h"
#define T ushort
#include "strided.h"
#define T uint
#include "strided.h"
#define T ulong
#include "strided.h"

#define DENSE(T, row) read_pixels_##T(CHANNEL(row) + at, 1, 0, full, remaining)
#define INTERLEAVED(T, row, step, place) \
    read_pixels_##T(row + at * step, step, place, full, remaining)
#define SCATTERED(T, row) gather_##T(CHANNEL(row) + at * row##_step, row##_step, full, remaining)
#else
#define SEEK(T, row, array, operand) global const T *row = array;
#define CHANNEL(row) row
#define DENSE(T, row) READ(T, row)
#endif
#define REPEATED(T, row) ((V(T))(*CHANNEL(row)))

kernel void evaluate(PARAMETERS global OUT *result, global const int *table, int count)
{
    SEEKS
    if (OUTER) result += get_global_id(1) * count * CHANNELS;
    FOR_EACH_VECTOR(count) {
        V(OUT) planes[4];
        UNROLL for (int c = 0; c < CHANNELS; ++c) {
            STEPS
            planes[c] = RESULT;
        }
#if STRIDED
        CAT(write_pixels_, OUT)(planes, result + at * CHANNELS, CHANNELS,
                                full && IS_ALIGNED(result), remaining);
#else
        WRITE(OUT, planes[0], result);
#endif
    }
}
