// Moves and scales the box of each hit in some fields by four linear functions of its features.
#include "detection/hits.h"
#include "fields.h"

kernel GROUP_SIZE(GROUP, 1) void refine(
    global const float *restrict features, global const Field *fields, int first_field,
    global Hit *hits, int room, int field_count, global const float4 *restrict weights, int height,
    int width, int channels, int step_y, int step_x, float x0, float y0, float x1, float y1)
{
    local float4 partial[GROUP];
    const int id = get_local_id(0), held = HELD(hits, room), lines = height * channels;
    for (int at = get_group_id(0); at < held; at += get_num_groups(0)) {
        global Hit *hit = hits + at + 1;
        const int index = hit->field - first_field;
        const bool mine = index >= 0 && index < field_count;
        const Field field = fields[mine ? index : 0];
        const int place = hit->number - field.number;
        global const float4 *w = weights + field.member * (lines * width + 1);
        float4 sum = 0.0f;
        for (int line = id; mine && line < lines; line += GROUP) {
            global const float *p = features + field.offset + place % field.columns * step_x
                + (place / field.columns * step_y * channels + line) * field.pitch;
            float4 part = 0.0f;
            for (int x = 0; x < width; x++) part += p[x] * w[1 + line * width + x];
            sum += part;
        }
        partial[id] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (mine && !id) {
            float4 change = w[0];
            for (int i = 0; i < GROUP; i++) change += partial[i];
            change = clamp(change, -1.0f, 1.0f);
            const float2 low = (float2)(hit->x0, hit->y0), size = (float2)(hit->x1, hit->y1) - low;
            const float2 centre = low + size * (0.5f + change.xy),
                         reach = 0.5f * size * exp(change.zw);
            const float4 box =
                cut((float4)(centre - reach, centre + reach), (float4)(x0, y0, x1, y1));
            hit->x0 = box.x, hit->y0 = box.y, hit->x1 = box.z, hit->y1 = box.w;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
