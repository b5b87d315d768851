"""Hysteresis: the candidates that are connected to a seed."""

import numpy as np

from clvision import check
from clvision.runtime import (
    Kernel,
    Tensor,
    ceil_div,
    empty,
    repeat_while_flagged,
    round_up,
    target,
    zeros,
)

_TILE = 32
_DEFINES = {"TILE": _TILE}
_pack, _trace, _unpack = (Kernel(__file__, name) for name in ("pack", "trace", "unpack"))


def traced(grades: Tensor) -> Tensor:
    """255 for each seed (3) and each candidate (1) that is 8-connected to one, and 0 elsewhere."""
    images, height, width, channels = check.image("grades", grades)
    planes, words, rows = images * channels, ceil_div(width, 32), round_up(height, _TILE)
    framed = rows + 2, words + 2
    sizes = height, width, channels, *framed
    gpu = target().gpu
    group = (min(128, target().max_group) if gpu else 1, 1, 1)

    candidates, edges = (empty((planes, *framed), np.uint32) for _ in range(2))
    run = 1 if gpu else framed[1]
    grid = ceil_div(framed[1], run), framed[0], planes
    _pack.launch(grades, candidates, edges, *sizes, run, grid=grid, group=group, defines=_DEFINES)

    resting = zeros((planes, rows // _TILE, words), np.uint8)
    grid = ceil_div(words, 2), ceil_div(rows // _TILE, 2), planes
    with repeat_while_flagged() as again:
        for quarter in range(4):
            args = candidates, edges, resting, again, *framed, quarter
            _trace.launch(*args, grid=grid, group=(32, 1, 1), defines=_DEFINES)

    result = empty(grades.shape, np.uint8)
    run = width if not gpu else 16 if channels == 1 and width % 16 == 0 else 4
    grid = ceil_div(width, run), height, planes
    _unpack.launch(edges, result, *sizes, run, grid=grid, group=group, defines=_DEFINES)
    return result
