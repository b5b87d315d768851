"""Values that vary from one run of a plan to the next: thresholds, image sizes, capacities.

While a plan is recorded, such a value is a `Varying`, and what is computed from it is one too. Each
run gives the values, and the plan works out the arguments, grids, tables and buffer sizes that
depend on them. The same recording code serves plain values, for which it computes at once.
"""

import functools
import operator
from collections.abc import Callable
from typing import Any, Generic, NoReturn, TypeAlias, TypeVar

_T = TypeVar("_T")


def _operator(function: Callable[[Any, Any], Any]) -> tuple[Callable[..., Any], ...]:
    return lambda a, b: Varying(function, (a, b)), lambda a, b: Varying(function, (b, a))


class Varying(Generic[_T]):
    """The result of a function of other values or, without a function, a value that runs give."""

    __slots__ = ("function", "inputs")
    __array_ufunc__ = None  # so that an array leaves its operators to ours

    def __init__(self, function: Any = None, inputs: tuple[Any, ...] = ()) -> None:
        self.function, self.inputs = function, inputs

    __add__, __radd__ = _operator(operator.add)
    __sub__, __rsub__ = _operator(operator.sub)
    __mul__, __rmul__ = _operator(operator.mul)
    __floordiv__, __rfloordiv__ = _operator(operator.floordiv)

    def __neg__(self) -> Any:
        return Varying(operator.neg, (self,))

    def __getitem__(self, index: Any) -> Any:
        return Varying(operator.getitem, (self, index))

    def __bool__(self) -> NoReturn:
        raise TypeError("a value that varies on replay is not known yet; use `derived`")

    __iter__ = __bool__


Varies: TypeAlias = _T | Varying[_T]
Known = dict[Varying[Any], Any]  # the values of one run


def derived(function: Callable[..., Any], *inputs: Any) -> Any:
    """`function(*inputs)`: at once, or for each run if an input varies. It must be pure."""
    return Varying(function, inputs) if Varying in map(type, inputs) else function(*inputs)


def lifted(function: Callable[..., Any]) -> Callable[..., Any]:
    """Let a pure function take varying values too, as `derived` does."""
    return functools.wraps(function)(functools.partial(derived, function))


def unpacked(values: Any, count: int) -> list[Any]:
    """The items of a tuple that may vary."""
    return [values[at] for at in range(count)]


def attributes(value: Any, *names: str) -> list[Any]:
    """Some attributes of an object that may vary."""
    return [derived(getattr, value, name) for name in names]


def evaluated(value: Any, known: Known) -> Any:
    """The value in one run. What is worked out on the way is added to `known`."""
    if type(value) is not Varying:
        return value
    if value not in known:
        known[value] = value.function(*[evaluated(each, known) for each in value.inputs])
    return known[value]
