"""Which buffer each slot of a plan lies in."""

import math
from collections.abc import Iterator, Sequence

from clvision.runtime.recording import Clear, Copy, Launch, Slot, Step, Tabulate, Tensor
from clvision.runtime.varying import Varying

COUNTER_BYTES = 64


def _slots(step: Step) -> Iterator[Slot]:
    match step:
        case Launch():
            yield from (value.slot for value in step.args if isinstance(value, Tensor))
        case Clear():
            yield step.slot
        case Copy():
            yield from (step.source, step.destination)
        case _:
            for inner in step.steps:
                yield from _slots(inner)


def _share(lifetimes: dict[Slot, tuple[int, int]]) -> list[list[Slot]]:
    """Put slots whose lifetimes do not meet in one buffer, the largest first."""
    buffers: list[list[Slot]] = []
    for slot in sorted(lifetimes, key=lambda s: -s.nbytes if type(s.nbytes) is int else -math.inf):
        first, last = lifetimes[slot]
        for tenants in buffers:
            if all(last < lifetimes[other][0] or lifetimes[other][1] < first for other in tenants):
                tenants.append(slot)
                break
        else:
            buffers.append([slot])
    return buffers


class Storage:
    """The slots of some steps, by how they are stored. A run's buffers come in this order.

    Attributes
    ----------
    external
        Inputs and results.
    scratch
        For each buffer of the engine's scratch, the slots that take turns in it.
    fixed
        Tables that are uploaded once.
    counters
        A few bytes each that begin a run at zero. They share a buffer, so one command clears all.
    varying
        Tables that are uploaded when they change.
    tabulated
        Tables that the device makes from those.
    place : dict
        The index of each slot among the buffers.
    """

    def __init__(self, steps: Sequence[Step], external: Sequence[Slot]) -> None:
        self.external = external
        self.fixed: list[Slot] = []
        self.counters: list[Slot] = []
        self.varying: list[Slot] = []
        self.tabulated: list[Slot] = []
        lifetimes: dict[Slot, tuple[int, int]] = {}
        placed = set(external)
        for time, step in enumerate(steps):
            for slot in _slots(step):
                if slot in placed:
                    continue
                kept = self._kept_in(slot, step) if slot not in lifetimes else None
                if kept is None:
                    lifetimes[slot] = lifetimes.get(slot, (time,))[0], time
                else:
                    kept.append(slot)
                    placed.add(slot)
        self.scratch = _share(lifetimes)
        alone = [*self.fixed, *self.counters, *self.varying, *self.tabulated]
        buffers = [*([slot] for slot in external), *self.scratch, *([slot] for slot in alone)]
        self.place = {slot: index for index, tenants in enumerate(buffers) for slot in tenants}

    def _kept_in(self, slot: Slot, first_use: Step) -> list[Slot] | None:
        if slot.content is not None:
            return self.varying if isinstance(slot.content, Varying) else self.fixed
        if isinstance(first_use, Tabulate):
            return self.tabulated
        small = type(slot.nbytes) is int and 0 < slot.nbytes <= COUNTER_BYTES
        return self.counters if small and isinstance(first_use, Clear) else None
