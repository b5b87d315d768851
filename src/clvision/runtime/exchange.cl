// Makes a strided array contiguous. Needs AXES, and the BYTES of an element.

typedef struct { uchar bytes[BYTES]; } Element;
typedef struct { long first, count, sides[AXES], strides[AXES]; } View;

kernel void gather(global const Element *source, global const View *view, global Element *result)
{
    const long index = get_global_id(0);
    long rest = index, at = view->first;
    if (index >= view->count) return;
    for (int axis = AXES - 1; axis >= 0; axis--) {
        at += rest % view->sides[axis] * view->strides[axis];
        rest /= view->sides[axis];
    }
    result[index] = source[at];
}
