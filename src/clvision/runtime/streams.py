"""Runs of plans that overlap: one frame is uploaded while the one before is processed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from clvision.runtime.arrays import Array, Shaped, wrap
from clvision.runtime.copying import copying
from clvision.runtime.drivers import cl
from clvision.runtime.engine import Engine
from clvision.runtime.replay import Replay, Value


class _Mirror:
    """A device buffer and host memory of the same size, pinned so that transfers need no CPU."""

    def __init__(self, engine: Engine, nbytes: int) -> None:
        self.buffer = engine.allocate(nbytes)
        pinned = cl.Buffer(engine.context, cl.mem_flags.ALLOC_HOST_PTR, max(nbytes, 1))
        both: Any = cl.map_flags.READ | cl.map_flags.WRITE
        mapped = cl.enqueue_map_buffer(
            engine.queue, pinned, both, 0, (pinned.size,), np.dtype("u1")
        )
        self.host: np.ndarray = mapped[0]


class Lane:
    """The memory for one run in flight, of a plan with one input: load, launch, then collect."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._mirrors: dict[int, _Mirror] = {}
        self._transfers: list[cl.Event] = []
        self._views: tuple[Replay, list[cl.Buffer], list[np.ndarray]] | None = None
        with engine:
            self._uploads = cl.CommandQueue(engine.context, engine.device)

    def _view(self, at: int, like: Shaped | np.ndarray) -> tuple[cl.Buffer, np.ndarray]:
        if at not in self._mirrors or self._mirrors[at].host.size < like.nbytes:
            with self.engine as engine:
                self._mirrors[at] = _Mirror(engine, like.nbytes)
        mirror = self._mirrors[at]
        return mirror.buffer, np.ndarray(like.shape, like.dtype, mirror.host)

    @contextmanager
    def loading(self, value: Value) -> Iterator[None]:
        """Copy the input while the block runs, and then begin to upload it.

        `input` is the copy, so the caller may reuse its array.
        """
        self._wait()
        if isinstance(value, Array):
            self.input: Value = _duplicate(value)
            self._buffer = self.input._buffer
            yield
            return
        self._buffer, held = self._view(0, value)
        self.input = held
        with copying(held, value):
            yield
        with self.engine:
            self._transfers.append(
                cl.enqueue_copy(self._uploads, self._buffer, held, is_blocking=False)
            )
            self._uploads.flush()

    def launch(self, replay: Replay) -> None:
        """Begin the run. The host awaits the upload, since a wait across queues is slower."""
        self._wait()
        if self._views is None or self._views[0] is not replay:
            views = [self._view(at, spec) for at, spec in enumerate(replay.outputs, 1)]
            self._views = replay, [buffer for buffer, _ in views], [host for _, host in views]
        _, buffers, hosts = self._views
        with self.engine as engine:
            replay.schedule.enqueue([self._buffer, *buffers])
            for buffer, host in zip(buffers, hosts, strict=True):
                self._transfers.append(
                    cl.enqueue_copy(engine.queue, host, buffer, is_blocking=False)
                )
            engine.queue.flush()

    def collect(self) -> list[np.ndarray]:
        """Await the plan's arrays, which last until the lane's next run."""
        self._wait()
        return self._views[2] if self._views else []

    def _wait(self) -> None:
        while self._transfers:
            self._transfers.pop().wait()


def _duplicate(array: Array) -> Array:
    """A copy of a device array."""
    with array._engine as engine:
        buffer = engine.recycler.take(array.nbytes)
        cl.enqueue_copy(engine.queue, buffer, array._buffer, byte_count=array.nbytes)
    return wrap(engine, buffer, array.shape, array.dtype, array.nbytes)
