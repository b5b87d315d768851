"""How NumPy arrays reach a run's kernels and come back: shared on a CPU, staged on a GPU."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from clvision.runtime.opencl.drivers import cl, stages_uploads
from clvision.runtime.opencl.embedded import poll_briefly
from clvision.runtime.opencl.engine import MAILBOX_BYTES, Engine, is_pinned, raw
from clvision.runtime.opencl.landing import Landing
from clvision.runtime.opencl.pinned import block_size, pinned_bytes

_Host = list[tuple[int, np.ndarray]]  # arrays with their places among a run's values
Work = Callable[[list[cl.Buffer]], cl.Event | None]  # may give its last event

_LENT = cl.mem_flags.USE_HOST_PTR | cl.mem_flags.READ_ONLY
_LENT_FOR_WRITING = cl.mem_flags.USE_HOST_PTR | cl.mem_flags.READ_WRITE
_WORTH_SHARING = 4 << 20  # bytes of an upload
_MAX_SHARE = 32 << 20


def begin_upload(engine: Engine, buffer: cl.Buffer, values: np.ndarray) -> list[cl.Event]:
    """`Engine.write`, with this thread staging half of a large array while the driver does.

    Waking further threads costs more than they save.
    """
    if values.nbytes < _WORTH_SHARING or not stages_uploads(engine.device) or is_pinned(values):
        return [engine.write(buffer, values)]
    content = values.reshape(-1).view(np.uint8)
    staged = pinned_bytes(engine, min(content.size // 2, _MAX_SHARE))
    middle = content.size - staged.size
    first = engine.write(buffer, content[:middle])
    staged[:] = content[middle:]
    return [first, engine.write(buffer, staged, to=middle)]


def with_buffers(
    engine: Engine, values: Sequence[np.ndarray | cl.Buffer], first_output: int, work: Work
) -> None:
    """Call `work`, which enqueues kernels, with a buffer for each value, and wait for the results.

    Arrays are contiguous. Those from `first_output` on receive what the kernels write.
    """
    (_staged if engine.target.gpu else _lent)(engine, values, first_output, work)


def _staged(engine: Engine, values: Sequence[Any], first_output: int, work: Work) -> None:
    buffers = list(values)
    inputs: _Host = []
    results: _Host = []
    for at, value in enumerate(values):
        if isinstance(value, np.ndarray) and value.nbytes:
            (inputs if at < first_output else results).append((at, raw(value)))
        elif isinstance(value, np.ndarray):
            buffers[at] = engine.allocate(0)
    staged = engine.staging.take([value.nbytes for _, value in inputs + results])
    for (at, _), buffer in zip(inputs + results, staged, strict=True):
        buffers[at] = buffer
    transfers: list[cl.Event] = []  # dropping an event would wait, holding the interpreter's lock
    try:
        for at, value in inputs:
            transfers += begin_upload(engine, buffers[at], value)
        work(buffers)
        if len(results) == 1 and results[0][1].nbytes <= MAILBOX_BYTES:
            ((at, result),) = results
            arrived = np.ndarray(result.shape, result.dtype, engine.mailbox)
            engine.read(buffers[at], arrived)
            result[...] = arrived
        else:
            transfers += [engine.read(buffers[at], result, wait=False) for at, result in results]
    finally:
        engine.finish()


def _lent(engine: Engine, values: Sequence[Any], first_output: int, work: Work) -> None:
    buffers = list(values)
    lent: dict[int, cl.Buffer] = {}  # an input that is also a result shares its buffer
    for at in range(len(values) - 1, -1, -1):
        value = values[at]
        if not isinstance(value, np.ndarray):
            continue
        if buffer := lent.get(id(value)):
            buffers[at] = buffer
        elif value.size:
            flags = _LENT if at < first_output else _LENT_FOR_WRITING
            buffers[at] = lent[id(value)] = cl.Buffer(engine.context, flags, 0, raw(value))
        else:
            buffers[at] = engine.allocate(0)
    transfers: list[cl.Event] = []
    try:
        last = work(buffers)
        if not engine.writes_through:
            for buffer, result in zip(buffers[first_output:], values[first_output:], strict=True):
                if isinstance(result, np.ndarray) and result.size:
                    transfers.append(engine.read(buffer, result, wait=False))
        elif last:
            poll_briefly(last)
    finally:
        engine.finish()


class Lane:
    """A buffer and a queue of its own, so that one input goes up while others are in use."""

    buffer: cl.Buffer

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.size = -1
        self._sent: cl.Event | None = None
        with engine:
            self._queue = cl.CommandQueue(engine.context, engine.device)
            self.landing = Landing(engine)

    def fit(self, nbytes: int) -> None:
        """Grow if need be."""
        if self.size < nbytes:
            with self._engine as engine:
                size = nbytes if engine.exact else min(block_size(nbytes), engine.target.max_buffer)
                self.buffer, self.size = engine.allocate(max(size, nbytes)), size
                vars(self).pop("pinned", None)

    @functools.cached_property
    def pinned(self) -> np.ndarray:
        """As many bytes on the host, for an input that is not in pinned memory yet."""
        return pinned_bytes(self._engine, self.size)

    def send(self, values: np.ndarray) -> None:
        """Begin the upload of a contiguous array, which is quickest from pinned memory."""
        with self._engine:
            self._sent = cl.enqueue_copy(self._queue, self.buffer, values, is_blocking=False)
            self._queue.flush()

    def wait(self) -> None:
        """Await the upload, if one has begun."""
        if self._sent:
            self._sent.wait()
            self._sent = None  # which lets go of the array
