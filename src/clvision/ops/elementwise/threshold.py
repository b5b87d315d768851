"""Masks of the elements above a level, or within a range."""

import math

import numpy as np

from clvision import check
from clvision.ops.dtypes import IMAGE_DTYPES, c_type
from clvision.ops.forms.elementwise import elementwise
from clvision.runtime import Kernel, Tensor, elementwise_op, empty

_kernel = Kernel(__file__, "threshold")


def _passing(dtype: np.dtype, level: float, upper: float | None) -> np.ndarray:
    """The least and the greatest value of the dtype that pass; (1, 0) if none does."""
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


@elementwise_op
def threshold(
    image: Tensor,
    level: float,
    *,
    upper: float | None = None,
    true_value: int = 255,
    false_value: int = 0,
) -> Tensor:
    """Mark the elements above a level, or within a range.

    Parameters
    ----------
    image : array of uint8, uint16, int16 or float32
        Of any shape.
    level : float
        An element passes if ``v > level``. NaN never passes. For a float32 image the limits are
        first rounded to float32, as NumPy's comparisons do.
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
    level = check.number("level", level)
    upper = None if upper is None else check.number("upper", upper, level)
    marks = (
        check.fill(true_value, np.uint8, "true_value"),
        check.fill(false_value, np.uint8, "false_value"),
    )
    mask = empty(image.shape, np.uint8)
    limits = _passing(image.dtype, level, upper)
    elementwise(
        _kernel, image, mask, *limits, *marks, plain=True, defines={"T": c_type(image.dtype)}
    )
    return mask
