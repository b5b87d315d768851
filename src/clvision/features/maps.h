// The tables of sheets.py and maps.py, and what every feature kernel does with them.
// Needs COLOURS (1 or 3), CHANNELS and DENSE.
#include "lanes.h"
#include "features/atlas.h"

typedef struct { int offset, pitch, rows, columns; } Map;

// The parameters that `launch_tiles` gives to a kernel first.
#define TILE_PARAMETERS                                                                      \
    global const uchar *restrict pixels, global const Sheet *sheets, int pixels_per_image,   \
    global float *restrict features, global const Map *maps, int features_per_image,         \
    global const int4 *tiles, int tile_count

// Declares this group's `sheet` and `map`, and `tile`: its first column (.x) and row (.y) in the
// map, and the row after its last (.z). `pixels` and `features` then point at their origins.
#define OPEN_TILE                                                                \
    const int4 tile = tiles[(uint)get_group_id(0) % tile_count];                 \
    const Sheet sheet = sheets[tile.w];                                          \
    const Map map = maps[tile.w];                                                \
    pixels += (uint)get_group_id(0) / tile_count * pixels_per_image + sheet.offset; \
    features += (uint)get_group_id(0) / tile_count * features_per_image + map.offset

// Rows -1 to height and columns -1 to width hold pixels. Reading on along a row is harmless.
#define PIXEL(y, colour, x) (((y) * COLOURS + (colour)) * sheet.pitch + (x))

#if DENSE
#define FEATURE(row, channel, column) (((row) * map.columns + (column)) * CHANNELS + (channel))
#else
#define FEATURE(row, channel, column) (((row) * CHANNELS + (channel)) * map.pitch + (column))
#endif

#if !GPU
#ifdef __clang__
typedef int __attribute__((aligned(1))) loose_word;
#define WORD_AT(p) (*(global const loose_word *)(p))
#else
#define WORD_AT(p) as_int(vload4(0, p))
#endif

// Lane i gets the four pixels that begin at p + i * step.
INLINE whole load_words(global const uchar *p, const int step)
{
#ifdef __clang__
    if (step == 4) return LOAD(int, LANES, p);
    if (step == 8) return (whole)(LOAD(int, LANES, p).even, LOAD(int, LANES, p + 4 * LANES).even);
#endif
#define STEPPED_WORD(i) WORD_AT(p + i * step)
    return (whole)(EACH_LANE(STEPPED_WORD));
}

// Writes every channel of `count` neighbouring positions, one in each lane.
INLINE void store_features(global float *features, const Map map, int row, int column, int count,
                           const real *values)
{
    if (!DENSE && count >= LANES) {
        for (int c = 0; c < CHANNELS; c++)
            STORE(float, LANES, values[c], features + FEATURE(row, c, column));
        return;
    }
    for (int lane = 0; lane < MIN(count, LANES); lane++)
        for (int c = 0; c < CHANNELS; c++)
            features[FEATURE(row, c, column + lane)] = ((const float *)values)[c * LANES + lane];
}
#endif
