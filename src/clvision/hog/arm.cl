// ACL's votes: from the pixels of sheets, or with POLAR_GIVEN from a phase and a magnitude.
typedef uchar Pixel;
typedef short Extra;
#define PAIRED 1
#include "cells.h"
#include "ops/filters/polar.h"

#if GPU
#define WIDE(name) name
#else
#define WIDE(name) CAT(name, LANES)
#endif

INLINE Vote vote_of(whole magnitude, whole phase)
{
    const real position = AS(float, phase) * BINS_PER_STEP + 0.5f;
    const whole bin = AS(int, position);
    const real size = AS(float, magnitude), passed = size * (position - AS(float, bin));
    return (Vote){POLAR_GIVEN ? (bin > BINS ? bin - BINS : bin) : bin, size, passed}; // degrees may exceed 180
}

INLINE Vote vote(global const Pixel *pixels, global const Extra *magnitudes, const Sheet sheet, int y, int x)
{
    const int at = sheet.offset + y * sheet.pitch + x;
    global const Pixel *p = pixels + at;
#if POLAR_GIVEN
#if !GPU
#define MAGNITUDE(i) magnitudes[at + MIN(i, sheet.width - 1 - x)]
#define PHASE(i) p[MIN(i, sheet.width - 1 - x)]
    if (x + LANES > sheet.width) return vote_of((whole)(EACH_LANE(MAGNITUDE)), (whole)(EACH_LANE(PHASE)));
#endif
    return vote_of(READ(short, magnitudes + at), READ(uchar, p));
#else
    const real dx = AS(float, READ(uchar, p + 1) - READ(uchar, p - 1));
    const real dy = AS(float, READ(uchar, p + sheet.pitch) - READ(uchar, p - sheet.pitch));
    return vote_of(WIDE(polar_magnitude)(dx, dy), WIDE(polar_phase)(dx, dy, SIGNED));
#endif
}
