"""Where the elements of a view lie, and how one kernel goes through several views together."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

_MAX_CHANNELS = 4  # that pixels.h takes apart


@dataclass(frozen=True)
class Layout:
    """Element `index` of a view is element ``offset + index @ strides`` of an array."""

    shape: tuple[int, ...]
    strides: tuple[int, ...]
    offset: int = 0

    @classmethod
    def dense(cls, shape: tuple[int, ...]) -> "Layout":
        """That of a whole array."""
        return cls(shape, tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape))))

    @property
    def contiguous(self) -> bool:
        """Whether the elements follow each other in memory."""
        dense = Layout.dense(self.shape).strides
        return all(
            n == 1 or a == b for n, a, b in zip(self.shape, self.strides, dense, strict=True)
        )

    def broadcast(self, shape: tuple[int, ...]) -> "Layout":
        """The same elements, repeated to fill a shape."""
        own = [0 if n == 1 else step for n, step in zip(self.shape, self.strides, strict=True)]
        return Layout(shape, (*[0] * (len(shape) - len(own)), *own), self.offset)

    def __getitem__(self, key: Any) -> "Layout":
        """NumPy's basic indexing, done on a stand-in whose elements are never read."""
        parts = [_basic(part) for part in (key if isinstance(key, tuple) else [key])]
        whole = np.lib.stride_tricks.as_strided(np.empty(1, np.uint8), self.shape, self.strides)
        view = whole[*parts] if ... in parts else whole[*parts, ...]
        moved = view.ctypes.data - whole.ctypes.data if view.size else 0
        return Layout(view.shape, view.strides, self.offset + moved)


def _basic(part: Any) -> Any:
    if part is None or part is ... or isinstance(part, slice):
        return part
    if isinstance(part, int | np.integer) and not isinstance(part, bool):
        return operator.index(part)
    raise TypeError(
        f"an index on the device must be integers, slices, None or ..., got {type(part).__name__}; "
        "multiply by a mask, or index the result's .numpy()"
    )


class Access(NamedTuple):
    """How expressions.cl reads one view: a macro, and the numbers that it finds a row by."""

    code: str
    numbers: tuple[int, ...]  # the offset, and the steps of channels, columns and the outer axes


class Traversal:
    """A shape seen as `rows` of `columns` of `channels`, along each of which all views step evenly.

    The row's number runs over the `outer` axes, innermost first. Without `strided`, there is one
    row, and each view is a whole array or a single element.
    """

    def __init__(
        self, shape: tuple[int, ...], layouts: Sequence[Layout], sizes: Sequence[int]
    ) -> None:
        layouts = [layout.broadcast(shape) for layout in layouts]
        axes: list[tuple[int, list[int]]] = []  # each length, and every view's step along it
        for axis in reversed([axis for axis, length in enumerate(shape) if length != 1]):
            steps = [layout.strides[axis] for layout in layouts]
            if axes and steps == [axes[-1][0] * step for step in axes[-1][1]]:
                axes[-1] = axes[-1][0] * shape[axis], axes[-1][1]
            else:
                axes.append((shape[axis], steps))
        if not axes:
            axes = [(1, [1] * len(layouts))]
        if len(axes) == 1 or axes[0][0] > _MAX_CHANNELS:
            axes.insert(0, (1, [0] * len(layouts)))
        self.channels, self.columns, *self.outer = (length for length, _ in axes)
        self.rows = math.prod(self.outer)
        self.accesses = [
            self._access(layout.offset, [steps[at] for _, steps in axes], size)
            for at, (layout, size) in enumerate(zip(layouts, sizes, strict=True))
        ]
        simple = all(access.numbers in ((0, 0, 0), (0, 0, 1)) for access in self.accesses)
        self.strided = self.channels > 1 or not simple

    def _access(self, offset: int, steps: list[int], size: int) -> Access:
        channel_step, step, *outer = steps
        if step in (0, 1):
            return Access(("REPEATED" if step == 0 else "DENSE") + "({T}, {row})", (offset, *steps))
        if 1 < step <= _MAX_CHANNELS:  # whole pixels are read, so they must all lie in the array
            place = offset % step
            reaches = [(length - 1) * each for length, each in zip(self.outer, outer, strict=True)]
            first = offset - place + sum(min(reach, 0) for reach in reaches)
            end = offset - place + sum(max(reach, 0) for reach in reaches) + self.columns * step
            if (
                0 <= place + (self.channels - 1) * channel_step < step
                and first >= 0
                and end <= size
            ):
                code = f"INTERLEAVED({{T}}, {{row}}, {step}, {place} + {channel_step} * c)"
                return Access(code, (offset - place, 0, step, *outer))
        return Access("SCATTERED({T}, {row})", (offset, *steps))
