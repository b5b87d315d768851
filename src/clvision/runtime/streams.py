"""Runs of plans that overlap: one frame is uploaded while those before it are processed."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from clvision.runtime.arrays import Array, contiguous, wrap
from clvision.runtime.drivers import cl
from clvision.runtime.engine import Engine
from clvision.runtime.memory import Scratch
from clvision.runtime.replay import Replay, Value


class Lane:
    """The memory for one run in flight, of a plan with one input and one result.

    Load, launch, then collect. The result arrives in pinned memory. The input goes through the
    driver's own pinned memory, on the driver's thread: copying it there from Python is slower.
    """

    input: Array

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._inputs = Scratch(engine.allocate, exact=False)
        self._results = Scratch(engine.allocate, exact=False)
        self._host = np.empty(0, np.uint8)
        with engine:
            self._uploads = cl.CommandQueue(engine.context, engine.device)

    @contextmanager
    def loading(self, value: Value) -> Iterator[None]:
        """Copy an array to `input` while the block runs. The caller may then reuse it."""
        with self._engine as engine:
            (buffer,) = self._inputs.take([value.nbytes])
            self.input = wrap(engine, buffer, value.shape, value.dtype)
            if isinstance(value, Array):
                cl.enqueue_copy(engine.queue, buffer, value._buffer, byte_count=value.nbytes)
                sent = None
            else:
                sent = cl.enqueue_copy(self._uploads, buffer, contiguous(value), is_blocking=False)
                self._uploads.flush()
        try:
            yield
        finally:
            if sent:
                sent.wait()

    def launch(self, replay: Replay) -> None:
        """Begin the run."""
        (spec,) = replay.outputs
        with self._engine as engine:
            if self._host.size < spec.nbytes:
                self._host = engine.pinned(spec.nbytes)
            (buffer,) = self._results.take([spec.nbytes])
            self._result = np.ndarray(spec.shape, spec.dtype, self._host)
            replay.schedule.enqueue([self.input._buffer, buffer])
            self._read = cl.enqueue_copy(engine.queue, self._result, buffer, is_blocking=False)
            engine.queue.flush()

    def collect(self) -> np.ndarray:
        """Await the result, which lasts until the lane's next launch."""
        self._read.wait()
        return self._result
