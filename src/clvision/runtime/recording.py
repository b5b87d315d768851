"""What an op's body does: it sees shapes and dtypes, and records allocations and launches."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from clvision.runtime.arrays import Array, Shaped
from clvision.runtime.traits import Target

MAX_ELEMENTS = 2**31 - 1  # so that kernels may index with int


@dataclass(eq=False)
class Slot:
    """The memory behind one or more tensors. `content` is set for values fixed in the plan."""

    nbytes: int
    content: np.ndarray | Array | None = None


class Tensor(Shaped):
    """A C-contiguous array while an op is recorded: a shape and a dtype, with no values yet."""

    __slots__ = ("dtype", "shape", "slot")

    def __init__(self, shape: Sequence[int], dtype: DTypeLike, slot: Slot | None = None) -> None:
        self.shape = tuple(map(int, shape))
        self.dtype = np.dtype(dtype)
        if self.size > MAX_ELEMENTS:
            raise ValueError(
                f"an array of shape {self.shape} has {self.size:,} elements, and the limit is "
                f"{MAX_ELEMENTS:,}; work in parts"
            )
        self.slot = slot or Slot(self.nbytes)

    def view(self, shape: Sequence[int], dtype: DTypeLike | None = None) -> "Tensor":
        """The same bytes under another shape or dtype."""
        view = Tensor(shape, self.dtype if dtype is None else dtype, self.slot)
        if view.nbytes != self.nbytes:
            raise ValueError(f"shape {self.shape} cannot be seen as {view.shape} {view.dtype}")
        return view

    def __array__(self, *_: object, **__: object) -> NoReturn:
        raise TypeError(
            "an array has no values while a function is planned or inferred; use only clvision "
            "ops on it, and do the rest with the plan's results"
        )

    __bool__ = __getitem__ = __array__

    def __repr__(self) -> str:
        return f"<array of shape {self.shape} and dtype {self.dtype}, being planned>"


@dataclass
class Launch:
    """One kernel launch. `args` holds slots and NumPy scalars."""

    source: str
    name: str
    exact: bool
    flush: bool
    args: list[Slot | np.generic]
    grid: tuple[int, ...]
    group: tuple[int, ...]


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


Step = Launch | Clear | Copy | Repeat


@dataclass
class Trimmed:
    """A result whose length only the device knows. See `trimmed`."""

    rows: Tensor
    count: Tensor
    finish: Callable[[np.ndarray], Any]


@dataclass
class Recording:
    """The steps of one plan, as they are gathered."""

    target: Target
    least_capacity: int = 0
    steps: list[Step] = field(default_factory=list)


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


def empty(shape: Sequence[int], dtype: DTypeLike) -> Tensor:
    """A new array: a result if the op returns it, else scratch. It may hold anything."""
    return Tensor(shape, dtype)


def zeros(shape: Sequence[int], dtype: DTypeLike) -> Tensor:
    """A new array that is cleared at this point of every run."""
    tensor = Tensor(shape, dtype)
    current().steps.append(Clear(tensor.slot))
    return tensor


def constant(values: ArrayLike, dtype: DTypeLike | None = None) -> Tensor:
    """A read-only table, uploaded once with the plan."""
    content = np.array(values, dtype, order="C")
    return Tensor(content.shape, content.dtype, Slot(content.nbytes, content))


@contextmanager
def repeat_while_flagged() -> Iterator[Tensor]:
    """Repeat the block's launches for as long as they set the yielded int32 to non-zero."""
    recording, flag = current(), Tensor((), np.int32)
    outer, recording.steps = recording.steps, [Clear(flag.slot)]
    try:
        yield flag
        outer.append(Repeat(flag.slot, recording.steps))
    finally:
        recording.steps = outer


def capacity(usual: int) -> int:
    """The number of rows to allocate for `trimmed`: `usual`, or more after an overflow."""
    return max(usual, current().least_capacity)


def trimmed(rows: Tensor, count: Tensor, finish: Callable[[np.ndarray], Any] = np.copy) -> Any:
    """A result of unknown length, for an op to return.

    A kernel counts every row that it finds in `count`, one int32, and stores those that fit in
    `rows`, whose length comes from `capacity`. If some did not fit, the plan grows and runs again.
    `finish` then turns the rows, as a NumPy array, into the result: an array or a tuple of them,
    in a repeatable order. It must accept no rows; `infer` reports what it makes of those.
    """
    return Trimmed(rows, count, finish)
