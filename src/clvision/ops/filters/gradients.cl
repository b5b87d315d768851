#include "gradient.h"
#include "include/polar.h"

INLINE void across(Site at, Results *out)
{
#ifdef SIGNED
    const vfloat x = TO(float, dx_of(at)), y = TO(float, dy_of(at));
    out->first = TO(FIRST, polar_magnitude(x, y));
    out->second = TO(SECOND, polar_phase(x, y, SIGNED));
#else
    out->first = TO(FIRST, WANT_DX ? dx_of(at) : dy_of(at));
    if (RESULTS == 2) out->second = TO(SECOND, dy_of(at));
#endif
}
