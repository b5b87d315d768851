"""Values that vary from one run of a plan to the next: thresholds, image sizes, capacities.

While a plan is recorded, such a value is a `Varying`, and what is computed from it is one too. Each
run gives the values, and the plan works out the arguments, grids, tables and buffer sizes that
depend on them. The same recording code serves plain values, for which it computes at once.
"""

import functools
import operator
from collections.abc import Callable, Sequence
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


class Formulas:
    """Works out many varying values at each run, in one flat pass over a list of them.

    `place` enters a value, and gives its index in the lists that `values` and `again` give.
    """

    def __init__(self, variables: Sequence[Varying[Any]]) -> None:
        self._places = {variable: at for at, variable in enumerate(variables)}
        self._start: list[Any] = [None] * len(variables)
        self._loops: list[Varying[Any] | None] = [None] * len(variables)  # that each belongs to
        self._steps: dict[Varying[Any] | None, list[tuple[int, Any, Any]]] = {None: []}

    def _add(self, value: Any, loop: Varying[Any] | None) -> int:
        self._start.append(value)
        self._loops.append(loop)
        return len(self._start) - 1

    def place(self, value: Any) -> int:
        """Where a value, plain or varying, will lie."""
        if type(value) is not Varying:
            return self._add(value, None)
        if value not in self._places:
            if value.function is None:  # the variable of a loop
                self._places[value], self._steps[value] = self._add(None, value), []
                return self._places[value]
            inputs = list(map(self.place, value.inputs))
            (loop,) = {self._loops[at] for at in inputs} - {None} or {None}  # loops do not nest
            self._places[value] = self._add(None, loop)
            self._steps[loop].append((self._places[value], value.function, picker(inputs)))
        return self._places[value]

    def values(self, given: Sequence[Any]) -> list[Any]:
        """All values but those of loops, from the values of the variables."""
        return self._worked_out([*given, *self._start[len(given) :]], None)

    def again(self, values: list[Any], variable: Varying[Any], value: Any) -> list[Any]:
        """The same list, with the values of one turn of a loop."""
        values[self.place(variable)] = value
        return self._worked_out(values, variable)

    def _worked_out(self, values: list[Any], loop: Varying[Any] | None) -> list[Any]:
        for at, function, inputs in self._steps[loop]:
            values[at] = function(*inputs(values))
        return values


def picker(places: Sequence[int]) -> Callable[[list[Any]], Sequence[Any]]:
    """A function that gives the items of a list at these places."""
    if len(places) > 1:
        return operator.itemgetter(*places)
    return operator.itemgetter(slice(places[0], places[0] + 1 or None) if places else slice(0))
