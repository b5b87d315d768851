"""NumPy's ufuncs and conversions as expressions, with its values and its choice of dtypes."""

import math
from typing import Any, NamedTuple

import numpy as np

from clvision.ops.dtypes import c_type
from clvision.ops.forms.expressions import Expression, Number
from clvision.runtime import Tensor, Varies, derived

_COMPARISONS: dict[np.ufunc, str] = {
    np.less: "<",
    np.less_equal: "<=",
    np.greater: ">",
    np.greater_equal: ">=",
    np.equal: "==",
    np.not_equal: "!=",
}
_MIRRORED: dict[np.ufunc, np.ufunc] = {
    np.less: np.greater,
    np.less_equal: np.greater_equal,
    np.greater: np.less,
    np.greater_equal: np.less_equal,
}
_WIDE_SHIFT = "AS({U}, {1}) > SPLAT({U}, {LAST_BIT})"
# A ufunc's code, by the kinds of dtype that it suits. {U} is the unsigned type of the same size.
_CODES: dict[np.ufunc, dict[str, str]] = {
    np.add: {"b": "{0} | {1}", "iuf": "{0} + {1}"},
    np.subtract: {"iuf": "{0} - {1}"},
    np.multiply: {"b": "{0} & {1}", "iuf": "{0} * {1}"},
    np.square: {"iuf": "{0} * {0}"},
    np.divide: {"f": "{0} / {1}"},
    np.floor_divide: {"iuf": "floor_divide_{T}({0}, {1})"},
    np.remainder: {"iuf": "remainder_{T}({0}, {1})"},
    np.power: {"iuf": "power_{T}({0}, {1})"},
    np.sqrt: {"f": "sqrt({0})"},
    np.negative: {"iuf": "-{0}"},
    np.positive: {"iuf": "{0}"},
    np.absolute: {"bu": "{0}", "i": "MAX({0}, -{0})", "f": "fabs({0})"},
    np.minimum: {"biu": "MIN({0}, {1})", "f": "{0} != {0} ? {0} : MIN({0}, {1})"},
    np.maximum: {"biu": "MAX({0}, {1})", "f": "{0} != {0} ? {0} : MAX({0}, {1})"},
    np.invert: {"b": "{0} ^ (uchar)1", "iu": "~{0}"},
    np.bitwise_and: {"biu": "{0} & {1}"},
    np.bitwise_or: {"biu": "{0} | {1}"},
    np.bitwise_xor: {"biu": "{0} ^ {1}"},
    np.left_shift: {"iu": _WIDE_SHIFT + " ? SPLAT({T}, 0) : {0} << {1}"},
    np.right_shift: {
        "u": _WIDE_SHIFT + " ? SPLAT({T}, 0) : {0} >> {1}",
        "i": "{0} >> (" + _WIDE_SHIFT + " ? SPLAT({T}, {LAST_BIT}) : {1})",
    },
}
_CALL_FUNCTIONS = (np.floor_divide, np.remainder, np.power)
UFUNCS = {*_CODES, *_COMPARISONS}
_UNDECIDED = 2  # beside False and True


class Scalar(NamedTuple):
    """A number in a ufunc. Its `kind` is a dtype or, to adapt to the array's, int or float."""

    value: Varies[Any]
    kind: Any


def check_dtype(dtype: np.dtype) -> np.dtype:
    """The dtype, if the device can compute in it."""
    if dtype.kind not in "biuf" or dtype.itemsize > 8:
        raise TypeError(f"dtype must be bool, an integer or a float on the device, got {dtype}")
    return dtype


def _step(code: str, dtype: np.dtype, *operands: Tensor | Number, plain: bool = True) -> Tensor:
    code = f"FROM_HALF(TO_HALF({code}))" if dtype == np.float16 else code
    return Expression(code, dtype, *operands, plain=plain)


def converted(tensor: Tensor, dtype: np.dtype) -> Tensor:
    """`tensor.astype(dtype)`."""
    source = check_dtype(tensor.dtype)
    if check_dtype(dtype) == source:
        return tensor
    if dtype.kind == "b":
        return Expression("BOOL({0} != {1})", dtype, tensor, Number(0, source))
    if source == np.float64 and dtype == np.float16:  # by way of float32 it would round twice
        return Expression("FROM_HALF(half_of_double({0}))", dtype, tensor)
    if source.kind == "f" and dtype.kind != "f" and dtype.name not in ("int32", "uint64"):
        tensor = Expression("TO({T}, {0})", np.int32 if dtype.itemsize < 4 else np.int64, tensor)
    return _step("TO({T}, {0})", dtype, tensor)


def _fitted(value: Any, dtype: np.dtype, is_exponent: bool) -> Any:
    if is_exponent and dtype.kind == "i" and value < 0:
        raise ValueError(f"an exponent of integers must not be negative, got {value}")
    with np.errstate(over="ignore"):
        return dtype.type(value)


def _limit(ufunc: np.ufunc, value: Any, dtype: np.dtype) -> tuple[int, int]:
    """An integer that compares as the value does, and the answer if all of the dtype give one."""
    limits, value = np.iinfo(dtype), value.item() if isinstance(value, np.generic) else value
    if not limits.min <= value <= limits.max:
        return 0, int(ufunc(0.0, math.inf if value > 0 else -math.inf if value < 0 else math.nan))
    if ufunc in (np.equal, np.not_equal) and value % 1:
        return 0, int(ufunc is np.not_equal)
    return (math.ceil if ufunc in (np.less, np.greater_equal) else math.floor)(value), _UNDECIDED


def _compared(ufunc: np.ufunc, a: Tensor | Scalar, b: Tensor | Scalar) -> Tensor | None:
    """The comparisons that need no common dtype, and so neither floats nor wider integers."""
    if isinstance(a, Scalar) or (isinstance(b, Tensor) and b.dtype.kind == "i"):
        ufunc, a, b = _MIRRORED.get(ufunc, ufunc), b, a
    assert isinstance(a, Tensor)
    compare = f"BOOL({{0}} {_COMPARISONS[ufunc]} {{1}})"
    if isinstance(b, Scalar):
        rounds = a.dtype.itemsize == 8 and np.dtype(b.kind).kind == "f"
        if a.dtype.kind not in "iu" or rounds:
            return None
        limit = derived(_limit, ufunc, b.value, a.dtype)
        numbers = Number(limit[0], a.dtype), Number(limit[1], np.dtype(np.uint8))
        return Expression(f"{{2}} == (uchar){_UNDECIDED} ? {compare} : {{2}}", bool, a, *numbers)
    if a.dtype.kind == "i" and b.dtype == np.uint64:
        below = f"TO(char, {{2}} < 0) ? SPLAT(uchar, {int(ufunc(-1, 0))}) : {compare}"
        return Expression(below, bool, converted(a, b.dtype), b, converted(a, np.dtype(np.int64)))
    return None


def applied(ufunc: np.ufunc, operands: list[Tensor | Scalar]) -> Tensor:
    """One of `UFUNCS` on at least one tensor."""
    tensors = [operand for operand in operands if isinstance(operand, Tensor)]
    try:
        np.broadcast_shapes(*(tensor.shape for tensor in tensors))
    except ValueError:
        shapes = " and ".join(str(tensor.shape) for tensor in tensors)
        raise ValueError(f"{ufunc.__name__} needs shapes that broadcast, got {shapes}") from None
    kinds = [check_dtype(one.dtype) if isinstance(one, Tensor) else one.kind for one in operands]
    if ufunc in _COMPARISONS and (direct := _compared(ufunc, *operands)) is not None:
        return direct
    *dtypes, result = map(check_dtype, ufunc.resolve_dtypes((*kinds, None)))
    common = dtypes[0]
    ready = [
        converted(one, common)
        if isinstance(one, Tensor)
        else Number(derived(_fitted, one.value, common, at and ufunc is np.power), common)
        for at, one in enumerate(operands)
    ]
    if ufunc in _COMPARISONS:
        return Expression(f"BOOL({{0}} {_COMPARISONS[ufunc]} {{1}})", bool, *ready)
    (code,) = (code for suited, code in _CODES[ufunc].items() if common.kind in suited)
    code = code.replace("{U}", c_type(f"u{common.itemsize}"))
    code = code.replace("{LAST_BIT}", str(8 * common.itemsize - 1))
    return _step(code, result, *ready, plain=ufunc not in _CALL_FUNCTIONS)
