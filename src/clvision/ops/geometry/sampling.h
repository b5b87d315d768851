// What the samplers share. SRC and DST are the types of the pixels, and DST has LOWEST and HIGHEST
// unless it is FLOATING.
#include "include/groups.h"
#include "include/vectors.h"

// A pixel as a float. A GPU converts at a fraction of the rate of these two instructions.
#if FLOATING
#define PIXEL_AS_FLOAT(v) (v)
#else
#define PIXEL_AS_FLOAT(v) (as_float(0x4b400000 + (v)) - 0x1.8p23f)
#endif

// `rounded` is to nearest, halves up. A conversion rounds towards zero, hence the bias.
#if FLOATING
typedef vfloat Sample;
#define rounded(v) (v)
#define saturated(v) (v)
#else
typedef vint Sample;
#define BIAS ((SRC)-1 < 0 ? 32768 : 0)
INLINE vint rounded(vfloat v) { return TO(int, v + (BIAS + 0.5f)) - BIAS; }
INLINE V(DST) saturated(vint v) { return TO(DST, CLAMP(v, (vint)LOWEST, (vint)HIGHEST)); }
#endif

// Mixes `fill` into a sample of whose weight only the share `inside` fell on the image.
INLINE vfloat filled(vfloat sample, vfloat inside, float fill)
{
    const vfloat mixed = inside > 0 ? sample + (1 - inside) * fill : (vfloat)fill;
    return inside < 1 ? mixed : sample;
}
