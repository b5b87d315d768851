"""The `op` decorator: a body that records becomes a function that runs, through cached plans."""

import functools
import inspect
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np

from clvision.runtime.arrays import Array, Spec, as_array, is_on_device
from clvision.runtime.opencl.engine import Engine
from clvision.runtime.opencl.selection import current_engine
from clvision.runtime.recording import Slot, Tensor, Trimmed, active, constant
from clvision.runtime.replay import Replay, Value, require_engine

Op = Callable[..., Any]

_CACHE_BYTES = 16 << 20
_PLAN_BYTES = 32 << 10  # what a plan costs besides its tables
_PLAIN = (str, int, float, bool, type(None))


def cached_replay(engine: Engine, key: Hashable, make: Callable[[], Replay]) -> Replay:
    """The plan for a key, made if need be. The least recently used go when the cache is full."""
    try:  # each step is atomic, so a hit needs no lock
        replay: Replay = engine.plans[key][0]
        engine.plans.move_to_end(key)
    except KeyError:
        pass
    else:
        return replay
    with engine:
        replay = make()
        size = replay.schedule.held_bytes + _PLAN_BYTES
        engine.plan_bytes += size - engine.plans.get(key, (None, 0))[1]
        engine.plans[key] = replay, size
        while engine.plan_bytes > _CACHE_BYTES and len(engine.plans) > 1:
            engine.plan_bytes -= engine.plans.popitem(last=False)[1][1]
    return replay


def engine_for(names: Sequence[str], values: Sequence[Value]) -> Engine:
    """The engine that holds the device arrays among the values, else the current one."""
    engine = None
    for at, value in enumerate(values):
        if isinstance(value, Array) and value._engine is not engine:
            if engine:
                require_engine(names[at], value, engine)
            engine = engine or value._engine
    return engine or current_engine()


def _frozen(value: Any) -> Any:
    """An option as part of a key. Types count, since 1, 1.0 and True are not equally valid."""
    if type(value) in _PLAIN:
        return type(value), value
    if isinstance(value, tuple | list | range):
        return type(value), *map(_frozen, value)
    if isinstance(value, set | frozenset):
        return frozenset(map(_frozen, value))
    if isinstance(value, Hashable) and not is_on_device(value):
        return type(value), value
    array = np.asarray(as_array("an option", value) if is_on_device(value) else value)
    return repr(value) if array.dtype.hasobject else (array.shape, array.dtype, array.tobytes())


def _holds_numbers(value: Any) -> bool:
    return is_on_device(value) or (isinstance(value, np.ndarray) and not value.dtype.hasobject)


def _as_tensor(name: str, value: Any) -> Tensor:
    if isinstance(value, Tensor):
        return value
    if isinstance(value, Trimmed):
        raise TypeError(f"{name} is a result of unknown length, which must come last in a plan")
    array = as_array(name, value)
    if isinstance(array, Array):
        return Tensor(array.shape, array.dtype, Slot(array.nbytes, array))
    return constant(array)


class _Signature:
    """Which of a body's parameters are arrays, as its annotations say."""

    def __init__(self, body: Op) -> None:
        self.signature = inspect.signature(body, eval_str=True)
        parameters = self.signature.parameters.values()
        self.positional = [p.name for p in parameters if p.kind is p.POSITIONAL_OR_KEYWORD]
        self.single = {p.name for p in parameters if p.annotation in (Tensor, Tensor | None)}
        self.optional = {p.name for p in parameters if p.annotation == Tensor | None}
        self.several = {p.name for p in parameters if p.annotation == Sequence[Tensor]}
        self._name = body.__name__

    def named(self, args: tuple[Any, ...], options: dict[str, Any]) -> dict[str, Any]:
        """All arguments by name."""
        if len(args) == 1 and self.positional and self.positional[0] not in options:
            return {self.positional[0]: args[0], **options}
        named = dict(zip(self.positional, args, strict=False), **options)
        if len(named) != len(args) + len(options):
            try:
                self.signature.bind(*args, **options)
            except TypeError as error:
                raise TypeError(f"{self._name}(): {error}") from None
        return named

    def converted(
        self, named: dict[str, Any], convert: Callable[[str, Any], Any]
    ) -> dict[str, Any]:
        """The arguments, with `convert` applied to each array."""
        result = {}
        for name, value in named.items():
            if name in self.single and not (value is None and name in self.optional):
                result[name] = convert(name, value)
            elif name not in self.several:
                result[name] = value
            elif isinstance(value, tuple | list):
                result[name] = [convert(f"{name}[{at}]", one) for at, one in enumerate(value)]
            else:
                raise TypeError(f"{name} must be a list of arrays, got {type(value).__name__}")
        return result

    def public(self) -> inspect.Signature:
        """The signature that users see: arrays for tensors, and `out`."""
        empty = inspect.Parameter.empty
        arrays = self.single | self.several
        parameters = [
            parameter.replace(annotation=empty) if name in arrays else parameter
            for name, parameter in self.signature.parameters.items()
        ]
        out = inspect.Parameter("out", inspect.Parameter.KEYWORD_ONLY, default=None)
        return inspect.Signature([*parameters, out])


def _wrapped(body: Op, in_place: bool) -> Op:
    signature = _Signature(body)

    def record(engine: Engine, named: dict[str, Any], values: Sequence[Value]) -> Replay:
        # The plan outlives the call, so it keeps neither the inputs nor options that may change.
        options = {
            name: np.array(as_array(name, value)) if _holds_numbers(value) else value
            for name, value in signature.converted(named, lambda *_: ...).items()
        }

        def traced(*tensors: Tensor) -> Any:
            waiting = iter(tensors)
            return body(**signature.converted(options, lambda *_: next(waiting)))

        specs = [Spec(value.shape, value.dtype) for value in values]
        return Replay(engine, traced, specs, in_place=in_place)

    @functools.wraps(body)
    def call(*args: Any, out: Any = None, **options: Any) -> Any:
        named = signature.named(args, options)
        if active.recording is not None:
            if out is not None:
                raise TypeError("out cannot be used inside a planned function; give it to the plan")
            return body(**signature.converted(named, _as_tensor))
        names: list[str] = []
        values: list[Value] = []

        def take(name: str, given: Any) -> Hashable:
            value = as_array(name, given)
            names.append(name)
            values.append(value)
            return value.shape, value.dtype

        key: list[Hashable] = [body]
        for name, value in signature.converted(named, take).items():
            key += name, value if name in signature.single else _frozen(value)
        engine = engine_for(names, values)
        return cached_replay(engine, tuple(key), lambda: record(engine, named, values))(values, out)

    call.__dict__.update(__signature__=signature.public(), in_place=in_place)
    return call


def op(body: Op) -> Op:
    """Make a function of tensors callable on NumPy and device arrays, with `out=`.

    Parameters annotated `Tensor`, `Tensor | None` or `Sequence[Tensor]` are its arrays. Any other
    is an option, whose value is fixed in the plan. It returns tensors, alone or nested.
    """
    return _wrapped(body, in_place=False)


def elementwise_op(body: Op) -> Op:
    """Like `op`, for one launch that reads an element before writing it: `out` may be an input."""
    return _wrapped(body, in_place=True)
