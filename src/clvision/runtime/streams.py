"""Runs of plans that overlap: one frame is uploaded while those before it are processed."""

import numpy as np

from clvision.runtime.arrays import Array, contiguous, wrap
from clvision.runtime.drivers import cl
from clvision.runtime.engine import Engine
from clvision.runtime.memory import Scratch
from clvision.runtime.replay import Replay, Value


class Lane:
    """The memory for one run in flight, of a plan with one input and one result.

    The result arrives in pinned memory. The input goes through the driver's own pinned memory,
    which is faster than copying it to ours from Python, even on several threads.
    """

    input: Array

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._buffers = Scratch(engine.allocate, exact=False)
        self._host = np.empty(0, np.uint8)
        with engine:
            self._uploads = cl.CommandQueue(engine.context, engine.device)

    def start(self, replay: Replay, value: Value) -> None:
        """Copy an array to `input`, beside the kernels of other lanes, and begin a run on it."""
        (spec,) = replay.outputs
        with self._engine as engine:
            source, result = self._buffers.take([value.nbytes, spec.nbytes])
            self.input = wrap(engine, source, value.shape, value.dtype)
            if isinstance(value, Array):
                cl.enqueue_copy(engine.queue, source, value._buffer, byte_count=value.nbytes)
            else:
                engine.write(self._uploads, source, contiguous(value)).wait()
            replay.schedule.enqueue([source, result])
            if self._host.size < spec.nbytes:
                self._host = engine.pinned(spec.nbytes)
            self._result = np.ndarray(spec.shape, spec.dtype, self._host)
            self._read = cl.enqueue_copy(engine.queue, self._result, result, is_blocking=False)
            engine.queue.flush()

    def collect(self) -> np.ndarray:
        """Await the result, which lasts until the lane's next start."""
        self._read.wait()
        return self._result
