// The most by which 9 neighbours on the circle all differ from the centre, in one direction.
#include "ops/forms/stencil.h"

// Defines a function that gives the OUTER extreme, over all arcs of 9, of an arc's INNER extreme.
// Two arcs share each run of 8 that begins at an odd place, and runs are built from halves.
#define BEST_ARC(name, INNER, OUTER)                                                              \
    INLINE Work name(const Work *ring, Work best)                                                 \
    {                                                                                             \
        Work twos[8], fours[8];                                                                   \
        FOR(i, 0, 7) twos[i] = INNER(ring[2 * i + 1], ring[(2 * i + 2) % 16]);                    \
        FOR(i, 0, 7) fours[i] = INNER(twos[i], twos[(i + 1) % 8]);                                \
        FOR(i, 0, 7) {                                                                            \
            const Work eight = INNER(fours[i], fours[(i + 2) % 8]);                               \
            const Work end = OUTER(ring[2 * i], ring[(2 * i + 9) % 16]), arc = INNER(eight, end); \
            best = OUTER(best, arc);                                                              \
        }                                                                                         \
        return best;                                                                              \
    }
BEST_ARC(brightest, MIN, MAX)
BEST_ARC(darkest, MAX, MIN)

INLINE void down(Site at) { keep_rows(at); }

INLINE void across(Site at, Results *out)
{
    const int sine[16] = {0, 1, 2, 3, 3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2, -1};
    const Work centre = line(at, RY, 0);
    Work ring[16];
    FOR(i, 0, 15) ring[i] = line(at, RY + sine[i], sine[(i + 4) % 16]);
    const Work above = brightest(ring, centre) - centre, below = centre - darkest(ring, centre);
    out->first = TO(FIRST, MAX(above, below));
}
