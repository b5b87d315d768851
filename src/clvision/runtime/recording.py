"""What an op's body does: it sees shapes and dtypes, and records allocations and launches."""

import math
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from clvision.runtime.arrays import Array, Shaped
from clvision.runtime.operators import Operators, apply
from clvision.runtime.traits import Target
from clvision.runtime.varying import Varies, Varying, derived

MAX_ELEMENTS = 2**31 - 1  # so that kernels may index with int


@dataclass(eq=False)
class Slot:
    """The memory behind one or more tensors. `content` is set for a read-only table."""

    nbytes: Varies[int]
    content: Varies[np.ndarray] | Array | None = None


def _nbytes(dtype: np.dtype, *shape: int) -> int:
    size = math.prod(shape)
    if size > MAX_ELEMENTS:
        raise ValueError(
            f"an array of shape {shape} has {size:,} elements, and the limit is "
            f"{MAX_ELEMENTS:,}; work in parts"
        )
    return size * dtype.itemsize


class Tensor(Shaped, Operators):
    """A C-contiguous array while an op is recorded: a shape and a dtype, with no values yet.

    Sides of the shape may vary on replay.
    """

    __slots__ = ("dtype", "shape", "slot")

    def __init__(self, shape: Sequence[Any], dtype: DTypeLike, slot: Slot | None = None) -> None:
        self.shape = tuple(side if type(side) is Varying else int(side) for side in shape)  # type: ignore[misc]
        self.dtype = np.dtype(dtype)
        nbytes = derived(_nbytes, self.dtype, *self.shape)
        self.slot = slot or Slot(nbytes)

    def view(self, shape: Sequence[Any], dtype: DTypeLike | None = None) -> "Tensor":
        """The same bytes under another shape or dtype."""
        view = Tensor(shape, self.dtype if dtype is None else dtype, self.slot)
        if type(view.nbytes) is type(self.nbytes) is int and view.nbytes != self.nbytes:
            raise ValueError(f"shape {self.shape} cannot be seen as {view.shape} {view.dtype}")
        return view

    def __array__(self, *_: object, **__: object) -> NoReturn:
        raise TypeError(
            "an array has no values while a function is planned or inferred; use only clvision "
            "ops and operators on it, and do the rest with the plan's results"
        )

    __bool__ = __array__
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> Any:
        return apply(np.equal, self, other)

    def __ne__(self, other: object) -> Any:
        return apply(np.not_equal, self, other)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        result = apply(ufunc, *inputs) if method == "__call__" and not options else NotImplemented
        return self.__array__() if result is NotImplemented else result

    def __repr__(self) -> str:
        return f"<array of shape {self.shape} and dtype {self.dtype}, being planned>"


class Deferred(Tensor):
    """A tensor whose steps are recorded only once its memory is needed, and so perhaps never.

    `fill` records them, given a plain tensor on that memory.
    """

    __slots__ = ("_fill", "_recording", "_steps")

    def __init__(
        self, shape: Sequence[Any], dtype: DTypeLike, fill: Callable[[Tensor], None]
    ) -> None:
        super().__init__(shape, dtype)
        del self.slot
        self._fill: Callable[[Tensor], None] | None = fill
        self._recording = current()
        self._steps = self._recording.steps

    @property
    def pending(self) -> bool:
        """Whether its steps have yet to be recorded."""
        return self._fill is not None

    def record(self) -> None:
        """Record them now: in the block where the tensor was made, not in a loop that uses it."""
        if self._fill is None:
            return
        recording, fill, self._fill = self._recording, self._fill, None
        inner, recording.steps = recording.steps, self._steps
        try:
            with recorded(recording):
                fill(result := Tensor(self.shape, self.dtype))
        finally:
            recording.steps = inner
        self.slot = result.slot

    def __getattr__(self, name: str) -> Slot:
        if name != "slot" or not self.pending:
            raise AttributeError(f"an array that is being planned has no attribute {name!r}")
        self.record()
        return self.slot


@dataclass
class Launch:
    """One kernel launch. `args` holds tensors and numbers, and `grid` is in whole groups."""

    source: Varies[str]
    name: str
    exact: bool
    flush: bool
    args: Sequence[Any]
    grid: Varies[tuple[int, ...]]
    group: Varies[tuple[int, ...]]


@dataclass
class Clear:
    """Sets a slot to zero."""

    slot: Slot


@dataclass
class Copy:
    """Copies one slot to another."""

    source: Slot
    destination: Slot


@dataclass
class Repeat:
    """Runs its steps until they leave the flag at zero."""

    flag: Slot
    steps: list["Step"]


@dataclass
class ForEach:
    """Runs its steps once for each of the values, which `variable` takes in turn."""

    variable: Varying[Any]
    values: Varies[Iterable[Any]]
    steps: list["Step"]


@dataclass
class Tabulate:
    """Runs its steps only when the values that vary have changed. What they write is kept."""

    steps: list["Step"]


Step = Launch | Clear | Copy | Repeat | ForEach | Tabulate


@dataclass
class Recording:
    """The steps of one plan, as they are gathered."""

    target: Target
    dry: bool = False  # it is made by `infer`, with no device, and will never run
    steps: list[Step] = field(default_factory=list)
    capacities: list[Any] = field(default_factory=list)  # of its counted tensors


class _Active(threading.local):
    recording: Recording | None = None


active = _Active()


@contextmanager
def recorded(recording: Recording) -> Iterator[None]:
    """Send what this thread's ops record to `recording`."""
    before, active.recording = active.recording, recording
    try:
        yield
    finally:
        active.recording = before


def current() -> Recording:
    """The recording that this thread is making."""
    if active.recording is None:
        raise RuntimeError("an array from inside a planned function was used outside it")
    return active.recording


def target() -> Target:
    """The traits of the device that is recorded for. A result's shape must not depend on them."""
    return current().target


def empty(shape: Sequence[Any], dtype: DTypeLike) -> Tensor:
    """A new array: a result if the op returns it, else scratch. It may hold anything."""
    return Tensor(shape, dtype)


def zeros(shape: Sequence[Any], dtype: DTypeLike) -> Tensor:
    """A new array that is cleared at this point of every run."""
    tensor = Tensor(shape, dtype)
    current().steps.append(Clear(tensor.slot))
    return tensor


def constant(values: Varies[ArrayLike], dtype: DTypeLike | None = None) -> Tensor:
    """A read-only table, uploaded with the plan.

    One that varies needs its dtype, is seen as flat, and is uploaded whenever it has changed.
    """
    if isinstance(values, Varying):
        varying = derived(np.asarray, values, np.dtype(dtype))
        tensor = Tensor((derived(np.size, varying),), np.dtype(dtype))
        tensor.slot.content = varying
        return tensor
    content = np.array(values, dtype, order="C")
    return Tensor(content.shape, content.dtype, Slot(content.nbytes, content))


@contextmanager
def _block(step: Repeat | ForEach | Tabulate) -> Iterator[None]:
    recording = current()
    outer, recording.steps = recording.steps, step.steps
    try:
        yield
        outer.append(step)
    finally:
        recording.steps = outer


@contextmanager
def repeat_while_flagged() -> Iterator[Tensor]:
    """Repeat the block's launches for as long as they set the yielded int32 to non-zero."""
    flag = Tensor((), np.int32)
    with _block(Repeat(flag.slot, [Clear(flag.slot)])):
        yield flag


def tabulating() -> AbstractContextManager[None]:
    """A block whose launches make tables from tables, and so need not run again with each input."""
    return _block(Tabulate([]))


@contextmanager
def for_each(values: Varies[Iterable[Any]]) -> Iterator[Any]:
    """Repeat the block's launches for each of some values, whose number may vary on replay.

    Their numbers and grids may depend on the value that is yielded, but no tensor may.
    """
    step = ForEach(Varying(), values, [])
    with _block(step):
        yield step.variable
