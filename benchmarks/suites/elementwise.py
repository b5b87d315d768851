"""Elementwise ops beside OpenCV."""

import numpy as np

import clvision as clv
from benchmarks.op_rows import Timed, op_rows, picture

GAMMA = (255 * np.linspace(0, 1, 256) ** 0.45).astype(np.uint8)


def after(dtype):
    """An earlier frame or an accumulator of this dtype, and a frame."""
    return lambda size: (picture(size)[::-1].astype(dtype), picture(size))


def case(name, op, peer, *inputs, **options):
    return Timed(name, op, peer, *inputs, options=options, share=0.7)


def in_place(op):
    """Updates `out`, as OpenCV's accumulators do."""
    return lambda total, image, out=None, **options: op(
        total if out is None else out, image, out=out, **options
    )


CASES = [
    case("absdiff", clv.absdiff, lambda cv2, a, b, out: cv2.absdiff(a, b, out), after(np.uint8)),
    case(
        "threshold",
        clv.threshold,
        lambda cv2, image, out: cv2.threshold(image, 100, 255, cv2.THRESH_BINARY, out),
        level=100,
    ),
    case(
        "table_lookup",
        clv.table_lookup,
        lambda cv2, image, table, out: cv2.LUT(image, table, out),
        lambda size: (picture(size), GAMMA),
    ),
    case(
        "accumulate, int16",
        clv.accumulate,
        lambda cv2, total, image, out: cv2.add(total, image, out, dtype=cv2.CV_16S),
        after(np.int16),
    ),
    case(
        "accumulate_squared, float32",
        in_place(clv.accumulate_squared),
        lambda cv2, _, image, out: cv2.accumulateSquare(image, out),
        after(np.float32),
    ),
    case(
        "accumulate_weighted, uint8",
        clv.accumulate_weighted,
        lambda cv2, average, image, out: cv2.addWeighted(average, 0.9, image, 0.1, 0, out),
        after(np.uint8),
        alpha=0.1,
    ),
    case(
        "accumulate_weighted, float32",
        in_place(clv.accumulate_weighted),
        lambda cv2, _, image, out: cv2.accumulateWeighted(image, out, 0.1),
        after(np.float32),
        alpha=0.1,
    ),
]


def rows(wanted):
    return op_rows(CASES, wanted)
