"""Running a recorded function on real arrays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from clvision.runtime import trees
from clvision.runtime.arrays import Array, Spec, Value, array_buffer, blank, contiguous
from clvision.runtime.destinations import destinations
from clvision.runtime.keys import frozen
from clvision.runtime.lists import Capacity
from clvision.runtime.opencl import kernel_cache
from clvision.runtime.opencl.engine import Buffer, Engine
from clvision.runtime.opencl.profiling import Timing, timings
from clvision.runtime.opencl.schedule import Schedule
from clvision.runtime.opencl.transfers import with_buffers
from clvision.runtime.recording import Recording, Tensor, recorded
from clvision.runtime.results import Place, Results
from clvision.runtime.runs import Run
from clvision.runtime.varying import Formulas, Varying, picker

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
        self._in_place = in_place
        recording = Recording(engine.target)
        tensors = [Tensor(spec.shape, spec.dtype) for spec in inputs]
        with recorded(recording):
            result = body(*tensors)
        self.results = Results(result, recording, tensors)
        self._capacities: list[Capacity] = recording.capacities
        self._bound_to: object = None
        formulas = Formulas([*variables, *(capacity.variable for capacity in self._capacities)])
        self._formulas = formulas
        self._excess = {capacity: formulas.place(capacity.excess) for capacity in self._capacities}
        self._sides = [
            picker([formulas.place(value) for value in (tensor.slot.nbytes, *tensor.shape)])
            for tensor in self.results.outputs
        ]
        with engine:
            external = [tensor.slot for tensor in (*tensors, *self.results.outputs)]
            self.schedule = Schedule(engine, recording.steps, external, formulas)
            if not variables:
                self._bind(())

    def _bind(self, values: Sequence[Any]) -> None:
        """Give the schedule the variables' values and the capacities, unless it has them."""
        rows = [capacity.rows for capacity in self._capacities]
        key = [*map(frozen, values), *rows]
        if key == self._bound_to:
            return
        self._bound_to = None
        known = self._formulas.values([*values, *rows])
        self.schedule.bind(known)
        self._forms = [
            _Form(tuple(shape), tensor.dtype, nbytes)
            for tensor, sides in zip(self.results.outputs, self._sides, strict=True)
            for nbytes, *shape in [sides(known)]
        ]
        self._limits = {at: capacity.rows for at, capacity in self.results.capacities.items()}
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
        return self._started(buffers, mailbox, to_host)

    def _started(self, buffers: Sequence[Buffer], mailbox: np.ndarray, to_host: bool) -> Run:
        outputs = [blank(self.engine, *form) for form in self._forms]
        self.schedule.enqueue([*buffers, *map(array_buffer, outputs)])
        return Run(self.engine, self.results, outputs, self._limits, mailbox, to_host)

    def attempt(self, inputs: Sequence[Value], values: Sequence[Any], on_device: bool) -> Run:
        """Run once, with the present capacities. Use the result inside the same `with engine:`."""
        run: Run = with_buffers(
            *(self.engine, _memory(inputs), len(inputs)),
            work=lambda buffers: self._started(buffers, self.engine.mailbox, not on_device),
            meanwhile=lambda: self._bind(values),
        )
        kernel_cache.archive_fresh()
        return run

    def completed(self, run: Run, inputs: Sequence[Value], values: Sequence[Any]) -> list[Value]:
        """The outputs of a run, which is repeated for as long as a list overflows."""
        while True:
            needs = run.needs()
            longest: dict[Capacity, int] = {}
            for at, capacity in self.results.capacities.items():
                longest[capacity] = max(needs[at], longest.get(capacity, 0))
            for capacity, needed in longest.items():
                self.require(capacity, needed)
                capacity.expect(needed)
            if not run.overflowed(needs):
                return run.outputs()
            run = self.attempt(inputs, values, run.on_device)

    def require(self, capacity: Capacity, needed: int) -> None:
        """Raise if a list needs more rows than its limit."""
        if needed > capacity.limit:
            raise ValueError(self._known[self._excess[capacity]])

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
