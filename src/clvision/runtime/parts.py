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
            ((counter, capacity),) = replay.results.capacities.items()
            (rows,) = replay.results.lists
            with replay.engine:
                if number in needs:
                    capacity.expect(max(needs.values()))
                run = replay.attempt(call.inputs, call.values, on_device=False)
                needs[number] = run.needs()[counter]
                replay.require(capacity, sum(needs.values()))
                if not run.overflowed({counter: needs[number]}):
                    found[number] = np.asarray(run.outputs()[rows])
        if len(found) == len(needs):
            return [found[number] for number in sorted(found)]
