"""The launch of every elementwise kernel. elementwise.h is its other half."""

from collections.abc import Mapping

from clvision.runtime import Kernel, Tensor, ceil_div, choose, target

_STRIP = 1 << 15  # elements for a CPU's work-item


def vector_lanes(itemsize: int, plain: bool) -> int:
    """N of vectors.h, for a kernel's widest element. A `plain` kernel uses only operators."""
    if target().gpu:  # 16 bytes, so that neighbours' accesses touch
        return max(4, 16 // itemsize)
    return max(16, 4 * target().lanes // itemsize) if plain else 16


def elementwise(
    kernel: Kernel,
    *args: object,
    count: int | None = None,
    rows: int = 1,
    plain: bool = False,
    defines: Mapping[str, object] | None = None,
) -> None:
    """Record a kernel that is written with elementwise.h.

    It gets `args` and then `count`, the number of elements: by default, the first tensor's. With
    `rows` it runs that many times, and `get_global_id(1)` tells which. A `plain` kernel, which uses
    operators but no built-in functions on its vectors, may get longer ones.
    """
    tensors = [value for value in args if isinstance(value, Tensor)]
    count = tensors[0].size if count is None else count
    lanes = vector_lanes(max(tensor.dtype.itemsize for tensor in tensors), plain)
    if target().gpu:
        groups = [size for size in (256, 128, 512, 64) if size <= target().max_group]
        items, group = ceil_div(count, lanes), choose("elementwise", groups, count * rows)
    else:
        items, group = ceil_div(count, _STRIP), 1
    macros = {"N": lanes, "STRIP": _STRIP, **(defines or {})}
    kernel.launch(*args, count, grid=(items, rows), group=(group, 1), defines=macros)
