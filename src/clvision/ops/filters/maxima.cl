#include "ops/forms/stencil.h"

INLINE Work larger(Work a, Work b) { return MAX(a, b); }

INLINE Work row_maximum(Site at, int k)
{
    return larger(larger(line(at, k, -1), line(at, k, 0)), line(at, k, 1));
}

INLINE void down(Site at) { keep_rows(at); }

INLINE void across(Site at, Results *out)
{
    const Work centre = line(at, 1, 0);
    const Work earlier = larger(row_maximum(at, 0), line(at, 1, -1));
    const Work later = larger(row_maximum(at, 2), line(at, 1, 1));
    out->first = TO(FIRST, (centre >= earlier) & (centre > later) ? centre : (Work)0);
}
