"""A run whose results stay on the device until their lengths are known."""

from collections.abc import Sequence

import numpy as np

from clvision.runtime.arrays import Array, Value, array_buffer
from clvision.runtime.opencl.engine import Engine, Event
from clvision.runtime.results import Results

_HEAD_BYTES = 8192  # of each output, which are read with the counts to spare a second wait


class Run:
    """The outputs of work that has been enqueued. Make it inside `with engine:`.

    `capacities` are those of the run, by the output that counts each list. `mailbox` is pinned
    memory that nothing else uses until the results are collected.
    """

    def __init__(
        self,
        engine: Engine,
        results: Results,
        outputs: Sequence[Array],
        capacities: dict[int, int],
        mailbox: np.ndarray,
        to_host: bool,
    ) -> None:
        self._results, self._outputs, self._capacities = results, outputs, capacities
        self.on_device = not to_host
        wanted = {*results.lists.values(), *results.finished}
        self._heads: dict[int, np.ndarray] = {}
        self._reads: list[Event] = []
        share = min(_HEAD_BYTES, mailbox.size // len(outputs) & -8)
        for at, output in enumerate(outputs):
            if to_host or at in wanted:
                self._heads[at] = head = mailbox[at * share :][: min(share, output.nbytes)]
                if head.size:
                    self._reads.append(engine.read(array_buffer(output), head, wait=False))
        engine.queue.flush()

    def needs(self) -> dict[int, int]:
        """Wait, and give the rows that were asked for, by the output that counts them."""
        if self._reads:
            self._reads[-1].wait()
        return {at: max(self._count(at)) for at in self._results.capacities}

    def _count(self, at: int) -> list[int]:
        count: list[int] = self._heads[at].view(np.uint32).tolist()
        return count

    def overflowed(self, needs: dict[int, int]) -> bool:
        """Whether a list did not fit."""
        return any(needed > self._capacities[at] for at, needed in needs.items())

    def outputs(self) -> list[Value]:
        """The outputs, with each list cut to its length. None may have overflowed."""
        values: list[Value] = list(self._outputs)
        lists = self._results.lists
        for at, output in enumerate(self._outputs):
            if at in lists:
                output.shape = (self._count(lists[at])[0], *output.shape[1:])
            if at in self._heads and at not in lists.values():
                head = self._heads[at]
                values[at] = (
                    output.numpy()
                    if output.nbytes > head.size
                    else np.ndarray(output.shape, output.dtype, head).copy()
                )
        return values
