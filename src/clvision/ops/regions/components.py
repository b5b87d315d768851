"""The connected components of a mask."""

from typing import Any, Generic, Literal, NamedTuple, TypeVar

import numpy as np

from clvision import check
from clvision.ops.forms.reduction import group_size
from clvision.runtime import Deferred, Kernel, Tensor, ceil_div, counted, empty, op, target, zeros

_join_runs, _join_tiles, _count_roots, _sum_rows, _paint = (
    Kernel(__file__, name)
    for name in ("join_runs", "join_tiles", "count_roots", "sum_rows", "paint")
)
_measure, _describe = (
    Kernel(__file__, name, file="measures.cl") for name in ("measure", "describe")
)
_Array = TypeVar("_Array")
_DTYPES = ("?", "u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f2", "f4", "f8")
_WORD = 32  # pixels
_NODES = 16  # of a word
_BAND = 64  # rows of a CPU's work-item


class Components(NamedTuple, Generic[_Array]):
    """What `connected_components` returns. Row `i` of each list is for label ``i + 1``."""

    labels: _Array
    boxes: _Array
    areas: _Array
    centroids: _Array


@op
def connected_components(mask: Tensor, *, connectivity: Literal[4, 8] = 8) -> Components[Tensor]:
    """Find the blobs of a mask: the groups of non-zero pixels that touch.

    They are numbered from 1, in the order in which their first pixels come, row by row. The time
    taken does not depend on how far a blob winds.

    Parameters
    ----------
    mask : (H, W) array of bools, integers or floats
    connectivity : {8, 4}
        With 8, pixels touch by a side or a corner, and with 4 only by a side.

    Returns
    -------
    labels : (H, W) array of int32
        Each pixel's number, or 0 for the background. This is the first field of a named tuple, and
        the others have a row for each blob: row `i` is for label ``i + 1``. A plan that does not
        return or use the labels does not write them.
    boxes : (N, 4) array of int32
        ``x0, y0, x1, y1``, such that ``mask[y0:y1, x0:x1]`` just holds the blob.
    areas : (N,) array of int32
        In pixels.
    centroids : (N, 2) array of float32
        The mean ``x, y`` of the blob's pixels.

    Examples
    --------
    >>> found = connected_components(np.array([[1, 1, 0, 1], [0, 0, 0, 1]], np.uint8))
    >>> found.labels
    array([[1, 1, 0, 2],
           [0, 0, 0, 2]], dtype=int32)
    >>> found.boxes.tolist(), found.areas.tolist(), found.centroids.tolist()
    ([[0, 0, 2, 1], [3, 0, 4, 2]], [2, 2], [[0.5, 0.0], [3.0, 0.5]])
    """
    _, height, width, _ = check.image("mask", mask, _DTYPES, channels=[1], stacks=False)
    diagonal = check.one_of("connectivity", connectivity, (8, 4)) == 8
    pitch, gpu = ceil_div(width, _WORD), target().gpu
    words = empty((height, pitch, 4), np.uint32)
    parents, run_labels = (empty((height, pitch, _NODES), np.int32) for _ in range(2))
    tile, band, group = ((1, 8), 1, 64) if gpu else ((pitch, _BAND), _BAND, 1)
    defines = {"DIAGONAL": diagonal, "GROUP": group_size(64)}
    tiles = words, height, pitch, parents, *tile
    each_tile: dict[str, Any] = {
        "grid": (ceil_div(pitch, tile[0]), ceil_div(height, tile[1])),
        "group": (group, 1),
    }
    as_bytes = mask if mask.dtype.itemsize == 1 else mask != 0
    _join_runs.launch(*tiles, as_bytes, width, **each_tile, defines=defines)
    _join_tiles.launch(*tiles, **each_tile, defines=defines)

    boxes, row_counts = counted((4,), np.int32, 1024), empty((height,), np.int32)
    bands = ceil_div(height, band)
    args = words, height, pitch, row_counts, band
    _count_roots.launch(*args, grid=(bands,), group=(group,), defines=defines)
    _sum_rows.launch(
        row_counts, height, boxes.count, grid=(group,), group=(group,), defines=defines
    )

    areas, centroids = boxes.column((), np.int32), boxes.column((2,), np.float32)
    sums = zeros((boxes.capacity, 4), np.uint64)
    _measure.launch(*tiles, row_counts, run_labels, sums, *boxes.arguments(), **each_tile)
    each = 1 if gpu else 4096
    _describe.launch(
        *(sums, areas.rows, centroids.rows, *boxes.arguments(), each),
        grid=(ceil_div(boxes.capacity, each),),
        group=(group,),
    )

    def paint(labels: Tensor) -> None:
        args = words, height, pitch, run_labels, labels, width, band
        wide = group_size()
        _paint.launch(*args, grid=(width if gpu else 1, bands), group=(wide, 1), defines=defines)

    lists: Any = boxes, areas, centroids
    return Components(Deferred((height, width), np.int32, paint), *lists)
