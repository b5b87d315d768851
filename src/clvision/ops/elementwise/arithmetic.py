"""Arithmetic on images that stops at the dtype's limits, where the operators would wrap round."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from clvision import check
from clvision.ops.docs import with_paragraphs
from clvision.ops.dtypes import IMAGE_DTYPES, result_dtype
from clvision.ops.elementwise.ufuncs import converted
from clvision.ops.forms.expressions import Expression, Number
from clvision.runtime import Tensor, Varies, derived, elementwise_op

_FLOAT, _INT = np.dtype(np.float32), np.dtype(np.int32)
_documented = with_paragraphs(
    {
        "{operands}": """a : array of uint8, uint16, int16 or float32
b : array or number
    Of any real dtype, and of a shape that broadcasts with `a`: ``[10, 0, 0]`` is one number for
    each channel.""",
        "{result}": """dtype : {uint8, uint16, int16, float32}, optional
    The result's; by default that of `a`.
out : array, optional
    Receives the result. It may be `a` or `b`.

Returns
-------
array
    Integers are rounded to nearest, halves to even, and stop at the dtype's limits.""",
    }
)


def as_float(name: str, value: Tensor | Varies[float]) -> Tensor | Number:
    """An array or a number as an operand in float32."""
    if not isinstance(value, Tensor):
        return Number(derived(check.number, name, value), _FLOAT)
    if value.dtype.kind not in "biuf":
        raise TypeError(f"{name} must be real numbers, got dtype {value.dtype}")
    return converted(value, _FLOAT)


def check_broadcast(name: str, array: object, other_name: str, other: Tensor) -> None:
    """If it is an array, its shape broadcasts with the other's."""
    if isinstance(array, Tensor):
        try:
            np.broadcast_shapes(array.shape, other.shape)
        except ValueError:
            raise ValueError(
                f"{name} must have a shape that broadcasts with that of {other_name}, "
                f"{other.shape}, got {array.shape}"
            ) from None


def _checked(a: Tensor, b: object, dtype: Any) -> np.dtype:
    check.dtype("a", a, IMAGE_DTYPES)
    check_broadcast("b", b, "a", a)
    return result_dtype(dtype, a.dtype)


def _saturated(values: Tensor, dtype: np.dtype) -> Tensor:
    if dtype.kind == "f":
        return values
    macro, limits = "ROUNDED" if values.dtype.kind == "f" else "SATURATE", np.iinfo(dtype)
    return Expression(f"{macro}({{T}}, {{0}}, {limits.min}, {limits.max})", dtype, values)


def _sum(a: Tensor, b: Tensor | Varies[float], sign: str, dtype: Any) -> Tensor:
    dtype = _checked(a, b, dtype)
    code = f"{{0}} {sign} {{1}}"
    if isinstance(b, Tensor) and b.dtype.itemsize <= 2 and dtype.kind != "f":
        if a.dtype == b.dtype == dtype and dtype.kind == "u":
            code = ("ADD" if sign == "+" else "SUBTRACT") + "_SATURATED({0}, {1})"
            return Expression(code, dtype, a, b)
        if {a.dtype.kind, b.dtype.kind} <= {*"biu"}:
            return _saturated(Expression(code, _INT, converted(a, _INT), converted(b, _INT)), dtype)
    return _saturated(Expression(code, _FLOAT, as_float("a", a), as_float("b", b)), dtype)


@elementwise_op
@_documented
def add(a: Tensor, b: Tensor | Varies[float], *, dtype: DTypeLike | None = None) -> Tensor:
    """Add, without wrapping round: ``a + b``.

    Parameters
    ----------
    {operands}
    {result}

    Examples
    --------
    >>> add(np.array([10, 250], np.uint8), 20)
    array([ 30, 255], dtype=uint8)
    >>> add(np.array([-3.2, 99.7, 300], np.float32), 0, dtype=np.uint8)
    array([  0, 100, 255], dtype=uint8)
    """
    return _sum(a, b, "+", dtype)


@elementwise_op
@_documented
def subtract(a: Tensor, b: Tensor | Varies[float], *, dtype: DTypeLike | None = None) -> Tensor:
    """Subtract, without wrapping round: ``a - b``.

    Parameters
    ----------
    {operands}
    {result}

    Examples
    --------
    >>> a, b = np.array([10, 250], np.uint8), np.array([20, 20], np.uint8)
    >>> subtract(a, b), subtract(a, b, dtype=np.int16)
    (array([  0, 230], dtype=uint8), array([-10, 230], dtype=int16))
    """
    return _sum(a, b, "-", dtype)


@elementwise_op
@_documented
def multiply(
    a: Tensor,
    b: Tensor | Varies[float],
    *,
    scale: Varies[float] = 1,
    dtype: DTypeLike | None = None,
) -> Tensor:
    """Multiply, without wrapping round: ``scale * a * b``, computed in float32.

    Parameters
    ----------
    {operands}
    scale : float
        With ``1 / 255``, a uint8 `b` acts as a fraction.
    {result}

    Examples
    --------
    >>> multiply(np.array([10, 250], np.uint8), 1.5)
    array([ 15, 255], dtype=uint8)
    """
    kind = _checked(a, b, dtype)
    factor = Number(derived(check.number, "scale", scale), _FLOAT)
    product = Expression("{0} * {1} * {2}", _FLOAT, factor, as_float("a", a), as_float("b", b))
    return _saturated(product, kind)


@elementwise_op
@_documented
def blend(
    a: Tensor,
    b: Tensor | Varies[float],
    alpha: Tensor | Varies[float] = 0.5,
    *,
    dtype: DTypeLike | None = None,
) -> Tensor:
    """Mix two images: ``(1 - alpha) * a + alpha * b``, computed in float32.

    Parameters
    ----------
    {operands}
    alpha : number or array
        The share of `b`. An array, such as a mask of bools, gives each element its own. Outside 0
        to 1 it exaggerates: ``blend(gaussian(image), image, 2)`` sharpens.
    {result}

    Examples
    --------
    >>> blend(np.array([0, 100], np.uint8), np.array([200, 0], np.uint8), 0.25)
    array([50, 75], dtype=uint8)
    """
    kind = _checked(a, b, dtype)
    check_broadcast("alpha", alpha, "a", a)
    if isinstance(b, Tensor):
        check_broadcast("alpha", alpha, "b", b)
    share = as_float("alpha", alpha)
    if isinstance(share, Number):
        rest: Tensor | Number = Number(1 - share.value, _FLOAT)
    else:
        rest = Expression("1.0f - {0}", _FLOAT, share)
    operands = as_float("a", a), rest, as_float("b", b), share
    return _saturated(Expression("fma({0}, {1}, {2} * {3})", _FLOAT, *operands), kind)
