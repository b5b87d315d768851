"""Options as parts of a plan's key. It holds values, so an object that changes gets a new one."""

import functools
from collections.abc import Hashable
from typing import Any

import numpy as np

from clvision.runtime.arrays import as_array, is_on_device

_PLAIN = frozenset([str, int, float, bool, type(None)])
_NUMERIC = ("__array__", "__array_interface__", "__len__", "__float__", "__index__")


def frozen(value: Any) -> Hashable:
    """What an option holds now. Types count, since 1, 1.0 and True are not equally valid."""
    kind: Any = type(value)
    if kind in _PLAIN:
        return kind, value
    if _is_its_own_key(kind):
        return kind, value
    if isinstance(value, tuple | list | range):
        return kind, *map(frozen, value)
    if isinstance(value, set | frozenset):
        return frozenset(map(frozen, value))
    array = np.asarray(as_array("an option", value) if is_on_device(value) else value)
    if array.dtype.hasobject:
        return kind, repr(value)
    return kind, array.shape, array.dtype, array.tobytes()


@functools.lru_cache(maxsize=256)
def _is_its_own_key(kind: type) -> bool:
    """Whether such objects hash, and are no containers of numbers, which may hash by identity."""
    immutable = issubclass(kind, np.generic | np.dtype | str | bytes | int | float)
    numeric = any(hasattr(kind, name) for name in _NUMERIC)
    return issubclass(kind, Hashable) and (immutable or not numeric)
