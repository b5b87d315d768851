"""Masks of the elements above a level, or within a range."""

import functools
import math
import operator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from clvision import check
from clvision.ops.dtypes import IMAGE_DTYPES
from clvision.ops.elementwise.arithmetic import check_broadcast
from clvision.ops.forms.expressions import Expression, Number
from clvision.runtime import Tensor, Varies, derived, elementwise_op, op

_BYTE = np.dtype(np.uint8)


def _passing(dtype: np.dtype, level: float, upper: float | None) -> np.ndarray:
    """The least and the greatest value of the dtype that pass; (1, 0) if none does."""
    level = check.number("level", level)
    upper = None if upper is None else check.number("upper", upper, level)
    if dtype.kind == "f":
        with np.errstate(over="ignore"):
            low, high = np.array([level, math.inf if upper is None else upper], dtype)
            if upper is None:
                low = np.nextafter(low, high) if low < high else math.nan
    else:
        limits = np.iinfo(dtype)
        low = max(limits.min, np.floor(level) + 1 if upper is None else np.ceil(level))
        high = limits.max if upper is None else min(limits.max, np.floor(upper))
    return np.array((low, high) if low <= high else (1, 0), dtype)


def _within(image: Tensor, limits: Any) -> Tensor:
    low, high = (Number(limits[end], image.dtype) for end in range(2))
    return Expression("BOOL(({0} >= {1}) & ({0} <= {2}))", bool, image, low, high)


def marked(passes: Tensor, true_value: int = 255, false_value: int = 0) -> Tensor:
    """A mask of bools as one of these two bytes."""
    marks = [
        Number(check.fill(value, _BYTE, name), _BYTE)
        for name, value in (("true_value", true_value), ("false_value", false_value))
    ]
    return Expression("{0} != (uchar)0 ? {1} : {2}", _BYTE, passes, *marks)


@elementwise_op
def threshold(
    image: Tensor,
    level: Tensor | Varies[float],
    *,
    upper: Varies[float] | None = None,
    true_value: int = 255,
    false_value: int = 0,
) -> Tensor:
    """Mark the elements above a level, or within a range.

    Parameters
    ----------
    image : array of uint8, uint16, int16 or float32
        Of any shape.
    level : number or array
        An element passes if ``v > level``. NaN never passes. For a float32 image the limits are
        first rounded to float32, as NumPy's comparisons do. An array, such as the result of
        `otsu_level`, must broadcast with the image.
    upper : float, optional
        If given, an element passes if ``level <= v <= upper``: both ends are included.
    true_value, false_value : int
        The result where an element passes, and where it does not; 0 to 255.
    out : array, optional
        Receives the result. It may be `image`.

    Returns
    -------
    array of uint8
        Of the same shape.

    Examples
    --------
    >>> image = np.array([10, 100, 200], np.uint8)
    >>> threshold(image, 100)
    array([  0,   0, 255], dtype=uint8)
    >>> threshold(image, 100, upper=150, true_value=1)
    array([0, 1, 0], dtype=uint8)
    """
    check.dtype("image", image, IMAGE_DTYPES)
    if not isinstance(level, Tensor):
        passes = _within(image, derived(_passing, image.dtype, level, upper))
        return marked(passes, true_value, false_value)
    check_broadcast("level", level, "image", image)
    if upper is None:
        return marked(image > level, true_value, false_value)
    not_above = _within(image, derived(_passing, image.dtype, -math.inf, upper))
    return marked((image >= level) & not_above, true_value, false_value)


def _ranges(dtype: np.dtype, channels: int, lower: Any, upper: Any) -> list[np.ndarray]:
    """What `_passing` gives for each channel."""
    ends = []
    for name, given in (("lower", lower), ("upper", upper)):
        if np.shape(given) not in ((), (channels,)):
            raise ValueError(f"{name} must be one number or {channels}, one a channel, got {given}")
        ends.append([check.number(name, end) for end in np.broadcast_to(given, channels).tolist()])
    return [_passing(dtype, low, high) for low, high in zip(*ends, strict=True)]


@op
def in_range(image: Tensor, lower: Varies[ArrayLike], upper: Varies[ArrayLike]) -> Tensor:
    """Mark the pixels whose every channel is within its range, such as those of one colour in HSV.

    Parameters
    ----------
    image : (H, W), (H, W, C) or (N, H, W, C) array of uint8, uint16, int16 or float32
        With at most 4 channels.
    lower, upper : number, or one for each channel
        A pixel passes if ``lower <= v <= upper`` in all channels. For hues on both sides of 0,
        join two masks with ``|``.
    out : array, optional
        Receives the result.

    Returns
    -------
    (H, W) or (N, H, W, 1) array of uint8
        255 where a pixel passes, else 0.

    Examples
    --------
    >>> in_range(np.array([[[60, 200, 90], [10, 200, 90]]], np.uint8), (50, 100, 0), (70, 255, 255))
    array([[255,   0]], dtype=uint8)
    """
    channels = check.image("image", image, IMAGE_DTYPES, channels=[1, 2, 3, 4]).channels
    ranges = derived(_ranges, image.dtype, channels, lower, upper)
    if image.ndim == 2:
        return marked(_within(image, ranges[0]))
    planes = [image[..., c] if image.ndim == 3 else image[..., c : c + 1] for c in range(channels)]
    passes = [_within(plane, ranges[c]) for c, plane in enumerate(planes)]
    return marked(functools.reduce(operator.and_, passes))
