"""Copying host memory on several threads: one core takes four times as long as a GPU's upload."""

import functools
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue

import numpy as np

from clvision.runtime.opencl.cores import usable_cores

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


@contextmanager
def copying(destination: np.ndarray, source: np.ndarray) -> Iterator[None]:
    """Copy between arrays of one shape and dtype, while the block runs if there are cores to spare.

    This thread takes no share then, which also keeps the interpreter in its core's cache.
    """
    helpers = _helpers()[: source.nbytes // _SHARE]
    done: SimpleQueue[None] = SimpleQueue()
    for at, jobs in enumerate(helpers):
        part = slice(at * len(source) // len(helpers), (at + 1) * len(source) // len(helpers))
        jobs.put((destination[part], source[part], done))
    try:
        yield
        if not helpers:
            np.copyto(destination, source)
    finally:
        for _ in helpers:
            done.get()
