"""Runs of plans that overlap: one frame is uploaded while those before it are processed."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from clvision.runtime.arrays import Array, Shaped, wrap
from clvision.runtime.copying import copying
from clvision.runtime.opencl.drivers import cl
from clvision.runtime.opencl.engine import Engine
from clvision.runtime.replay import Replay, Value


class _Mirror:
    """A device buffer and pinned host memory of the same size, which grow as needed."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._bytes = np.empty(0, np.uint8)

    def fit(self, like: Shaped | np.ndarray) -> np.ndarray:
        """The host's side, as an array of this shape and dtype."""
        if self._bytes.size < like.nbytes:
            with self._engine as engine:
                self.buffer, self._bytes = engine.allocate(like.nbytes), engine.pinned(like.nbytes)
        return np.ndarray(like.shape, like.dtype, self._bytes)


class Lane:
    """The memory for one run of a plan with one input and one result: load, launch, collect."""

    input: Array
    _sent: cl.Event | None

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._up, self._down = _Mirror(engine), _Mirror(engine)
        with engine:
            self._uploads = cl.CommandQueue(engine.context, engine.device)

    @contextmanager
    def loading(self, value: Value) -> Iterator[None]:
        """Copy an array while the block runs, so that the caller may reuse it, and send it on."""
        pinned = self._up.fit(value)
        buffer, self._sent = self._up.buffer, None
        self.input = wrap(self._engine, buffer, value.shape, value.dtype)
        if isinstance(value, Array):
            with self._engine as engine:
                cl.enqueue_copy(engine.queue, buffer, value._buffer, byte_count=value.nbytes)
            yield
            return
        with copying(pinned, value):
            yield
        with self._engine:
            self._sent = cl.enqueue_copy(self._uploads, buffer, pinned, is_blocking=False)
            self._uploads.flush()

    def launch(self, replay: Replay) -> None:
        """Begin the run, once the input has arrived."""
        self._result = self._down.fit(*replay.outputs)
        with self._engine as engine:
            if self._sent:
                self._sent.wait()
            replay.schedule.enqueue([self._up.buffer, self._down.buffer])
            queue, buffer = engine.queue, self._down.buffer
            self._read = cl.enqueue_copy(queue, self._result, buffer, is_blocking=False)
            queue.flush()

    def collect(self) -> np.ndarray:
        """Await the result, which lasts until the lane's next launch."""
        self._read.wait()
        return self._result
