"""Device memory that is used again, since allocating costs more than most kernels.

Both pools rely on the queue running in order: a buffer may be handed out again as soon as the last
launch that uses it has been enqueued.
"""

from collections import deque
from collections.abc import Callable, Sequence

from clvision.runtime.opencl.drivers import cl

Allocate = Callable[[int], cl.Buffer]

_PATIENCE = 64  # runs for which a much too large scratch buffer is kept
_SMALL = 32 << 20  # scratch of up to this size is always kept


class Scratch:
    """Buffers that all plans share. A plan's largest need gets the first, and so on."""

    def __init__(self, allocate: Allocate, *, exact: bool) -> None:
        self._allocate = allocate
        self._exact = exact
        self._buffers: dict[int, tuple[int, cl.Buffer]] = {}
        self._held = 0
        self._underused = 0

    def take(self, sizes: Sequence[int]) -> list[cl.Buffer]:
        """Buffers of at least these sizes, valid until the next call."""
        if self._exact:
            return [self._allocate(size) for size in sizes]
        if self._held > _SMALL:
            self._underused = self._underused + 1 if 8 * sum(sizes) < self._held else 0
            if self._underused > _PATIENCE:
                self.clear()
        for rank, size in enumerate(sizes):
            if rank not in self._buffers or self._buffers[rank][0] < size:
                self._held -= self._buffers.pop(rank, (0, None))[0]
                self._buffers[rank] = size, self._allocate(size)
                self._held += size
        return [self._buffers[rank][1] for rank in range(len(sizes))]

    def clear(self) -> None:
        """Give the memory back."""
        self._buffers.clear()
        self._held = self._underused = 0


class Recycler:
    """The buffers of arrays that were dropped, kept for new arrays of the same size."""

    def __init__(self, allocate: Allocate, limit: int) -> None:
        self._allocate = allocate
        self._limit = limit
        self._spare: list[tuple[int, cl.Buffer]] = []
        # A finaliser may run at any moment and on any thread, so it only appends here.
        self._dropped: deque[tuple[int, cl.Buffer]] = deque(maxlen=16)

    def take(self, size: int) -> cl.Buffer:
        """A buffer of exactly this size."""
        while self._dropped:
            dropped = self._dropped.popleft()
            if dropped[0] == size:
                return dropped[1]
            self._spare.append(dropped)
        for index in range(len(self._spare) - 1, -1, -1):
            if self._spare[index][0] == size:
                return self._spare.pop(index)[1]
        del self._spare[:-32]
        while sum(held for held, _ in self._spare) > self._limit:
            del self._spare[0]
        return self._allocate(size)

    def give(self, size: int, buffer: cl.Buffer) -> None:
        """Take a buffer back."""
        if size + sum([held for held, _ in tuple(self._dropped)]) <= self._limit:
            self._dropped.append((size, buffer))

    def clear(self) -> None:
        """Give the memory back."""
        self._dropped.clear()
        self._spare.clear()
