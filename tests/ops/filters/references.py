"""The filters in plain NumPy, written from their docstrings."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import ndimage

from tests.ops.checklist import padded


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


def windows(image, size, **border):
    """Each pixel's window, along two new last axes."""
    sides = np.broadcast_to(size, 2)
    return sliding_window_view(padded(image, sides // 2, **border), sides, axis=(0, 1))


def correlate(image, kernel, divisor=1, dtype=None, **border):
    kernel, dtype = np.asarray(kernel, float), np.dtype(dtype or image.dtype)
    sums = np.einsum("...ij,ij", windows(image, kernel.shape, **border), kernel) / divisor
    if dtype.kind != "f":
        sums = np.floor(sums + 0.5).clip(np.iinfo(dtype).min, np.iinfo(dtype).max)
    return sums.astype(dtype)


def convolve(image, kernel, **options):
    return correlate(image, np.flip(kernel), **options)


def box_filter(image, size=3, **border):
    kernel = np.ones(np.broadcast_to(size, 2))
    return correlate(image, kernel, kernel.size, **border)


def binomial(side):
    return np.array([math.comb(side - 1, k) for k in range(side)], float)


def gaussian(image, size=None, sigma=None, **border):
    sides = np.broadcast_to(size or (2 * math.ceil(3 * sigma) + 1 if sigma else 3), 2)
    if sigma:
        weights = [np.exp(-((np.arange(n) - n // 2) ** 2) / (2 * sigma**2)) for n in sides]
    else:
        weights = map(binomial, sides)
    kernel = np.outer(*weights)
    return correlate(image, kernel, kernel.sum(), **border)


def _gradient(image, smooth, slope, border):
    narrow = image.dtype == np.uint8 and len(smooth) < 7
    dtype = np.float32 if image.dtype == np.float32 else np.int16 if narrow else np.int32
    kernel = np.outer(smooth, slope)
    return tuple(correlate(image, k, dtype=dtype, **border) for k in (kernel, kernel.T))


def derivative(image, **border):
    return _gradient(image, [0, 1, 0], [-1, 0, 1], border)


def scharr(image, **border):
    return _gradient(image, [3, 10, 3], [-1, 0, 1], border)


def sobel(image, size=3, **border):
    return _gradient(image, binomial(size), np.convolve(binomial(size - 1), [-1, 1]), border)


def hog_gradient(image, signed=False, **border):
    dx, dy = derivative(image, **border)
    return np.hypot(dx, dy, dtype=float).round().astype(np.int16), phase(dx, dy, signed)


def footprint_mask(size, footprint):
    rows, columns = np.broadcast_to(size, 2)
    y, x = np.mgrid[-(rows // 2) : rows // 2 + 1, -(columns // 2) : columns // 2 + 1]
    disk = np.hypot(y / rows, x / columns) <= 0.5
    return {"box": x == x, "cross": x * y == 0, "disk": disk}[footprint]


def _ranked(pick):
    def reference(image, size=3, footprint="box", **border):
        values = windows(image, size, **border)[..., footprint_mask(size, footprint)]
        return pick(values, axis=-1).astype(image.dtype)

    return reference


erode, dilate, median = map(_ranked, (np.min, np.max, np.median))


def local_maxima(image, **border):
    values = windows(image, 3, **border).reshape(*image.shape, 9)
    return image * ((image >= values[..., :4].max(-1)) & (image > values[..., 5:].max(-1)))


def canny(image, lower, upper, size=3, norm="l2", ties=True, **border):
    """Without `ties`, it is ACL's."""
    if image.ndim == 3:
        planes = np.moveaxis(image, 2, 0)
        return np.dstack([canny(p, lower, upper, size, norm, ties, **border) for p in planes])
    dx, dy = np.array(sobel(image, size, **border), float)
    length = abs(dx) + abs(dy) if norm == "l1" else np.hypot(dx, dy)
    length = length if image.dtype == np.float32 else length.round()
    direction = np.rint(np.arctan2(dy, dx) / (np.pi / 4)).astype(int) % 4
    around = windows(length, 3, **border).reshape(*image.shape, 9)
    first = np.array([3, 0, 1, 2])[direction, None]
    before, after = (np.take_along_axis(around, at, -1)[..., 0] for at in (first, 8 - first))
    tied = (length == after) & (direction % 2 == 0) & ties
    candidates = (length > lower) & (length > before) & ((length > after) | tied)
    edges = ndimage.binary_propagation(candidates & (length > upper), np.ones((3, 3)), candidates)
    return edges * np.uint8(255)


def opening(image, **options):
    return dilate(erode(image, **options), **options)


def closing(image, **options):
    return erode(dilate(image, **options), **options)
