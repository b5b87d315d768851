// ACL's votes: from the pixels of sheets, or with POLAR_GIVEN from a phase and a magnitude.
typedef uchar Pixel;
typedef short Extra;
#include "features/cells.h"
#include "ops/filters/polar.h"

#if GPU
#define WIDE(name) name
#else
#define WIDE(name) CAT(name, LANES)
#endif

// BIN_WIDTH is also the span of the phase, which degrees from elsewhere may exceed.
INLINE Vote vote_of(whole magnitude, whole phase)
{
    if (POLAR_GIVEN && !SIGNED) phase = phase > 180 ? phase - 180 : phase;
    return (Vote){AS(float, phase) * (float)BINS + BIN_WIDTH / 2, AS(float, magnitude)};
}

INLINE Vote vote(global const Pixel *pixels, global const Extra *magnitudes, const Sheet sheet,
                 int y, int x)
{
    const int at = sheet.offset + y * sheet.pitch + x;
    global const Pixel *p = pixels + at;
    PREFETCH(p + 9 * sheet.pitch);
#if POLAR_GIVEN
    PREFETCH(magnitudes + at + 9 * sheet.pitch);
#if !GPU
#define MAGNITUDE(i) magnitudes[at + MIN(i, sheet.width - 1 - x)]
#define PHASE(i) p[MIN(i, sheet.width - 1 - x)]
    if (x + LANES > sheet.width)
        return vote_of((whole)(EACH_LANE(MAGNITUDE)), (whole)(EACH_LANE(PHASE)));
#endif
    return vote_of(READ(short, magnitudes + at), READ(uchar, p));
#else
    const real dx = AS(float, READ(uchar, p + 1) - READ(uchar, p - 1));
    const real dy = AS(float, READ(uchar, p + sheet.pitch) - READ(uchar, p - sheet.pitch));
    return vote_of(WIDE(polar_magnitude)(dx, dy), WIDE(polar_phase)(dx, dy, SIGNED));
#endif
}
