"""Running sums and averages of frames."""

import numpy as np
from numpy.typing import DTypeLike

from clvision import check
from clvision.ops.dtypes import IMAGE_DTYPES, c_type
from clvision.ops.forms.elementwise import elementwise
from clvision.runtime import Kernel, Tensor, elementwise_op, empty

_kernel = Kernel(__file__, "accumulate")


def _accumulated(
    rule: str,
    name: str,
    total: Tensor,
    integer_type: DTypeLike,
    image: Tensor,
    shift: int = 0,
    alpha: float = 0.0,
) -> Tensor:
    check.dtype(name, total, [integer_type, np.float32])
    is_float = total.dtype == np.float32
    check.dtype(
        f"image, for {total.dtype} {name},", image, IMAGE_DTYPES if is_float else [np.uint8]
    )
    check.alike("image", image, name, total)
    result = empty(total.shape, total.dtype)
    types = {"TOTAL": c_type(total.dtype), "T": c_type(image.dtype), "FLOAT": is_float}
    arguments = total, image, result, shift, alpha, 1 - alpha
    elementwise(_kernel, *arguments, plain=True, defines={"RULE": rule, **types})
    return result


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
    return _accumulated("SUM", "total", total, np.int16, image)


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
    return _accumulated("SQUARED", "total", total, np.int16, image, shift=shift)


@elementwise_op
def accumulate_weighted(average: Tensor, image: Tensor, alpha: float) -> Tensor:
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
    alpha = check.number("alpha", alpha, 0, 1)
    return _accumulated("WEIGHTED", "average", average, np.uint8, image, alpha=alpha)
