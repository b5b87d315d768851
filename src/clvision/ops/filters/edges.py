"""Canny's edge detector."""

from dataclasses import replace

import numpy as np

from clvision import check
from clvision.ops.docs import with_shared_parameters
from clvision.ops.filters.gradients import SOBEL, gradient_stencil
from clvision.ops.filters.polar import NORMS, Norm
from clvision.ops.filters.tracing import traced
from clvision.ops.forms.stencil import Stencil
from clvision.runtime import Border, Tensor, Varies, derived, op


def _length(magnitude: float, dtype: np.dtype, key: np.dtype) -> int:
    """A magnitude as a key holds it, above its two bits of direction."""
    if dtype.kind == "f":
        with np.errstate(over="ignore"):
            return int(np.float32(magnitude).view(np.int32)) >> 2
    return int(min(magnitude, np.iinfo(key).max >> 2))


def _thresholds(lower: float, upper: float, dtype: np.dtype, key: np.dtype) -> list[int]:
    lower = check.number("lower", lower, 0)
    return [_length(each, dtype, key) for each in (lower, check.number("upper", upper, lower))]


@op
@with_shared_parameters
def canny(
    image: Tensor,
    lower: Varies[float],
    upper: Varies[float],
    *,
    size: int = 3,
    norm: Norm = "l2",
    border: Border = "replicate",
    fill: float = 0,
) -> Tensor:
    """Find thin edges with Canny's method. It does not blur; use `gaussian` first for that.

    Each `sobel` gradient gets a `magnitude`, and the nearest of four directions. A pixel is a
    candidate if its magnitude is above `lower` and above both neighbours' in that direction; it
    may also equal its right or its lower neighbour's, so a symmetric step gives an edge on its
    first side. Candidates above `upper` are edges, and so is each that touches an edge by a side
    or a corner.

    Parameters
    ----------
    {image}
    lower, upper : float
        Magnitudes, with ``0 <= lower <= upper``. Gradients are unscaled: a step of one grey level
        has magnitude 4, 48 or 640, by `size`.
    size : {3, 5, 7}
        The side of the Sobel window.
    norm : {"l2", "l1"}
        As for `magnitude`. Those of a float32 image are not rounded to integers.
    {border} ``size // 2 + 1`` pixels on every side, and the edges traced from there.
        The same rule gives the magnitudes beyond the edge.
    {fill}
    {out}

    Returns
    -------
    array of uint8
        Of the image's shape: 255 on edges, else 0.

    Examples
    --------
    >>> canny(np.array([[0, 0, 0, 50, 50, 50]], np.uint8), 50, 150)
    array([[  0,   0, 255,   0,   0,   0]], dtype=uint8)
    """
    size = check.one_of("size", size, SOBEL)
    gradient = gradient_stencil(image, SOBEL[size])
    defines = {"L1": check.one_of("norm", norm, NORMS) == "l1", "FLOAT": image.dtype.kind == "f"}
    key = np.dtype(np.int16 if image.dtype == np.uint8 and size == 3 else np.int32)

    keyed = replace(
        gradient, module=__file__, results=[key], defines={**gradient.defines, **defines}
    )
    (keys,) = keyed(image, border, fill)
    thresholds = derived(_thresholds, lower, upper, image.dtype, key)
    thinned = Stencil(__file__, (3, 3), key, [np.uint8], lines=3, numbers=thresholds)
    return traced(thinned(keys, border, _length(fill, image.dtype, key) << 2)[0])
