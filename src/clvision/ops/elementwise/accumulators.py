"""Running sums and averages of frames."""

import numpy as np
from numpy.typing import DTypeLike

from clvision import check
from clvision.ops.dtypes import IMAGE_DTYPES
from clvision.ops.forms.expressions import Expression, Number
from clvision.runtime import Tensor, Varies, derived, elementwise_op

_FLOAT, _INT = np.dtype(np.float32), np.dtype(np.int32)
_SATURATED_SUM = "TO(short, at_most(TO(int, {0}) + (%s), SHRT_MAX))"


def _is_float(name: str, total: Tensor, integer_type: DTypeLike, image: Tensor) -> bool:
    """Check an accumulator and an image, and tell whether the first is of floats."""
    check.dtype(name, total, [integer_type, np.float32])
    allowed = IMAGE_DTYPES if total.dtype == _FLOAT else [np.uint8]
    check.dtype(f"image, for {total.dtype} {name},", image, allowed)
    check.alike("image", image, name, total)
    return bool(total.dtype == _FLOAT)


@elementwise_op
def accumulate(total: Tensor, image: Tensor) -> Tensor:
    """Add an image to a running total.

    Parameters
    ----------
    total : array of int16 or float32
        Of any shape. An int16 total stops at 32767.
    image : array of uint8
        Of the same shape. A float32 total also takes uint16, int16 and float32.
    out : array, optional
        Receives the result. Give ``out=total`` to add in place.

    Returns
    -------
    array
        ``total + image``, of the total's dtype.

    Examples
    --------
    >>> total = np.array([5, 32700], np.int16)
    >>> accumulate(total, np.array([1, 200], np.uint8), out=total)
    array([    6, 32767], dtype=int16)
    """
    if _is_float("total", total, np.int16, image):
        return Expression("{0} + TO(float, {1})", _FLOAT, total, image)
    return Expression(_SATURATED_SUM % "TO(int, {1})", total.dtype, total, image)


@elementwise_op
def accumulate_squared(total: Tensor, image: Tensor, *, shift: int = 0) -> Tensor:
    """Add the squares of an image to a running total.

    Parameters
    ----------
    total : array of int16 or float32
        Of any shape. An int16 total stops at 32767.
    image : array of uint8
        Of the same shape. A float32 total also takes uint16, int16 and float32.
    shift : int
        Each square is divided by ``2 ** shift``, 0 to 15. For an int16 total it is then rounded to
        the nearest integer, halves up.
    out : array, optional
        Receives the result. Give ``out=total`` to add in place.

    Returns
    -------
    array
        ``total + image ** 2 / 2 ** shift``, of the total's dtype.

    Examples
    --------
    >>> accumulate_squared(np.zeros(2, np.int16), np.array([4, 255], np.uint8), shift=2)
    array([    4, 16256], dtype=int16)
    """
    shift = check.integer("shift", shift, 0, 15)
    if _is_float("total", total, np.int16, image):
        code = "fma(TO(float, {1}) * TO(float, {1}), {2}, {0})"
        return Expression(code, _FLOAT, total, image, Number(0.5**shift, _FLOAT))
    square = "(TO(int, {1}) * TO(int, {1}) + {2}) >> {3}"
    numbers = Number(1 << shift >> 1, _INT), Number(shift, _INT)
    return Expression(_SATURATED_SUM % square, total.dtype, total, image, *numbers)


@elementwise_op
def accumulate_weighted(average: Tensor, image: Tensor, alpha: Varies[float]) -> Tensor:
    """Move a running average towards an image.

    Parameters
    ----------
    average : array of uint8 or float32
        Of any shape. A uint8 average is rounded to the nearest integer, so it stands still once it
        is within ``0.5 / alpha`` of the image; use float32 for a small `alpha`.
    image : array of uint8
        Of the same shape. A float32 average also takes uint16, int16 and float32.
    alpha : float
        The image's weight, from 0 to 1.
    out : array, optional
        Receives the result. Give ``out=average`` to update in place.

    Returns
    -------
    array
        ``(1 - alpha) * average + alpha * image``, of the average's dtype.

    Examples
    --------
    >>> accumulate_weighted(np.array([0, 100], np.float32), np.array([10, 0], np.uint8), 0.25)
    array([ 2.5, 75. ], dtype=float32)
    """
    alpha = derived(check.number, "alpha", alpha, 0, 1)
    if _is_float("average", average, np.uint8, image):
        weights = Number(1 - alpha, _FLOAT), Number(alpha, _FLOAT)
        return Expression("fma({2}, {0}, {3} * TO(float, {1}))", _FLOAT, average, image, *weights)
    # In units of 2^-23, 255 still fits an int. The lanes wrap round to the right byte.
    weight = Number(derived(lambda share: int(float(np.float32(share)) * 2**23 + 0.5), alpha), _INT)
    code = "{0} + TO(uchar, ((TO(int, {1}) - TO(int, {0})) * {2} + (1 << 22)) >> 23)"
    return Expression(code, average.dtype, average, image, weight)
