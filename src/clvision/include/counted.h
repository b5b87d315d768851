// Counted tensors (see runtime/lists.py): lists whose length only the device knows.
// A kernel that fills a list counts every row that it finds, and stores those that fit. If some do
// not, later kernels see an empty list, and the runtime repeats the run with a larger capacity.
#ifndef COUNTED_H
#define COUNTED_H

// `needed` is the most rows that any list which this one was made from has asked for.
typedef struct { uint length, needed; } Count;

INLINE uint needed_by(global const Count *count) { return MAX(count->length, count->needed); }

// The rows that a finished list holds.
INLINE int length_of(global const Count *count, int capacity)
{
    return needed_by(count) > (uint)capacity ? 0 : count->length;
}

// Claims the next `rows` rows. Gives the first of them, or -1 if they do not fit.
INLINE int append(global Count *count, int capacity, uint rows)
{
    const uint first = atomic_add(&count->length, rows);
    return (ulong)first + rows <= (uint)capacity ? (int)first : -1;
}

// The count of a list of this length that was made from another.
INLINE Count derived_count(global const Count *source, uint length)
{
    return (Count){length, needed_by(source)};
}
#endif
