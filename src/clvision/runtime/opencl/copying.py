"""Copying host memory on several threads: one core takes four times as long as a GPU's upload."""

import functools
import threading
from collections.abc import Callable, Iterator
from itertools import pairwise
from queue import SimpleQueue

import numpy as np

from clvision.runtime.opencl.drivers import usable_cores

_SHARE = 400_000  # bytes that are worth waking a thread for
_PIECE = 3 << 20  # bytes after which an upload can begin, while the copy goes on
_Job = tuple[np.ndarray, np.ndarray, SimpleQueue[None]]


def _serve(jobs: SimpleQueue[_Job]) -> None:
    while True:
        destination, source, done = jobs.get()
        try:
            np.copyto(destination, source)
        finally:
            del destination, source
            done.put(None)


@functools.cache
def _helpers() -> list[SimpleQueue[_Job]]:
    """Bare queues, because a thread pool's futures cost as much as the copy saves."""
    queues: list[SimpleQueue[_Job]] = [
        SimpleQueue() for _ in range(min(7, usable_cores() // 2 - 1))
    ]
    for jobs in queues:
        threading.Thread(target=_serve, args=(jobs,), name="clvision-copy", daemon=True).start()
    return queues


def copied(
    destination: np.ndarray, source: np.ndarray, meanwhile: Callable[[], object]
) -> Iterator[slice]:
    """Copy between arrays of one shape and dtype, and yield each piece's rows once it is done.

    If there are cores to spare, they copy while `meanwhile` runs. This thread takes no share then,
    which also keeps the interpreter in its core's cache.
    """
    helpers = _helpers()[: source.nbytes // _SHARE]
    if len(helpers) < 2:
        np.copyto(destination, source)
        yield slice(0, len(source))
        meanwhile()
        return
    pieces = max(round(source.nbytes / _PIECE), 1)
    cuts = [at * len(source) // (pieces * len(helpers)) for at in range(pieces * len(helpers) + 1)]
    done: list[SimpleQueue[None]] = [SimpleQueue() for _ in range(pieces)]
    awaited = []
    try:
        for at, (start, stop) in enumerate(pairwise(cuts)):
            piece, helper = divmod(at, len(helpers))
            helpers[helper].put((destination[start:stop], source[start:stop], done[piece]))
            awaited.append(done[piece])
        meanwhile()
        for piece in range(pieces):
            for _ in helpers:
                awaited.pop(0).get()
            yield slice(cuts[piece * len(helpers)], cuts[(piece + 1) * len(helpers)])
    finally:
        for queue in awaited:
            queue.get()
