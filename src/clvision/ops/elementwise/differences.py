"""The absolute difference of two arrays."""

import numpy as np

from clvision import check
from clvision.ops.dtypes import IMAGE_DTYPES, c_type
from clvision.ops.forms.expressions import Expression
from clvision.runtime import Tensor, elementwise_op


@elementwise_op
def absdiff(a: Tensor, b: Tensor) -> Tensor:
    """Take ``|a - b|`` of each pair of elements, without wrapping around.

    Parameters
    ----------
    a, b : arrays of uint8, uint16, int16 or float32
        Of one shape and one dtype.
    out : array, optional
        Receives the result. It may be `a` or `b`.

    Returns
    -------
    array
        Of the same shape and dtype. An int16 difference stops at 32767.

    Examples
    --------
    >>> absdiff(np.array([3, 200], np.uint8), np.array([10, 50], np.uint8))
    array([  7, 150], dtype=uint8)
    """
    check.dtype("a", a, IMAGE_DTYPES)
    check.dtype("b", b, [a.dtype])
    check.alike("b", b, "a", a)
    if a.dtype.kind == "f":
        return Expression("ABS({0} - {1})", a.dtype, a, b)
    unsigned = c_type(f"u{a.dtype.itemsize}")  # which holds every difference
    gap = f"AS({unsigned}, MAX({{0}}, {{1}})) - AS({unsigned}, MIN({{0}}, {{1}}))"
    code = f"AS({{T}}, MIN({gap}, SPLAT({unsigned}, {np.iinfo(a.dtype).max})))"
    return Expression(code, a.dtype, a, b)
