"""Runs of plans that overlap: one frame is uploaded while the one before is processed."""

from collections.abc import Callable
from typing import Any

import numpy as np

from clvision.runtime.arrays import Array
from clvision.runtime.copying import copy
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
    """The memory for one run in flight, of a plan with one input. Use several lanes in turn."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._mirrors: dict[int, _Mirror] = {}
        self._transfers: list[cl.Event] = []
        with engine:
            self._uploads = cl.CommandQueue(engine.context, engine.device)

    def _mirror(self, at: int, nbytes: int) -> _Mirror:
        if at not in self._mirrors or self._mirrors[at].host.size < nbytes:
            self._mirrors[at] = _Mirror(self._engine, nbytes)
        return self._mirrors[at]

    def start(self, replay: Replay, value: Value) -> tuple[Value, Callable[[], Any]]:
        """Begin a run. Gives the input as the run sees it, and a function that awaits the result.

        A NumPy input is copied at once, so the caller may reuse it. The copy lasts until the lane's
        next run.
        """
        self.wait()
        with self._engine as engine:
            if isinstance(value, Array):
                buffers = [value._buffer]
            else:
                mirror = self._mirror(0, value.nbytes)
                held = mirror.host[: value.nbytes].view(value.dtype).reshape(value.shape)
                copy(held, value)
                value, buffers = held, [mirror.buffer]
                sent = cl.enqueue_copy(self._uploads, mirror.buffer, held, is_blocking=False)
                self._uploads.flush()
                cl.enqueue_barrier(engine.queue, wait_for=[sent])
                self._transfers.append(sent)
            mirrors = [self._mirror(at, spec.nbytes) for at, spec in enumerate(replay.outputs, 1)]
            replay.schedule.enqueue(buffers + [mirror.buffer for mirror in mirrors])
            outputs = []
            for mirror, spec in zip(mirrors, replay.outputs, strict=True):
                host = mirror.host[: spec.nbytes].view(spec.dtype).reshape(spec.shape)
                read = cl.enqueue_copy(engine.queue, host, mirror.buffer, is_blocking=False)
                self._transfers.append(read)
                outputs.append(host)
            engine.queue.flush()

        def result() -> Any:
            self.wait()
            return replay.assemble([host.copy() for host in outputs], on_device=False)

        return value, result

    def wait(self) -> None:
        """Wait for the run in flight, if any."""
        while self._transfers:
            self._transfers.pop().wait()
