"""The filters in plain NumPy, written from their docstrings."""

import math

import numpy as np


def magnitude(dx, dy, norm="l2"):
    x, y = dx.astype(object), dy.astype(object)
    nearest_root = np.frompyfunc(lambda square: (math.isqrt(4 * square) + 1) // 2, 1, 1)
    length = abs(x) + abs(y) if norm == "l1" else nearest_root(x * x + y * y)
    return np.minimum(length, np.iinfo(dx.dtype).max).astype(dx.dtype)


def phase(dx, dy, signed=False):
    angle = np.degrees(np.arctan2(dy, dx, dtype=float)).round(9)
    if signed:
        return (np.floor(angle * 256 / 360 + 0.5) % 256).astype(np.uint8)
    return np.where(angle < 0, angle + 180, angle).astype(np.uint8)
