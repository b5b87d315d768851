"""`infer` and `plan`: a function of ops checked, or made ready, ahead of its data."""

import copy
import dataclasses
import functools
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from clvision.runtime import trees
from clvision.runtime.arrays import Array, Spec, Value, as_array, require_engine
from clvision.runtime.lists import Counted, Finished
from clvision.runtime.opencl.profiling import Timing
from clvision.runtime.opencl.selection import Device, current_engine, describe
from clvision.runtime.recording import Recording, Tensor, recorded
from clvision.runtime.replay import Body, Replay
from clvision.runtime.traits import Target


def _has_spec(tree: Any) -> bool:
    return bool(trees.matched(tree, tree, Spec))


def _traced(
    function: Callable[..., Any], args: tuple[Any, ...], options: Mapping[str, Any]
) -> tuple[Body, list[Spec]]:
    """The function as a body that takes a tensor for each Spec among its arguments."""
    if not callable(function):
        raise TypeError(f"function must be an op or a function made of ops, got {function!r}")
    arguments = args, dict(options)
    specs = trees.matched(arguments, arguments, Spec)
    if not specs:
        kinds = ", ".join(type(value).__name__ for value in args) or "nothing"
        raise TypeError(f"give a Spec(shape, dtype) in place of each input array, got {kinds}")

    def body(*tensors: Tensor) -> Any:
        waiting = iter(tensors)
        first, named = trees.mapped(
            lambda v: next(waiting) if isinstance(v, Spec) else v, arguments
        )
        return function(*first, **named)

    return body, specs


def infer(function: Callable[..., Any], /, *specs: Any, **options: Any) -> Any:
    """Give the `Spec` of each result of a call, or raise the call's error. It needs no device.

    Parameters
    ----------
    function : callable
        An op, a feature kind, a detector, or a function made of them.
    *specs, **options
        The call's arguments, with a `Spec` in place of each input array.

    Returns
    -------
    Spec, or a tuple of them
        A result whose length depends on the values, such as a list of corners, has length 0.
    """
    body, inputs = _traced(function, specs, options)
    with recorded(Recording(Target(), dry=True)):
        result = body(*(Tensor(spec.shape, spec.dtype) for spec in inputs))
    return trees.mapped(_described, result)


def _described(leaf: Any) -> Any:
    if isinstance(leaf, Counted):
        return Spec((0, *leaf.rows.shape[1:]), leaf.rows.dtype)
    if isinstance(leaf, Finished):
        nothing = _described(leaf.source)
        return trees.mapped(_described, leaf.function(np.empty(nothing.shape, nothing.dtype)))
    if isinstance(leaf, Tensor | np.ndarray):
        return Spec(leaf.shape, leaf.dtype)
    if dataclasses.is_dataclass(leaf) and np.ndarray in map(type, vars(leaf).values()):
        described = copy.copy(leaf)
        vars(described).update(trees.mapped(_described, vars(leaf)))
        return described
    return leaf


class Plan:
    """A function of ops, built for fixed shapes on one device. `plan` makes it.

    Call it with an array for each `Spec`, and optionally `out=`. Results are fresh at each call.
    """

    def __init__(
        self, function: Callable[..., Any], specs: tuple[Any, ...], options: Mapping[str, Any]
    ) -> None:
        self._made_from = function, specs, options
        self._pattern = [value for value in (*specs, *options.values()) if _has_spec(value)]

    @functools.cached_property
    def _replay(self) -> Replay:
        """Built at first use after unpickling, where an error would cost a pool its task."""
        body, inputs = _traced(*self._made_from)
        in_place = getattr(self._made_from[0], "in_place", False)
        return Replay(current_engine(), body, inputs, in_place=in_place)

    def __reduce__(self) -> tuple[Any, ...]:
        return Plan, self._made_from

    @property
    def device(self) -> Device:
        """The device that the plan runs on."""
        return describe(self._replay.engine.device)

    @property
    def scratch_bytes(self) -> int:
        """Device memory for intermediate arrays, after those that never meet have shared it."""
        return sum(self._replay.schedule.scratch_sizes)

    def __call__(self, *arrays: Any, out: Any = None) -> Any:
        """Run the plan."""
        return self._replay(self._checked(arrays), out)

    def _checked(self, arrays: tuple[Any, ...]) -> list[Value]:
        given = trees.matched(self._pattern, arrays, Spec)
        if given is None:
            raise TypeError(f"the plan takes arrays like {self._pattern}, got {len(arrays)} values")
        values = []
        for at, (value, spec) in enumerate(zip(given, self._replay.inputs, strict=True)):
            array = as_array(f"input {at}", value)
            if array.shape != spec.shape or array.dtype != spec.dtype:
                raise ValueError(
                    f"input {at} must have shape {spec.shape} and dtype {spec.dtype}, as planned, "
                    f"got {array.shape} and {array.dtype}"
                )
            if isinstance(array, Array):
                require_engine(f"input {at}", array, self._replay.engine)
            values.append(array)
        return values

    def profile(self, *arrays: Any) -> list[Timing]:
        """Time each launch on the device, without transfers: on these inputs, or else on zeros."""
        zeros = [np.zeros(spec.shape, spec.dtype) for spec in self._replay.inputs]
        return self._replay.profile(self._checked(arrays) if arrays else zeros)


def plan(function: Callable[..., Any], /, *specs: Any, **options: Any) -> Plan:
    """Build a function of ops once, on the current device, to run it many times.

    Intermediate arrays stay on the device and share memory. Options are fixed in the plan.

    Parameters
    ----------
    function : callable
        An op, a feature kind, a detector, or a function made of them. It is called once, on
        arrays that have a shape and a dtype but no values.
    *specs, **options
        The call's arguments, with a `Spec` in place of each input array.
    """
    made = Plan(function, specs, options)
    _ = made._replay
    return made
