"""A recording made ready to run: programs built, tables uploaded, scratch shared."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

import numpy as np

from clvision.runtime.arrays import Array
from clvision.runtime.opencl.drivers import cl
from clvision.runtime.opencl.engine import Engine
from clvision.runtime.recording import Clear, Copy, Launch, Repeat, Slot, Step

# An action enqueues one step, given the queue and the run's table of buffers and scalars.
Action = Callable[[cl.CommandQueue, list[Any]], cl.Event]

_ZERO = np.zeros(1, np.uint8)


def _slots(step: Step) -> Iterator[Slot]:
    match step:
        case Launch():
            yield from (value for value in step.args if isinstance(value, Slot))
        case Clear():
            yield step.slot
        case Copy():
            yield from (step.source, step.destination)
        case Repeat():
            for inner in step.steps:
                yield from _slots(inner)


def _share(lifetimes: dict[Slot, tuple[int, int]]) -> list[list[Slot]]:
    """Put slots whose lifetimes do not meet in one buffer. The largest comes first in each."""
    buffers: list[list[Slot]] = []
    for slot in sorted(lifetimes, key=lambda slot: -slot.nbytes):
        first, last = lifetimes[slot]
        for tenants in buffers:
            if all(last < lifetimes[other][0] or lifetimes[other][1] < first for other in tenants):
                tenants.append(slot)
                break
        else:
            buffers.append([slot])
    return buffers


class Schedule:
    """The steps of a plan on one engine. Make and use it inside `with engine:`.

    Each run has a table of values: first the buffers of `external` (inputs and results), then
    scratch, then what is the same in every run.
    """

    def __init__(self, engine: Engine, steps: Sequence[Step], external: Sequence[Slot]) -> None:
        self._engine = engine
        self._place = {slot: index for index, slot in enumerate(external)}
        lifetimes: dict[Slot, tuple[int, int]] = {}
        for time, step in enumerate(steps):
            for slot in _slots(step):
                if slot.content is None and slot not in self._place:
                    lifetimes[slot] = lifetimes.get(slot, (time,))[0], time
        for slot in (*external, *lifetimes):
            engine.require_room(slot.nbytes)
        shared = _share(lifetimes)
        self.scratch_sizes = [tenants[0].nbytes for tenants in shared]
        for rank, tenants in enumerate(shared):
            self._place.update(dict.fromkeys(tenants, len(external) + rank))
        self._first_fixed = len(external) + len(shared)
        self._fixed: list[Any] = []
        self.held_bytes = 0
        self.actions = self._bind(steps)

    def _index(self, value: Slot | np.generic) -> int:
        if isinstance(value, Slot) and value in self._place:
            return self._place[value]
        index = self._first_fixed + len(self._fixed)
        if not isinstance(value, Slot):
            self._fixed.append(value if value.dtype.kind == "V" else value.item())
            return index
        self._place[value] = index
        self.held_bytes += value.nbytes
        if isinstance(value.content, Array):
            if value.content._engine.queue != self._engine.queue:
                raise ValueError(f"the planned function uses {value.content}, on another device")
            self._fixed.append(value.content._buffer)
        elif value.content is not None:
            self._fixed.append(self._engine.upload(value.content))
            value.content = None  # the device has the only copy
        return index

    def _bind(self, steps: Sequence[Step]) -> list[tuple[str, Action]]:
        actions: list[tuple[str, Action]] = []
        for step in steps:
            match step:
                case Launch():
                    actions.append((step.name, self._launch(step)))
                case Clear(slot) if slot.nbytes:
                    actions.append(("clear", partial(_clear, self._index(slot), slot.nbytes)))
                case Copy(source, destination) if source.nbytes:
                    places = self._index(source), self._index(destination)
                    actions.append(("copy", partial(_copy, *places, source.nbytes)))
                case Repeat(flag, inner):
                    body = [action for _, action in self._bind(inner)]
                    name = "+".join(step.name for step in inner if isinstance(step, Launch))
                    actions.append((name, partial(_repeat, self._index(flag), body)))
        return actions

    def _launch(self, step: Launch) -> Action:
        options = "-w -cl-std=CL1.2"  # without -w, PoCL counts warnings aloud
        rounding = cl.device_fp_config.CORRECTLY_ROUNDED_DIVIDE_SQRT
        if step.exact and self._engine.device.single_fp_config & rounding:
            options += " -cl-fp32-correctly-rounded-divide-sqrt"
        if step.flush:
            options += " -cl-denorms-are-zero"
        types = tuple(None if isinstance(value, Slot) else value.dtype for value in step.args)
        kernel = self._engine.kernel(step.source, options, step.name, types)
        places = [self._index(value) for value in step.args]
        pick = itemgetter(*places) if len(places) > 1 else lambda table: (table[places[0]],)
        grid, group = step.grid, step.group
        return lambda queue, table: kernel(queue, grid, group, *pick(table))

    def table(self, external: Sequence[cl.Buffer]) -> list[Any]:
        """The values of one run."""
        if not self.scratch_sizes:
            return [*external, *self._fixed]
        return [*external, *self._engine.scratch.take(self.scratch_sizes), *self._fixed]

    def enqueue(self, external: Sequence[cl.Buffer]) -> None:
        """Enqueue one run on these inputs and results."""
        queue, table = self._engine.queue, self.table(external)
        for _, action in self.actions:
            action(queue, table)


def _clear(place: int, nbytes: int, queue: cl.CommandQueue, table: list[Any]) -> cl.Event:
    return cl.enqueue_fill_buffer(queue, table[place], _ZERO, 0, nbytes)


def _copy(
    source: int, destination: int, nbytes: int, queue: cl.CommandQueue, table: list[Any]
) -> cl.Event:
    return cl.enqueue_copy(queue, table[destination], table[source], byte_count=nbytes)


def _repeat(flag: int, body: list[Action], queue: cl.CommandQueue, table: list[Any]) -> cl.Event:
    again = np.ones(1, np.int32)
    while True:
        for action in body:
            action(queue, table)
        event = cl.enqueue_copy(queue, again, table[flag])
        if not again[0]:
            return event
