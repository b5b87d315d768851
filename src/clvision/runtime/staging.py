"""Putting inputs where a run will read them: kept, joined end to end, or sent ahead."""

import math
from collections.abc import Sequence

import numpy as np

from clvision.runtime.arrays import (
    Array,
    Value,
    array_buffer,
    blank,
    contiguous,
    contiguous_part,
    engine_for,
)
from clvision.runtime.opencl.engine import Engine, Event
from clvision.runtime.opencl.pinned import block_size, pinned_bytes
from clvision.runtime.opencl.transfers import begin_upload


def staging_bytes(engine: Engine, nbytes: int) -> np.ndarray:
    """An empty array of uint8, in the host memory that the engine's device reads soonest."""
    return pinned_bytes(engine, nbytes) if engine.target.gpu else np.empty(nbytes, np.uint8)


def _in_block(engine: Engine, shape: tuple[int, ...], dtype: np.dtype) -> Array:
    """`blank`, in a buffer that arrays of similar sizes can use after it."""
    nbytes = math.prod(shape) * dtype.itemsize
    return blank(engine, shape, dtype, nbytes if engine.exact else block_size(nbytes))


def copied(value: Value) -> Value:
    """A copy, on the host or the device that has the array."""
    return contiguous_part(value, 0, value.shape) if isinstance(value, Array) else value.copy()


def joined(parts: Sequence[Value]) -> Value:
    """Arrays of uint8 end to end. They and the result are all on the host, or all on one device."""
    engine, total = engine_for(["parts"], parts[:1]), sum(part.size for part in parts)
    if isinstance(parts[0], np.ndarray):
        return np.concatenate(list(map(np.ravel, parts)), out=staging_bytes(engine, total))
    with engine:
        whole, start = _in_block(engine, (total,), parts[0].dtype), 0
        for part in parts:
            assert isinstance(part, Array)
            engine.copy(array_buffer(part), array_buffer(whole), part.size, to=start)
            start += part.size
    return whole


def begin_sending(engine: Engine, values: np.ndarray) -> tuple[Array, list[Event]]:
    """`send` without waiting. Leave the values alone, and keep the events, until they are used."""
    with engine:
        array = _in_block(engine, values.shape, values.dtype)
        return array, begin_upload(engine, array_buffer(array), contiguous(values))
