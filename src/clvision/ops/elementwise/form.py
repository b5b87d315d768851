"""The launch of every elementwise kernel. form.h is its other half, and shows how to write one."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import DTypeLike

from clvision.runtime import Kernel, Tensor, ceil_div, choose, target

_STRIP = 1 << 15  # elements for a CPU's work-item
_C_TYPES = {
    "uint8": "uchar",
    "int8": "char",
    "uint16": "ushort",
    "int16": "short",
    "uint32": "uint",
    "int32": "int",
    "uint64": "ulong",
    "int64": "long",
    "float32": "float",
}


def c_type(dtype: DTypeLike) -> str:
    """A dtype's name in OpenCL C."""
    return _C_TYPES[np.dtype(dtype).name]


def gpu_group(name: str, size: int) -> int:
    """The work-items in a GPU's group, for a kernel that does not mind how many they are."""
    return choose(name, [n for n in (256, 128, 512, 64) if n <= target().max_group], size)


def elementwise(
    kernel: Kernel,
    *args: object,
    count: int | None = None,
    defines: Mapping[str, object] | None = None,
) -> None:
    """Record a kernel that is written with form.h.

    It gets `args` and then `count`, the number of elements: by default, the first tensor's.
    """
    tensors = [value for value in args if isinstance(value, Tensor)]
    count = tensors[0].size if count is None else count
    if target().gpu:  # 16 bytes of the widest type, so that neighbours' accesses touch
        lanes = max(4, 16 // max(tensor.dtype.itemsize for tensor in tensors))
        items, group = ceil_div(count, lanes), gpu_group("elementwise", count)
    else:
        lanes, items, group = 16, ceil_div(count, _STRIP), 1
    macros = {"N": lanes, "STRIP": _STRIP, **(defines or {})}
    kernel.launch(*args, count, grid=(items,), group=(group,), defines=macros)
