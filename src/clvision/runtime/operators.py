"""Python's operators on device arrays and tensors. The ops layer installs what they do."""

from collections.abc import Callable
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import DTypeLike

_Array = TypeVar("_Array")
_handlers: dict[str, Callable[..., Any]] = {}


def install(**handlers: Callable[..., Any]) -> None:
    """Set `apply(ufunc, *operands)`, `index(array, key)` and `convert(array, dtype)`."""
    _handlers.update(handlers)


def apply(ufunc: np.ufunc, *operands: Any) -> Any:
    """A NumPy ufunc on the device, or `NotImplemented`."""
    return _handlers["apply"](ufunc, *operands)


def _unary(ufunc: np.ufunc) -> Callable[[_Array], _Array]:
    return lambda self: apply(ufunc, self)


def _binary(ufunc: np.ufunc) -> Callable[[_Array, Any], _Array]:
    return lambda self, other: apply(ufunc, self, other)


def _reflected(ufunc: np.ufunc) -> Callable[[_Array, Any], _Array]:
    return lambda self, other: apply(ufunc, other, self)


class Operators:
    """Arithmetic, order and indexing, with NumPy's values, dtypes and broadcasting."""

    __slots__ = ()

    __neg__ = _unary(np.negative)
    __pos__ = _unary(np.positive)
    __abs__ = _unary(np.absolute)
    __invert__ = _unary(np.invert)
    __lt__ = _binary(np.less)
    __le__ = _binary(np.less_equal)
    __gt__ = _binary(np.greater)
    __ge__ = _binary(np.greater_equal)
    __add__ = _binary(np.add)
    __radd__ = _reflected(np.add)
    __sub__ = _binary(np.subtract)
    __rsub__ = _reflected(np.subtract)
    __mul__ = _binary(np.multiply)
    __rmul__ = _reflected(np.multiply)
    __truediv__ = _binary(np.divide)
    __rtruediv__ = _reflected(np.divide)
    __floordiv__ = _binary(np.floor_divide)
    __rfloordiv__ = _reflected(np.floor_divide)
    __mod__ = _binary(np.remainder)
    __rmod__ = _reflected(np.remainder)
    __pow__ = _binary(np.power)
    __rpow__ = _reflected(np.power)
    __and__ = _binary(np.bitwise_and)
    __rand__ = _reflected(np.bitwise_and)
    __or__ = _binary(np.bitwise_or)
    __ror__ = _reflected(np.bitwise_or)
    __xor__ = _binary(np.bitwise_xor)
    __rxor__ = _reflected(np.bitwise_xor)
    __lshift__ = _binary(np.left_shift)
    __rlshift__ = _reflected(np.left_shift)
    __rshift__ = _binary(np.right_shift)
    __rrshift__ = _reflected(np.right_shift)

    def __getitem__(self, key: Any) -> Self:
        result: Self = _handlers["index"](self, key)
        return result

    def astype(self, dtype: DTypeLike) -> Self:
        """Convert to another dtype as NumPy does: fractions are cut off, and integers wrap round.

        To round and saturate instead, use ``add(array, 0, dtype=dtype)``.
        """
        result: Self = _handlers["convert"](self, dtype)
        return result
