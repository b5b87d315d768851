"""Where a run leaves its lists, until their lengths are known."""

import struct
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from clvision.runtime.opencl.engine import Buffer, Engine, Event
from clvision.runtime.opencl.tables import divided

_HEAD_BYTES = 12288  # which one read brings: the counts, and all of a short list
_COUNT = struct.Struct("II")  # of include/counted.h


class Landing:
    """One buffer with a region for each count and then for each list. It serves one run at a time.

    Use it inside `with engine:`.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._pinned = engine.pinned(_HEAD_BYTES)
        self._regions: list[Buffer] = []
        self._whole = engine.allocate(0)
        self._wanted: Sequence[int] = ()
        self._read: Event | None = None

    def regions(self, sizes: Sequence[int]) -> list[Buffer]:
        """Buffers of at least these sizes."""
        if sizes != self._wanted:
            self._wanted, self._regions = (), []
            self._whole, self._regions, held = divided(self._engine, sizes, self._whole)
            self._starts = [0, *accumulate(held)]
            self._head, self._wanted = self._pinned[: self._starts[-1]], sizes
        return self._regions

    def request(self) -> None:
        """Begin to read the first bytes, once the work that is enqueued is done."""
        self._read = self._engine.read(self._whole, self._head, wait=False)

    def wait(self) -> None:
        """Await that read. The engine need not be held."""
        if self._read:
            self._read.wait()

    def count(self, region: int) -> tuple[int, int]:
        """A count's length and need."""
        if self._starts[region] + _COUNT.size <= len(self._head):
            return _COUNT.unpack_from(self._head.data, self._starts[region])
        return _COUNT.unpack(self.rows(region, (2,), np.dtype(np.uint32)).data)

    def rows(self, region: int, shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
        """A new array with the beginning of a region."""
        rows = np.empty(shape, dtype)
        if self._starts[region] + rows.nbytes <= len(self._head):
            rows[...] = np.ndarray(shape, dtype, self._head, self._starts[region])
        elif rows.nbytes:
            self._engine.read(self._regions[region], rows)
        return rows

    def copy(self, region: int, destination: Buffer, nbytes: int) -> None:
        """Enqueue a copy of the beginning of a region."""
        self._engine.copy(self._whole, destination, nbytes, self._starts[region])
