"""Plain NumPy sampling in float64, and the inputs that the geometry tests share."""

import numpy as np

from tests.support import noise


def images(dtype=np.uint8, channels=()):
    """Inputs for a checklist case."""
    return lambda size: (noise((*size, *channels), dtype),)


def rounded(values, dtype):
    return (values if np.dtype(dtype).kind == "f" else np.floor(values + 0.5)).astype(dtype)


def pixels(image, y, x, border="replicate", fill=0):
    """The pixels at integer points, which may lie outside."""
    inside, places = True, []
    for at, length in zip((y, x), image.shape, strict=False):
        inside = inside & (at >= 0) & (at < length)
        if border == "reflect":
            cycle = np.r_[0:length, length - 2 : 0 : -1]
            at = cycle[at % len(cycle)]
        places.append(np.clip(at, 0, length - 1))
    values = image[tuple(places)].astype(np.float64)
    if border == "constant":
        values[~inside] = fill
    return values


def sampled(image, x, y, interpolation="bilinear", **border):
    if interpolation == "nearest":
        y, x = (np.floor(at + 0.5).astype(int) for at in (y, x))
        return pixels(image, y, x, **border).astype(image.dtype)
    total = 0
    for row in (np.floor(y), np.floor(y) + 1):
        for column in (np.floor(x), np.floor(x) + 1):
            weight = (1 - abs(y - row)) * (1 - abs(x - column))
            values = pixels(image, row.astype(int), column.astype(int), **border)
            total = total + (values.T * weight.T).T
    return rounded(total, image.dtype)


def border_of(case):
    """A golden case's border, as our options."""
    return {"border": case.params["border"], "fill": case.params.get("constant", 0)}


def valid(region):
    """A golden case's valid region, as an index."""
    return np.s_[region[0] : region[1], region[2] : region[3]] if region else ...


def difference(ours, theirs):
    assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype)
    return abs(ours.astype(np.float64) - theirs)
