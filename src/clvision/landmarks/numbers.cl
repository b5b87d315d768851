// dlib's integers: a byte with the sign (0x80) and the length, then the magnitude, low byte first.
// Only a walk finds where each begins, so each chunk is first walked from every place at which a
// number may begin in it. All but the right walk soon meet a byte that begins no number.
#define LONGEST 9

INLINE bool begins_number(uint lead) { return (lead & 0x7f) - 1 < 8; }

// For each chunk and start: the numbers that begin in it, and where the next chunk's first begins,
// which is -1 if the walk failed.
kernel void walk(global const uchar *restrict bytes, int size, int chunk, global int2 *walks)
{
    const int first = get_global_id(0) / LONGEST * chunk, end = min(first + chunk, size);
    if (first >= size) return;
    int at = first + get_global_id(0) % LONGEST, count = 0;
    for (; at < end && begins_number(bytes[at]); count++) at += 1 + (bytes[at] & 0x7f);
    walks[get_global_id(0)] = (int2)(count, at < end ? -1 : at - end);
}

// `starts` has each chunk's first byte and its first number. One that does not fit is INT_MIN.
kernel void decode(global const uchar *restrict bytes, int size, int chunk,
                   global const int2 *starts, global int *restrict numbers)
{
    if (get_global_id(0) >= CEIL_DIV(size, chunk)) return;
    const int end = min(((int)get_global_id(0) + 1) * chunk, size);
    numbers += starts[get_global_id(0)].y;
    for (int at = starts[get_global_id(0)].x; at < end;) {
        const int lead = bytes[at], length = lead & 0x7f;
        uint magnitude = 0;
        if (length <= 4 && at + 4 < size) {
            magnitude = as_uint(LOAD(uchar, 4, bytes + at + 1)) & 0xffffffffu >> (32 - 8 * length);
        } else {
            ulong whole = 0;
            for (int i = length; i > 0; i--) whole = whole << 8 | bytes[at + i];
            magnitude = MIN(whole, 1UL << 31);
        }
        *numbers++ = magnitude >> 31 ? INT_MIN : lead & 0x80 ? -magnitude : magnitude;
        at += 1 + length;
    }
}
