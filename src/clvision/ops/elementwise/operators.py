"""What the operators of device arrays and tensors do."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from clvision.ops.elementwise.ufuncs import UFUNCS, Scalar, applied, check_dtype, converted
from clvision.ops.forms.expressions import View, indexed
from clvision.ops.forms.layouts import Layout
from clvision.runtime import Array, Tensor, Varies, op, operators
from clvision.runtime.arrays import contiguous_part, is_on_device
from clvision.runtime.eager import as_tensor
from clvision.runtime.recording import active

_SPECIAL_POWERS: dict[float, np.ufunc] = {2: np.square, 0.5: np.sqrt}


@op
def _ufunc(
    operands: Sequence[Tensor], ufunc: np.ufunc, number: Varies[Any], kind: Any, place: int
) -> Tensor:
    """Apply a ufunc to arrays, and to a number at that place among them if it has a kind."""
    given: list[Tensor | Scalar] = list(operands)
    if kind is not None:
        given.insert(place, Scalar(number, kind))
    return applied(ufunc, given)


@op
def _converted(array: Tensor, dtype: np.dtype) -> Tensor:
    return converted(array, dtype)


@op
def _copied(array: Tensor, layout: tuple[Any, ...]) -> Tensor:
    return View(array, Layout(*layout))


def _kind(value: Any) -> Any:
    """What decides a number's part in the result's dtype; None if it is no number."""
    if isinstance(value, np.generic | bool):
        return check_dtype(np.dtype(type(value)))
    return int if isinstance(value, int) else float if isinstance(value, float) else None


def _apply(ufunc: np.ufunc, *operands: Any) -> Any:
    if ufunc not in UFUNCS:
        return NotImplemented
    arrays, number, kind, place = [], 0, None, 0
    for at, operand in enumerate(operands):
        if isinstance(operand, Tensor | np.ndarray | list | tuple) or is_on_device(operand):
            arrays.append(operand)
        elif (kind := _kind(operand)) is not None:
            number, place = operand, at
        else:
            return NotImplemented
    special = ufunc is np.power and place and number in _SPECIAL_POWERS
    if special and (kind is int or (kind is float and arrays[0].dtype.kind == "f")):
        return _ufunc(arrays, _SPECIAL_POWERS[number], 0, None, 0)
    return _ufunc(arrays, ufunc, number, kind, place)


def _index(array: Array | Tensor, key: Any) -> Any:
    if array.dtype.itemsize not in (1, 2, 4, 8):
        raise TypeError(f"only elements of 1, 2, 4 or 8 bytes can be indexed, got {array.dtype}")
    if isinstance(array, Tensor) or active.recording is not None:
        return indexed(as_tensor("array", array), key)
    layout = Layout.dense(array.shape)[key]
    if layout.contiguous:
        return contiguous_part(array, layout.offset, layout.shape)
    return _copied(array, (layout.shape, layout.strides, layout.offset))


def _convert(array: Array | Tensor, dtype: DTypeLike) -> Any:
    return _converted(array, np.dtype(dtype).newbyteorder("="))


def install_operators() -> None:
    """Give arrays and tensors their operators."""
    operators.install(apply=_apply, index=_index, convert=_convert)
