"""Changing the size of an image."""

from typing import Literal, get_args

import numpy as np

from clvision import check
from clvision import runtime as rt
from clvision.ops.geometry.sampling import (
    MAX_SIDE,
    checked_border,
    checked_image,
    gpu_group,
    resized_shape,
)
from clvision.ops.geometry.separable import Taps, resample
from clvision.runtime import Border, Tensor

Interpolation = Literal["nearest", "bilinear", "area"]
Align = Literal["center", "top_left", "corners"]

_halve = rt.Kernel(__file__, "halve")
_BAND = 16  # rows for a CPU's work-item


def _halved(image: Tensor, images: int, rows: int, columns: int) -> Tensor:
    result = rt.empty(resized_shape(image, (rows, columns)), np.uint8)
    if rt.target().gpu:
        items, group = result.size // 8, gpu_group("halve", result.size)
    else:
        items, group = rt.ceil_div(images * rows, _BAND), 1
    _halve.launch(image, result, images * rows, columns, _BAND, grid=(items,), group=(group,))
    return result


def _area(old: int, new: int) -> Taps:
    # In units of 1 / new of a pixel, so that every edge is an integer.
    left = np.arange(new) * old
    first = left // new
    count = ((left + old - 1) // new - first).max() + 1
    edges = ((first[:, None] + np.arange(count + 1)) * new - left[:, None]).clip(0, old)
    return Taps(first, np.diff(edges) / old)


def _taps(old: int, new: int, interpolation: Interpolation, align: Align) -> Taps:
    if interpolation == "area" and new < old:
        return _area(old, new)
    index = np.arange(new)
    numerator, denominator = {
        "center": ((2 * index + 1) * old - new, 2 * new),
        "top_left": (index * old, new),
        "corners": (index * (old - 1), max(new - 1, 1)),
    }[align]
    first, rest = np.divmod(numerator, denominator)
    if interpolation == "bilinear" and rest.any():
        return Taps(first, np.stack([denominator - rest, rest], axis=1) / denominator)
    if align != "top_left":
        first += 2 * rest >= denominator
    return Taps(first, np.ones((new, 1)))


@rt.op
def resize(
    image: Tensor,
    size: int | tuple[int, int],
    *,
    interpolation: Interpolation = "bilinear",
    align: Align = "center",
    border: Border = "replicate",
    fill: float = 0,
) -> Tensor:
    """Resample an image to a new size.

    Parameters
    ----------
    image : (H, W), (H, W, C) or (N, H, W, C) array of uint8, int16, uint16 or float32
    size : int or (rows, columns)
        The size of the result. No side of either image may pass 1,048,576.
    interpolation : {"bilinear", "nearest", "area"}
        "area" weighs each pixel by the part of it that the new pixel covers, so it shrinks
        without aliasing. Along an axis that grows it is "nearest".
    align : {"center", "top_left", "corners"}
        Where pixel `x` of the result samples the image, whose pixel centres are at integers:
        at ``(x + 0.5) * old / new - 0.5``, at ``x * old / new``, or at
        ``x * (old - 1) / (new - 1)``. "nearest" rounds that, halves up, but rounds it down for
        "top_left". "area" takes "center" only.
    border : {"replicate", "constant", "reflect", "undefined"}
        What lies outside the image. Only a bilinear enlargement reads there, less than a pixel
        out; those results are the ones lost under "undefined".
    fill : number
        The value outside when `border` is "constant".

    Returns
    -------
    array
        With the dtype, channels and stack of `image`. Integers are rounded to nearest.

    Examples
    --------
    >>> resize(np.array([[0, 100]], np.uint8), (1, 4))
    array([[  0,  25,  75, 100]], dtype=uint8)
    >>> resize(np.array([[0, 30, 90]], np.uint8), (1, 2), interpolation="area")
    array([[10, 70]], dtype=uint8)
    """
    stack = checked_image(image)
    rows, columns = check.size("size", size, 1, MAX_SIDE)
    check.one_of("interpolation", interpolation, get_args(Interpolation))
    check.one_of("align", align, get_args(Align))
    if interpolation == "area" and align != "center":
        raise ValueError(f"align must be 'center' when interpolation is 'area', got {align!r}")
    outside = checked_border(border, fill, image.dtype)
    halves = stack[1:] == (2 * rows, 2 * columns, 1) and align == "center"
    in_words = columns % 8 == 0 or not rt.target().gpu
    if halves and in_words and interpolation != "nearest" and image.dtype == np.uint8:
        return _halved(image, stack.images, rows, columns)
    return resample(
        image,
        _taps(stack.height, rows, interpolation, align),
        _taps(stack.width, columns, interpolation, align),
        *outside,
    )
