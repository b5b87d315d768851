// What the samplers share. SRC and DST are the types of the pixels, and DST has LOWEST and HIGHEST
// unless it is FLOATING.
#include "lanes.h"

// A pixel as a float. A GPU converts at a fraction of the rate of these two instructions.
#if FLOATING
#define AS_REAL(v) (v)
#else
#define AS_REAL(v) (as_float(0x4b400000 + (v)) - 0x1.8p23f)
#endif

// `rounded` is to nearest, halves up. A conversion rounds towards zero, hence the bias.
#if FLOATING
typedef real level;
#define rounded(v) (v)
#define saturated(v) (v)
#else
typedef whole level;
#define BIAS ((SRC)-1 < 0 ? 32768 : 0)
INLINE whole rounded(real v) { return TO(int, v + (BIAS + 0.5f)) - BIAS; }
INLINE WIDE(DST) saturated(whole v) { return TO(DST, CLAMP(v, (whole)LOWEST, (whole)HIGHEST)); }
#endif

// Mixes `fill` into a sample of whose weight only the share `inside` fell on the image.
INLINE real filled(real sample, real inside, float fill)
{
    const real mixed = inside > 0 ? sample + (1 - inside) * fill : (real)fill;
    return inside < 1 ? mixed : sample;
}
