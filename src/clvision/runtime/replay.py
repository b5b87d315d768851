"""Running a recorded function on real arrays."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from clvision.runtime import trees
from clvision.runtime.arrays import Array, Spec, Value, array_buffer, blank, contiguous
from clvision.runtime.destinations import destinations
from clvision.runtime.keys import frozen
from clvision.runtime.opencl import kernel_cache
from clvision.runtime.opencl.engine import Buffer, Engine
from clvision.runtime.opencl.profiling import Timing, timings
from clvision.runtime.opencl.schedule import Schedule
from clvision.runtime.opencl.transfers import with_buffers
from clvision.runtime.recording import Recording, Tensor, recorded
from clvision.runtime.results import Place, Results
from clvision.runtime.runs import Run
from clvision.runtime.varying import Known, Varying, evaluated

Body = Callable[..., Any]  # takes a Tensor for each input


class _Form(NamedTuple):
    shape: tuple[int, ...]
    dtype: np.dtype
    nbytes: int


def _memory(values: Sequence[Value]) -> list[Any]:
    return [array_buffer(v) if isinstance(v, Array) else contiguous(v) for v in values]


class Replay:
    """A function of arrays, recorded once for one engine.

    Each run gives an array for each of `inputs`, and a value for each of `variables`.
    """

    def __init__(
        self,
        engine: Engine,
        body: Body,
        inputs: Sequence[Spec | Tensor],
        variables: Sequence[Varying[Any]] = (),
        *,
        in_place: bool = False,
    ) -> None:
        self.engine, self.inputs = engine, inputs
        self._variables, self._in_place = variables, in_place
        recording = Recording(engine.target)
        tensors = [Tensor(spec.shape, spec.dtype) for spec in inputs]
        with recorded(recording):
            result = body(*tensors)
        self.results = Results(result, recording, tensors)
        self._capacities = list(dict.fromkeys(self.results.capacities.values()))
        self._bound_to: object = None
        with engine:
            external = [tensor.slot for tensor in (*tensors, *self.results.outputs)]
            self.schedule = Schedule(engine, recording.steps, external)
            if not variables:
                self._bind(())

    def _bind(self, values: Sequence[Any]) -> None:
        """Give the schedule the variables' values and the capacities, unless it has them."""
        key = [*map(frozen, values), *[capacity.rows for capacity in self._capacities]]
        if key == self._bound_to:
            return
        self._bound_to = None
        known: Known = dict(zip(self._variables, values, strict=True))
        known.update((capacity.variable, capacity.rows) for capacity in self._capacities)
        self.schedule.bind(known)
        self._forms = [
            _Form(
                tuple([evaluated(side, known) for side in tensor.shape]),
                tensor.dtype,
                evaluated(tensor.slot.nbytes, known),
            )
            for tensor in self.results.outputs
        ]
        self._known, self._bound_to = known, key

    def __call__(self, inputs: Sequence[Value], out: Any = None, values: Sequence[Any] = ()) -> Any:
        """Run it. The results are on the device if any input is."""
        on_device = Array in map(type, inputs)
        if self.results.lists:
            with self.engine:
                outputs = self.completed(self.attempt(inputs, values, on_device), inputs, values)
            return self.results.assembled(outputs) if out is None else self._copied(outputs, out)
        with self.engine as engine:
            if values:
                self._bind(values)
            if out is not None:
                pattern = self.results.pattern
                outputs = destinations(out, pattern, self._forms, inputs, engine, self._in_place)
            elif on_device:
                outputs = [blank(engine, *form) for form in self._forms]
            else:
                outputs = [np.empty(shape, dtype) for shape, dtype, _ in self._forms]
            memory = _memory([*inputs, *outputs])
            if on_device and all(isinstance(value, Array) for value in inputs):
                self.schedule.enqueue(memory)
                engine.queue.flush()
            else:
                with_buffers(engine, memory, len(inputs), self.schedule.enqueue)
                kernel_cache.archive_fresh()
        return self.results.assembled(outputs) if out is None else out

    def start(
        self, buffers: Sequence[Buffer], values: Sequence[Any], mailbox: np.ndarray, to_host: bool
    ) -> Run:
        """Enqueue a run on inputs that are on the device. Call it inside `with engine:`."""
        self._bind(values)
        outputs = [blank(self.engine, *form) for form in self._forms]
        self.schedule.enqueue([*buffers, *map(array_buffer, outputs)])
        return Run(self.engine, self.results, outputs, self._known, mailbox, to_host)

    def attempt(self, inputs: Sequence[Value], values: Sequence[Any], on_device: bool) -> Run:
        """Run once, with the present capacities. Use the result inside the same `with engine:`."""
        start = functools.partial(
            self.start, values=values, mailbox=self.engine.mailbox, to_host=not on_device
        )
        run: Run = with_buffers(self.engine, _memory(inputs), len(inputs), start)
        kernel_cache.archive_fresh()
        return run

    def completed(self, run: Run, inputs: Sequence[Value], values: Sequence[Any]) -> list[Value]:
        """The outputs of a run, which is repeated for as long as a list overflows."""
        while True:
            needs = run.needs()
            for capacity in self._capacities:
                needed = max(
                    n for at, n in needs.items() if self.results.capacities[at] is capacity
                )
                capacity.require(needed, run.known)
                capacity.expect(needed)
            if not run.overflowed(needs):
                return run.outputs()
            run = self.attempt(inputs, values, run.on_device)

    def _copied(self, outputs: Sequence[Value], out: Any) -> Any:
        """`out`, filled with results whose lengths are known only now."""
        if self.results.finished:
            raise TypeError("out cannot be given, since this result is made on the host")
        pattern = self.results.pattern
        results = [outputs[place.at] for place in trees.matched(pattern, pattern, Place) or ()]
        given = destinations(out, pattern, results, results, self.engine, False)
        with self.engine as engine:
            for result, destination in zip(results, given, strict=True):
                if isinstance(result, Array) and isinstance(destination, Array):
                    engine.copy(array_buffer(result), array_buffer(destination), result.nbytes)
                elif isinstance(destination, np.ndarray):
                    destination[...] = result
        return out

    def profile(
        self, inputs: Sequence[Value], values: Sequence[Any] = (), samples: int = 5
    ) -> list[Timing]:
        """The median time of each step on the device, without transfers."""
        with self.engine as engine:
            if self.results.lists:
                self(inputs, None, values)  # which finds the capacities
            self._bind(values)
            buffers = [
                engine.upload(m) if isinstance(m, np.ndarray) else m for m in _memory(inputs)
            ]
            buffers += [engine.allocate(form.nbytes) for form in self._forms]
            return timings(engine, self.schedule, buffers, samples)


@dataclass(slots=True)
class Call:
    """A replay with the arguments of one run."""

    replay: Replay
    inputs: Sequence[Value]
    values: Sequence[Any]

    def __call__(self) -> Any:
        """Run it."""
        return self.replay(self.inputs, None, self.values)
