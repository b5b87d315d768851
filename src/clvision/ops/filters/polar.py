"""The length and the direction of gradients."""

from typing import Literal

import numpy as np

from clvision import check
from clvision.ops.dtypes import c_type
from clvision.ops.forms.elementwise import elementwise
from clvision.runtime import Kernel, Tensor, elementwise_op, empty

Norm = Literal["l1", "l2"]
NORMS: tuple[Norm, ...] = ("l1", "l2")

_magnitude = Kernel(__file__, "magnitude")
_phase = Kernel(__file__, "phase")


def _defines(
    dx: Tensor, dy: Tensor, *, l1: bool = False, signed: bool = False
) -> dict[str, object]:
    check.dtype("dx", dx, [np.int16, np.int32])
    check.dtype("dy", dy, [dx.dtype])
    check.alike("dy", dy, "dx", dx)
    return {"T": c_type(dx.dtype), "L1": l1, "SIGNED": signed}


@elementwise_op
def magnitude(dx: Tensor, dy: Tensor, *, norm: Norm = "l2") -> Tensor:
    """Take the length of each gradient.

    Parameters
    ----------
    dx, dy : arrays of int16 or int32
        Of one shape and one dtype, as `derivative` and `sobel` give them.
    norm : {"l2", "l1"}
        ``sqrt(dx**2 + dy**2)`` rounded to nearest, or ``|dx| + |dy|``.
    out : array, optional
        Receives the result. It may be `dx` or `dy`.

    Returns
    -------
    array
        Of the same shape and dtype. It is exact, and stops at the dtype's largest value.

    Examples
    --------
    >>> magnitude(np.array([3, -1, 30000], np.int16), np.array([4, 1, 30000], np.int16))
    array([    5,     1, 32767], dtype=int16)
    """
    defines = _defines(dx, dy, l1=check.one_of("norm", norm, NORMS) == "l1")
    result = empty(dx.shape, dx.dtype)
    elementwise(_magnitude, dx, dy, result, defines=defines)
    return result


@elementwise_op
def phase(dx: Tensor, dy: Tensor, *, signed: bool = False) -> Tensor:
    """Take the direction of each gradient: ``atan2(dy, dx)``, or 0 where both are 0.

    With y growing downwards, the angle runs clockwise from the right.

    Parameters
    ----------
    dx, dy : arrays of int16 or int32
        Of one shape and one dtype, as `derivative` and `sobel` give them.
    signed : bool
        False adds 180 degrees to a negative angle and rounds down to whole degrees, 0 to 180; 180
        itself means ``dy == 0`` and ``dx < 0``. True gives the nearest of 256 steps to a turn.
    out : array, optional
        Receives the result.

    Returns
    -------
    array of uint8
        Of the same shape. It is exact on every device for axes, diagonals and all gradients from
        -255 to 255. Any other is rounded from an angle within 0.0001 degrees of the true one.

    Examples
    --------
    >>> dx, dy = np.array([[5, 5, 0, -5, 0], [0, 5, 5, 0, -5]], np.int16)
    >>> phase(dx, dy)
    array([  0,  45,  90, 180,  90], dtype=uint8)
    >>> phase(dx, dy, signed=True)
    array([  0,  32,  64, 128, 192], dtype=uint8)
    """
    defines = _defines(dx, dy, signed=check.flag("signed", signed))
    result = empty(dx.shape, np.uint8)
    elementwise(_phase, dx, dy, result, defines=defines)
    return result
