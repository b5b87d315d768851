"""Running a recorded function on real arrays: checking them, moving them, making the results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from clvision.runtime import trees
from clvision.runtime.arrays import Array, Spec, as_array, contiguous, is_on_device, send, wrap
from clvision.runtime.opencl import kernel_cache
from clvision.runtime.opencl.drivers import cl
from clvision.runtime.opencl.engine import MAILBOX_BYTES, Engine, raw
from clvision.runtime.opencl.schedule import Schedule
from clvision.runtime.recording import Copy, Recording, Tensor, Trimmed, recorded

Value = np.ndarray | Array
Body = Callable[..., Any]  # takes a Tensor for each input

_SHARED = cl.mem_flags.USE_HOST_PTR


@dataclass(frozen=True)
class _Whole:
    """A result that is the output at `at`."""

    at: int


@dataclass(frozen=True)
class _Part:
    """A `Trimmed` result: its rows lie at `at`, its count after them."""

    at: int
    finish: Callable[[np.ndarray], Any]


class Replay:
    """A function of arrays, recorded for inputs of fixed shapes on one engine."""

    def __init__(
        self, engine: Engine, body: Body, inputs: Sequence[Spec], *, in_place: bool = False
    ) -> None:
        self.engine = engine
        self.inputs = inputs
        self._body = body
        self._in_place = in_place
        self._record(0)

    def _record(self, least_capacity: int) -> None:
        recording = Recording(self.engine.target, least_capacity)
        inputs = [Tensor(spec.shape, spec.dtype) for spec in self.inputs]
        with recorded(recording):
            result = self._body(*inputs)
        external = [tensor.slot for tensor in inputs]
        outputs: list[Spec] = []

        def place(leaf: object) -> object:
            if isinstance(leaf, Trimmed):
                part = _Part(len(outputs), leaf.finish)
                place(leaf.rows), place(leaf.count)
                return part
            if not isinstance(leaf, Tensor):
                return leaf
            slot = leaf.slot
            if slot in external or slot.content is not None:  # results are always fresh
                slot = Tensor(leaf.shape, leaf.dtype).slot
                recording.steps.append(Copy(leaf.slot, slot))
            external.append(slot)
            outputs.append(Spec(leaf.shape, leaf.dtype))
            return _Whole(len(outputs) - 1)

        pattern = trees.mapped(place, result)
        parts: list[_Part] = trees.matched(pattern, pattern, _Part) or []
        # Most results are one array or a named tuple of them, which need no walk of the pattern.
        self._flat: Any = isinstance(pattern, _Whole)
        if hasattr(pattern, "_make") and all(isinstance(leaf, _Whole) for leaf in pattern):
            self._flat = pattern._make
        with self.engine:
            self.schedule = Schedule(self.engine, recording.steps, external)
            self.outputs, self._pattern, self._parts = outputs, pattern, parts
            self._forms = [(spec.shape, spec.dtype, spec.nbytes) for spec in outputs]

    def __call__(self, inputs: Sequence[Value], out: Any = None) -> Any:
        """Run on arrays of the recorded shapes. The results are on the device if any input is."""
        on_device = Array in map(type, inputs)
        given = None if out is None else self._checked(out, inputs, on_device)
        with self.engine:
            outputs = self._run(inputs, given, on_device)
            while self._parts and (needed := self._overflow(outputs)):
                self._record(needed + needed // 4)
                outputs = self._run(inputs, given, on_device)
        return self._assemble(outputs, on_device) if out is None else out

    def _overflow(self, outputs: Sequence[Value]) -> int:
        counts = [(np.asarray(outputs[part.at + 1]).item(), part.at) for part in self._parts]
        return max((count for count, at in counts if count > len(outputs[at])), default=0)

    def _assemble(self, outputs: Sequence[Value], on_device: bool) -> Any:
        """The function's result, from its flat list of arrays."""
        if on_device and self._flat:
            return outputs[0] if self._flat is True else self._flat(outputs)

        def leaf(place: object) -> object:
            if isinstance(place, _Whole):
                value = outputs[place.at]
                return value if isinstance(value, Array) or value.ndim else value[()]
            if not isinstance(place, _Part):
                return place
            rows, count = (np.asarray(value) for value in outputs[place.at : place.at + 2])
            result = place.finish(rows[: count.item()])
            return trees.mapped(lambda a: send(self.engine, a), result) if on_device else result

        return trees.mapped(leaf, self._pattern)

    def _run(
        self, inputs: Sequence[Value], given: Sequence[Value] | None, on_device: bool
    ) -> Sequence[Value]:
        engine = self.engine
        if given is not None:
            outputs = given
        elif on_device:
            outputs = [
                wrap(engine, engine.recycler.take(size), shape, dtype, size)
                for shape, dtype, size in self._forms
            ]
        else:
            outputs = [np.empty(spec.shape, spec.dtype) for spec in self.outputs]
        values = [v if isinstance(v, Array) else contiguous(v) for v in inputs] + list(outputs)
        buffers = [v._buffer for v in values if isinstance(v, Array)]
        if len(buffers) == len(values):
            self.schedule.enqueue(buffers)
            engine.queue.flush()
        else:
            self._run_from_host(values, len(inputs))
            kernel_cache.archive_fresh()
        return outputs

    def _run_from_host(self, values: Sequence[Value], first_output: int) -> None:
        engine, queue = self.engine, self.engine.queue
        host = [
            (at, raw(value))
            for at, value in enumerate(values)
            if isinstance(value, np.ndarray) and value.nbytes
        ]
        results = [(at, value) for at, value in host if at >= first_output]
        transfers = []  # dropping an event would wait for it, holding the interpreter's lock
        try:
            if engine.target.gpu:
                staged = engine.staging.take([value.nbytes for _, value in host])
                lent = {at: buffer for (at, _), buffer in zip(host, staged, strict=True)}
                for at, value in host[: len(host) - len(results)]:
                    transfers.append(engine.write(lent[at], value))
            else:
                made: dict[int, cl.Buffer] = {}  # an input that is also a result shares its buffer
                for at, value in reversed(host):
                    if id(value) not in made:
                        made[id(value)] = self._lend(value, written=at >= first_output)
                lent = {at: made[id(value)] for at, value in host}
            buffers = [
                value._buffer if isinstance(value, Array) else lent.get(at) or engine.allocate(0)
                for at, value in enumerate(values)
            ]
            self.schedule.enqueue(buffers)
            if engine.target.gpu and len(results) == 1 and results[0][1].nbytes <= MAILBOX_BYTES:
                ((at, value),) = results
                arrived = np.ndarray(value.shape, value.dtype, engine.mailbox)
                cl.enqueue_copy(queue, arrived, lent[at])
                value[...] = arrived
                return
            for at, value in [] if engine.writes_through else results:
                transfers.append(cl.enqueue_copy(queue, value, lent[at], is_blocking=False))
        finally:
            queue.finish()

    def _lend(self, values: np.ndarray, written: bool) -> cl.Buffer:
        access = cl.mem_flags.READ_WRITE if written else cl.mem_flags.READ_ONLY
        return cl.Buffer(self.engine.context, _SHARED | access, hostbuf=values)

    def _checked(self, out: Any, inputs: Sequence[Value], on_device: bool) -> list[Value]:
        if self._parts:
            raise ValueError("out cannot be given, since the result's length is not known before")
        given = trees.matched(self._pattern, out, _Whole)
        if given is None:
            raise TypeError(
                f"out must mirror the result, a tuple of {len(self.outputs)} arrays, "
                f"got {type(out).__name__}"
            )
        outputs: list[Value] = []
        for value, spec in zip(given, self.outputs, strict=True):
            if not (is_on_device(value) if on_device else isinstance(value, np.ndarray)):
                kind = "a device array" if on_device else "a NumPy array"
                raise TypeError(f"out must be {kind}, like the input, got {type(value).__name__}")
            if value.shape != spec.shape or value.dtype != spec.dtype:
                raise ValueError(
                    f"out must have shape {spec.shape} and dtype {spec.dtype}, "
                    f"got {value.shape} and {value.dtype}"
                )
            array = as_array("out", value)
            if isinstance(array, Array):
                require_engine("out", array, self.engine)
            elif not array.flags.carray:
                raise ValueError("out must be C-contiguous and writable, as np.empty makes it")
            for other in inputs:
                if _overlap(array, other) and not (self._in_place and _coincide(array, other)):
                    raise ValueError(
                        "out shares memory with an input; only an elementwise op allows that, "
                        "and only if they are the same array"
                    )
            if any(_overlap(array, other) for other in outputs):
                raise ValueError("the arrays of out share memory; give a separate one for each")
            outputs.append(array)
        return outputs


def require_engine(name: str, array: Array, engine: Engine) -> None:
    """Raise unless the array is on the engine's queue."""
    if array._engine is not engine and array._engine.queue != engine.queue:
        raise ValueError(
            f"{name} is on another device or queue ({array.device}) than the rest of the call; "
            "move it with to_device(array.numpy())"
        )


def _overlap(a: Value, b: Value) -> bool:
    if isinstance(a, Array) and isinstance(b, Array):
        return a._buffer.int_ptr == b._buffer.int_ptr
    return isinstance(a, np.ndarray) and isinstance(b, np.ndarray) and np.may_share_memory(a, b)


def _coincide(a: Value, b: Value) -> bool:
    if isinstance(a, Array) or isinstance(b, Array) or a is b:
        return a.nbytes == b.nbytes
    return not b.flags.c_contiguous or (a.ctypes.data == b.ctypes.data and a.nbytes == b.nbytes)
