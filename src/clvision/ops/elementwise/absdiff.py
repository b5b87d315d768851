"""The absolute difference of two arrays."""

import numpy as np

from clvision import check
from clvision.ops.dtypes import IMAGE_DTYPES, c_type
from clvision.ops.forms.elementwise import elementwise
from clvision.runtime import Kernel, Tensor, elementwise_op, empty

_kernel = Kernel(__file__, "absdiff")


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
    defines: dict[str, object] = {"T": c_type(a.dtype)}
    if a.dtype.kind != "f":
        defines |= {"UNSIGNED": c_type(f"u{a.dtype.itemsize}"), "HIGHEST": np.iinfo(a.dtype).max}
    result = empty(a.shape, a.dtype)
    elementwise(_kernel, a, b, result, plain=True, defines=defines)
    return result
