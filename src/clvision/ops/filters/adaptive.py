"""A threshold that follows the local brightness."""

import math
from typing import Literal

import numpy as np

from clvision import check
from clvision.ops.docs import with_shared_parameters
from clvision.ops.elementwise.thresholds import marked
from clvision.ops.elementwise.ufuncs import Scalar, applied
from clvision.ops.filters.linear import box_filter, correlate, gaussian
from clvision.ops.forms.stencil import LARGEST_SIDE, window
from clvision.runtime import Border, Tensor, Varies, derived, op

# OpenCV's small Gaussians are integers, not the formula's.
_SMALL_GAUSSIANS = {
    1: [1],
    3: [1, 2, 1],
    5: [1, 4, 6, 4, 1],
    7: [2, 7, 14, 18, 14, 7, 2],
    9: [4, 13, 30, 51, 60, 51, 30, 13, 4],
}


@op
@with_shared_parameters
def adaptive_threshold(
    image: Tensor,
    *,
    size: int = 11,
    offset: Varies[float] = 2,
    method: Literal["mean", "gaussian"] = "mean",
    true_value: int = 255,
    false_value: int = 0,
    border: Border = "replicate",
    fill: float = 0,
) -> Tensor:
    """Mark the pixels that are not darker than their surroundings, as paper is under any light.

    A pixel passes if ``v > mean - offset``, where the mean of its window is rounded to an integer.

    Parameters
    ----------
    image : (H, W), (H, W, C) or (N, H, W, C) array of uint8
        Each channel is taken by itself.
    size : int
        The window's side: odd, and at most 2047. Make it several times as wide as a stroke.
    offset : float
        How much darker than the mean a pixel must be to fail.
    method : {"mean", "gaussian"}
        The plain mean, or one with OpenCV's weights: a Gaussian of ``sigma = 0.15 * size + 0.35``.
    true_value, false_value : int
        The result where a pixel passes, and where it does not; 0 to 255.
    {border} ``size // 2`` pixels on every side.
    {fill}
    {out}

    Returns
    -------
    array of uint8
        Of the image's shape.

    Examples
    --------
    >>> adaptive_threshold(np.array([[200, 150, 190, 90, 90, 50, 90]], np.uint8), size=3, offset=25)
    array([[255,   0, 255,   0, 255,   0, 255]], dtype=uint8)
    """
    check.image("image", image)
    size = window("size", check.integer("size", size), LARGEST_SIDE)[0]
    least = derived(lambda v: math.floor(-check.number("offset", v, -1e9, 1e9)), offset)
    if check.one_of("method", method, ("mean", "gaussian")) == "mean":
        means = box_filter(image, size=size, border=border, fill=fill)
    elif weights := _SMALL_GAUSSIANS.get(size):
        kernel = np.outer(weights, weights)
        means = correlate(image, kernel, divisor=int(kernel.sum()), border=border, fill=fill)
    else:
        means = gaussian(image, size=size, sigma=0.15 * size + 0.35, border=border, fill=fill)
    above = applied(np.greater, [image.astype(np.int16) - means, Scalar(least, int)])
    return marked(above, true_value, false_value)
