"""The results of a plan: where each lies among its outputs, and how they are put together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from clvision.runtime import trees
from clvision.runtime.arrays import Array, Value
from clvision.runtime.lists import Capacity, Counted, Finished
from clvision.runtime.recording import Copy, Recording, Slot, Tensor


@dataclass(frozen=True)
class Place:
    """A result that is output `at`, or what `finish` makes of that on the host."""

    at: int
    finish: Callable[[np.ndarray], Any] | None = None


class Results:
    """What a recorded function returned, as a flat list of outputs.

    Attributes
    ----------
    outputs : list of Tensor
    pattern
        The result, with a `Place` for each array.
    lists : dict
        For each output that holds a list's rows, the output that holds its count.
    capacities : dict
        The capacity that each count which may overflow belongs to.
    """

    def __init__(self, result: Any, recording: Recording, inputs: Sequence[Tensor]) -> None:
        self.outputs: list[Tensor] = []
        self.lists: dict[int, int] = {}
        self.capacities: dict[int, Capacity] = {}
        self.finished: set[int] = set()
        taken = {tensor.slot for tensor in inputs}
        counts: dict[Slot, int] = {}

        def add(tensor: Tensor) -> int:
            if tensor.slot in taken or tensor.slot.content is not None:  # results are always fresh
                tensor, source = Tensor(tensor.shape, tensor.dtype), tensor
                recording.steps.append(Copy(source.slot, tensor.slot))
            taken.add(tensor.slot)
            self.outputs.append(tensor)
            return len(self.outputs) - 1

        def add_list(source: Counted) -> int:
            if source.count.slot not in counts:
                counts[source.count.slot] = add(source.count)
            at = add(source.rows)
            self.lists[at] = counts[source.count.slot]
            if source.growth:
                self.capacities[self.lists[at]] = source.growth
            return at

        def place(leaf: object) -> object:
            if isinstance(leaf, Finished):
                self.finished.add(at := add_list(leaf.source))
                return Place(at, leaf.function)
            if isinstance(leaf, Counted):
                return Place(add_list(leaf))
            return Place(add(leaf)) if isinstance(leaf, Tensor) else leaf

        self.pattern = pattern = trees.mapped(place, result)
        # Most results are one array or a named tuple of them, which need no walk of the pattern.
        self._flat: Any = None
        if isinstance(pattern, Place):
            self._flat = lambda outputs: outputs[0]
        elif hasattr(pattern, "_make") and all(isinstance(leaf, Place) for leaf in pattern):
            self._flat = type(pattern)._make
        if self.lists or not all(tensor.shape for tensor in self.outputs):
            self._flat = None

    def assembled(self, outputs: Sequence[Value]) -> Any:
        """The function's result, from the outputs of a run."""
        if self._flat:
            return self._flat(outputs)
        if type(self.pattern) is Place and self.pattern.finish:
            return self.pattern.finish(np.asarray(outputs[self.pattern.at]))

        def leaf(place: object) -> object:
            if not isinstance(place, Place):
                return place
            value = outputs[place.at]
            if isinstance(value, Array):
                return value
            return place.finish(value) if place.finish else value if value.ndim else value[()]

        return trees.mapped(leaf, self.pattern)
