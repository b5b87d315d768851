"""Flipping an array along some of its axes."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import Any

import numpy as np

from clvision import check
from clvision import runtime as rt
from clvision.ops.geometry.sampling import gpu_group
from clvision.runtime import Tensor

_kernel = rt.Kernel(__file__, "reverse")

_CHUNK = 16  # bytes that the kernel moves at once


def _flipped_axes(axes: Any, rank: int) -> set[int]:
    if isinstance(axes, np.ndarray):
        axes = axes.tolist()
    listed = list(axes) if isinstance(axes, Iterable) and not isinstance(axes, str) else [axes]
    if listed and not rank:
        raise ValueError(f"axes must be empty, since x has no axes, got {axes!r}")
    return {check.integer("axes", axis, -rank, rank - 1) % rank for axis in listed}


def _merged(shape: Sequence[int], flipped: Collection[int]) -> list[tuple[int, bool]]:
    """The fewest (length, is flipped) axes that describe the same move, innermost first."""
    runs: list[tuple[int, bool]] = []
    for axis, length in reversed(list(enumerate(shape))):
        flip = axis in flipped
        if length > 1:
            runs.append((length * runs.pop()[0] if runs and runs[-1][1] == flip else length, flip))
    return runs


def _sources(runs: Sequence[tuple[int, bool]]) -> np.ndarray:
    """Where each byte of a small block with these axes comes from."""
    shape = [length for length, _ in reversed(runs)]
    axes = tuple(axis for axis, (_, flip) in enumerate(reversed(runs)) if flip)
    return np.ravel(np.flip(np.arange(math.prod(shape)).reshape(shape), axes))


@rt.op
def reverse(x: Tensor, axes: int | Iterable[int]) -> Tensor:
    """Reverse the order of the elements along some axes, as `numpy.flip` does.

    Parameters
    ----------
    x : array
        Of any rank, and of any dtype of 1, 2, 4, 8 or 16 bytes. Elements are copied bit for bit.
    axes : int or collection of int
        Negative ones count from the last. An axis named twice is flipped once.

    Returns
    -------
    array
        A C-contiguous copy with the shape and dtype of `x`.

    Examples
    --------
    >>> reverse(np.array([[1, 2, 3], [4, 5, 6]]), -1)
    array([[3, 2, 1],
           [6, 5, 4]])
    """
    if x.dtype.itemsize not in (1, 2, 4, 8, 16):
        raise TypeError(f"x must have a dtype of 1, 2, 4, 8 or 16 bytes, got {x.dtype}")
    flipped = _flipped_axes(axes, x.ndim)
    result = rt.empty(x.shape, x.dtype)
    if not x.size:
        return result

    # The innermost axes that fit in a chunk make a pixel, the next one a row of pixels.
    outer = _merged((*x.shape, x.dtype.itemsize), flipped)
    inner: list[tuple[int, bool]] = []
    while outer and len(_sources(inner)) * outer[0][0] <= _CHUNK:
        inner.append(outer.pop(0))
    width, backwards = outer.pop(0) if outer else (1, False)
    if outer and not outer[-1][1]:
        outer.pop()
    lengths = rt.constant([-length if flip else length for length, flip in outer] + [0], np.int64)
    order = _sources(inner)
    pixel = len(order)
    args = x, result, lengths, np.int64(x.nbytes), np.int64(width * pixel)

    if rt.target().gpu:
        _kernel.launch(
            *args,
            grid=(rt.ceil_div(x.nbytes, _CHUNK),),
            group=(gpu_group("reverse", x.nbytes),),
            defines={
                "PIXEL": pixel,
                "ORDER": order,
                "BACKWARDS": backwards,
                "INDEX": "int" if x.nbytes < 2**31 - 2**16 else "long",
            },
        )
    else:
        whole = _sources([*inner, (_CHUNK // pixel, backwards)])
        mask = np.resize(whole + backwards * (_CHUNK % pixel), _CHUNK)
        share = pixel * rt.ceil_div(rt.choose("reverse", [1 << 16, 1 << 18], x.nbytes), pixel)
        _kernel.launch(
            *args,
            rt.constant([*mask, *order], np.uint8),
            pixel,
            backwards,
            share,
            grid=(rt.ceil_div(x.nbytes, share),),
            group=(1,),
            defines={"INDEX": "long"},
        )
    return result
