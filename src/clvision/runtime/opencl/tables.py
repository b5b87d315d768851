"""The tables of a plan that vary on replay. They go to the device together, in one write."""

from collections import deque
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from clvision.runtime.opencl.drivers import cl
from clvision.runtime.opencl.engine import Engine


def divided(
    engine: Engine, needed: Sequence[int], whole: cl.Buffer | None = None
) -> tuple[cl.Buffer, list[cl.Buffer], list[int]]:
    """A buffer, regions of it that lie end to end and are larger than these sizes, and their sizes.

    The buffer is `whole`, unless that is too small or far too large. Drop the regions before the
    buffer: NVIDIA's driver (580) can crash otherwise.
    """
    alignment = max(engine.device.mem_base_addr_align // 8, 512)
    sizes = [(size // alignment + 1) * alignment for size in needed]
    if whole is None or not sum(sizes) <= whole.size <= 16 * sum(sizes) + (16 << 20):
        whole = engine.allocate(sum(sizes))
    ends = accumulate(sizes)
    regions = [whole.get_sub_region(end - n, n) for end, n in zip(ends, sizes, strict=True)]
    return whole, regions, sizes


class Tables:
    """One buffer, with a region for each table. Use it inside `with engine:`."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._sizes: list[int] = []
        self._regions: list[cl.Buffer] = []
        # Dropping the event of a write waits for it, so the latest are kept.
        self._writes: deque[cl.Event] = deque(maxlen=8)

    def upload(self, tables: Sequence[np.ndarray]) -> list[cl.Buffer]:
        """Buffers with these contents, for the work that is enqueued before the next call."""
        contents = [table.tobytes() for table in tables]
        needed = list(map(len, contents))
        too_large = sum(self._sizes) > 16 * sum(needed) + (1 << 16)
        if not self._sizes or too_large or any(map(int.__gt__, needed, self._sizes)):
            spacious = [size * 3 // 2 for size in needed]
            self._regions, self._sizes = [], []
            self._buffer, self._regions, self._sizes = divided(self._engine, spacious)
        whole = b"".join(map(bytes.ljust, contents, self._sizes))
        self._writes.append(
            cl.enqueue_copy(self._engine.queue, self._buffer, whole, is_blocking=False)
        )
        return self._regions
