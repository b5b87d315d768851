"""Copying host memory on several threads: one core takes four times as long as a GPU's upload."""

import functools
import threading
from queue import SimpleQueue

import numpy as np

from clvision.runtime.drivers import usable_cores

_SHARE = 600_000  # bytes that are worth waking a thread for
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
    queues: list[SimpleQueue[_Job]] = [SimpleQueue() for _ in range(min(3, usable_cores() // 4))]
    for jobs in queues:
        threading.Thread(target=_serve, args=(jobs,), name="clvision-copy", daemon=True).start()
    return queues


def copy(destination: np.ndarray, source: np.ndarray) -> None:
    """Copy between arrays of one shape and dtype."""
    helpers = _helpers()[: max(source.nbytes // _SHARE - 1, 0)]
    rows = len(source) // (len(helpers) + 2)  # this thread starts first, so it takes more
    done: SimpleQueue[None] = SimpleQueue()
    for at, jobs in enumerate(helpers):
        part = slice(at * rows, (at + 1) * rows)
        jobs.put((destination[part], source[part], done))
    np.copyto(destination[len(helpers) * rows :], source[len(helpers) * rows :])
    for _ in helpers:
        done.get()
