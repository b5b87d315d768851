"""Calls that overlap on a GPU: one input is uploaded while those before it are processed."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from clvision.runtime.arrays import Array, array_buffer, wrap
from clvision.runtime.opencl.copying import copied
from clvision.runtime.opencl.engine import Engine
from clvision.runtime.opencl.transfers import Lane
from clvision.runtime.replay import Call

_AHEAD = 3  # calls taken beyond the one that is given: one on its way up, two with the device


class _Flight:
    """One call's way through a lane: load, launch, collect."""

    def __init__(self, call: Call, spare: list[Lane]) -> None:
        self._call, self._engine, self._spare = call, call.replay.engine, spare
        self._lane = spare.pop() if spare else Lane(self._engine)

    def load(self, meanwhile: Callable[[], object]) -> None:
        """Copy the input, so that the caller may reuse it, and send it on."""
        (value,) = self._call.inputs
        pinned = self._lane.fit(value.shape, value.dtype, value.nbytes)
        self._input = wrap(self._engine, self._lane.buffer, value.shape, value.dtype)
        self._to_host = not isinstance(value, Array)
        if isinstance(value, Array):
            with self._engine as engine:
                engine.copy(array_buffer(value), self._lane.buffer, value.nbytes)
            meanwhile()
        else:
            deque(copied(pinned, value, meanwhile), maxlen=0)
            self._lane.send(pinned)

    def launch(self) -> None:
        """Begin the run, once the input has arrived."""
        lane, call = self._lane, self._call
        with self._engine:
            lane.wait()
            self._run = call.replay.start([lane.buffer], call.values, lane.mailbox, self._to_host)

    def collect(self) -> Any:
        """Await the result."""
        replay, values = self._call.replay, self._call.values
        self._run.needs()
        with self._engine:
            outputs = replay.completed(self._run, [self._input], values)
        self._spare.append(self._lane)
        return replay.results.assembled(outputs)


def stream(jobs: Iterable[Call | Callable[[], Any]]) -> Iterator[Any]:
    """The result of each job in turn. A job's input may change as soon as the next is taken.

    Calls of one input on a GPU overlap. Any other job runs when it is taken: a CPU has nothing to
    upload, and is busy with one call.
    """
    spare: dict[Engine, list[Lane]] = defaultdict(list)
    flights: deque[_Flight] = deque()

    done: list[Any] = []

    def advance() -> None:
        if flights:
            flights[-1].launch()
        if len(flights) == _AHEAD:
            done.append(flights.popleft().collect())

    def landed() -> Iterator[Any]:
        if flights:
            flights[-1].launch()
        while flights:
            yield flights.popleft().collect()

    remaining = iter(jobs)
    while True:
        try:
            job = next(remaining, None)
        except Exception:  # the jobs before a bad one keep their results
            yield from landed()
            raise
        if not (isinstance(job, Call) and job.replay.engine.target.gpu and len(job.inputs) == 1):
            yield from landed()
            if job is None:
                return
            yield job()
            continue
        flight = _Flight(job, spare[job.replay.engine])
        flight.load(advance)
        flights.append(flight)
        while done:
            yield done.pop()
