"""Running decoders on threads, a bounded way ahead of the one who takes their results in order."""

import functools
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from typing import Generic, TypeVar

from clvision.runtime.opencl.drivers import usable_cores

T = TypeVar("T")
Admit = Callable[[int], None]

MAX_THREADS = 16
MAX_PIXELS_AHEAD = 100_000_000
_PATIENCE = 2.0  # seconds


class _Line(Generic[T]):
    """Jobs are numbered as threads take them. The one whose turn it is never has to wait."""

    def __init__(self, jobs: Iterator[Callable[[Admit], T]], depth: int) -> None:
        self._jobs, self._depth = jobs, depth
        self._taking, self._changed = threading.Lock(), threading.Condition()
        self._taken = self._turn = 0
        self._pixels: dict[int, int] = {}
        self._done: dict[int, tuple[T] | BaseException] = {}
        self._closed = False

    def _admit(self, number: int, pixels: int) -> None:
        def has_room() -> bool:
            fits = sum(self._pixels.values()) + pixels <= MAX_PIXELS_AHEAD
            return number == self._turn or (fits and number < self._turn + self._depth)

        with self._changed:
            self._changed.wait_for(lambda: self._closed or has_room())
            if self._closed:
                raise CancelledError
            self._pixels[number] = pixels

    def _run_one(self) -> bool:
        outcome: tuple[T] | BaseException
        try:
            with self._taking:
                number, self._taken = self._taken, self._taken + 1
                self._admit(number, 0)
                job = next(self._jobs)
            outcome = (job(functools.partial(self._admit, number)),)
        except BaseException as error:  # the StopIteration at the end too
            outcome = error
        with self._changed:
            self._done[number] = outcome
            self._changed.notify_all()
        return isinstance(outcome, tuple)

    def work(self) -> None:
        while self._run_one():
            pass

    def results(self) -> Iterator[T]:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._turn in self._done)
                outcome = self._done.pop(self._turn)
            if isinstance(outcome, StopIteration):
                return
            if isinstance(outcome, BaseException):
                raise outcome
            yield outcome[0]
            with self._changed:
                self._pixels.pop(self._turn)
                self._turn += 1
                self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()


def run_ahead(jobs: Iterator[Callable[[Admit], T]]) -> Generator[T, None, None]:
    """Yield the result of each job, in order.

    A job calls its argument with the number of pixels that it is about to make, and is held there
    while too many are waiting. `jobs` itself is advanced on the threads, by one at a time. None of
    this may use a device, since the choice of one belongs to the caller's thread.
    """
    count = min(usable_cores(), MAX_THREADS)
    line = _Line(jobs, depth=2 * count)
    # Daemons, or a program that leaves this generator unfinished could never exit.
    threads = [threading.Thread(target=line.work, daemon=True) for _ in range(count)]
    for thread in threads:
        thread.start()
    try:
        yield from line.results()
    finally:
        if not sys.is_finalizing():
            line.close()
            for thread in threads:
                thread.join(_PATIENCE / count)  # one may be stuck on a stalled mount
