// Sets all but the features of padded maps to zero. A group has one row of one map.
typedef struct { int offset, pitch, rows, columns; } Map;

kernel void clear_margins(global float *features, global const Map *inner_maps,
                          global const int2 *rows, int channels, int left)
{
    const int2 row = rows[get_group_id(0)]; // a map, and a row that counts from its features' first
    const Map map = inner_maps[row.x];
    const int skipped = row.y >= 0 && row.y < map.rows ? map.columns : 0, step = GPU ? 8 : 1;
    for (int c = get_local_id(0) / step; c < channels; c += step) {
        global float *line = features + map.offset + (row.y * channels + c) * map.pitch;
        for (int x = (int)get_local_id(0) % step - left; x < 0; x += step) line[x] = 0.0f;
        for (int x = get_local_id(0) % step + skipped; x < map.pitch - left; x += step)
            line[x] = 0.0f;
    }
}
