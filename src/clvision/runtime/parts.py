"""A list that is made in several runs, because the buffers of one would be too large."""

from collections.abc import Callable, Iterable

import numpy as np

from clvision.runtime.replay import Call
from clvision.runtime.traits import Target


def budget(target: Target) -> int:
    """The bytes that the largest buffer of a part should stay under."""
    return min(1 << (30 if target.gpu else 28), target.max_buffer // 2)


def gathered(calls: Callable[[], Iterable[Call]]) -> list[np.ndarray]:
    """The rows of the one list that each call gives. The list's limit holds for their sum.

    Every part is counted before any capacity grows, so that too long a list costs no memory.
    `calls` is then asked again, for the parts that overflowed.
    """
    found: dict[int, np.ndarray] = {}
    needs: dict[int, int] = {}
    while True:
        for number, call in enumerate(calls()):
            replay = call.replay
            if number in found:
                continue
            (capacity,) = replay.results.capacities
            with replay.engine:
                if number in needs:
                    capacity.expect(max(needs.values()))
                run = replay.attempt(call.inputs, call.values, on_device=False)
                (needs[number],) = replay.needs(run)
                replay.require(capacity, sum(needs.values()))
                if needs[number] <= run.held[0]:
                    found[number] = np.asarray(replay.lists(run, on_device=False)[0])
        if len(found) == len(needs):
            return [found[number] for number in sorted(found)]
