// How pictures and features lie in memory: the tables of features/atlas.py and features/maps.py.
#ifndef MAPS_H
#define MAPS_H

// A picture in an atlas. Its row y and colour c begins at offset + (y * colours + c) * pitch.
// `left` is its first column within the level that it was cropped from.
typedef struct { int offset, pitch, height, width, left; } Level;

// A grid of feature vectors, or of the windows on one.
typedef struct { int offset, pitch, rows, columns; } Map;

// Where a value lies, from its map's offset: as users get it, and as scorers read it.
#define DENSE_AT(map, channels, row, channel, column) \
    (((row) * (map).columns + (column)) * (channels) + (channel))
#define PLANAR_AT(map, channels, row, channel, column) \
    (((row) * (channels) + (channel)) * (map).pitch + (column))
#endif
