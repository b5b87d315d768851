kernel void widen(global const uchar *restrict bytes, global float *restrict floats, int size)
{
    const int i = get_global_id(0);
    if (i < size) floats[i] = bytes[i];
}
