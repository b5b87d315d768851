// ACL's votes: from the pixels of an atlas, or with POLAR_GIVEN from a phase and a magnitude.
typedef uchar Pixel;
typedef short Extra;
#include "features/cells.h"
#include "include/polar.h"

// BIN_WIDTH is also the span of the phase, which degrees from elsewhere may exceed.
INLINE Vote vote_of(vint magnitude, vint phase)
{
    if (POLAR_GIVEN && !SIGNED) phase = phase > 180 ? phase - 180 : phase;
    return (Vote){TO(float, phase) * (float)BINS + BIN_WIDTH / 2, TO(float, magnitude)};
}

INLINE Vote vote(global const Pixel *pixels, global const Extra *magnitudes, const Level level,
                 int y, int x)
{
    const int at = level.offset + y * level.pitch + x;
    global const Pixel *p = pixels + at;
    PREFETCH(p + 9 * level.pitch);
#if POLAR_GIVEN
    PREFETCH(magnitudes + at + 9 * level.pitch);
#if !GPU
#define MAGNITUDE(i) magnitudes[at + MIN(i, level.width - 1 - x)]
#define PHASE(i) p[MIN(i, level.width - 1 - x)]
    if (x + N > level.width)
        return vote_of(FROM_LANES(int, MAGNITUDE), FROM_LANES(int, PHASE));
#endif
    return vote_of(VLOAD_INTS(short, magnitudes + at), VLOAD_INTS(uchar, p));
#else
    const vfloat dx = TO(float, VLOAD_INTS(uchar, p + 1) - VLOAD_INTS(uchar, p - 1));
    const vfloat dy =
        TO(float, VLOAD_INTS(uchar, p + level.pitch) - VLOAD_INTS(uchar, p - level.pitch));
    return vote_of(polar_magnitude(dx, dy), polar_phase(dx, dy, SIGNED));
#endif
}
