"""The least and the greatest value of an image, and where they are."""

from typing import Any, NamedTuple

import numpy as np

from clvision import check
from clvision.ops.dtypes import IMAGE_DTYPES, c_type
from clvision.ops.forms.elementwise import elementwise
from clvision.ops.forms.reduction import Reduction
from clvision.runtime import Counted, Kernel, Tensor, counted, empty, op, sort

_reduction = Reduction(__file__, "extremes.cl", plain=True)
_positions = Kernel(__file__, "positions", file="positions.cl")
_to_points = Kernel(__file__, "to_points", file="points.cl")


class Extremes(NamedTuple):
    """What `min_max_location` returns."""

    min: Any
    max: Any
    min_points: Any
    max_points: Any


def _points_of(value: Tensor, image: Tensor, width: int) -> Counted:
    found, defines = counted((1,), np.uint32, 1024), {"T": c_type(image.dtype)}
    elementwise(_positions, image, value, *found.arguments(), defines=defines)
    indices = sort(found, key_words=1)
    points = indices.column((2,), np.int32)
    _to_points.launch(*indices.arguments(), points.rows, width, grid=(found.capacity,), group=(64,))
    return points


@op
def min_max_location(image: Tensor, *, all_points: bool = False) -> Extremes:
    """Find the least and the greatest value, and where they are.

    Parameters
    ----------
    image : (H, W) array of uint8, uint16, int16 or float32
        If it holds NaN, that is both extremes, as in NumPy.
    all_points : bool
        Give every position of each extreme, and not only the first.

    Returns
    -------
    min, max : scalars of the image's dtype
        The first two fields of a named tuple.
    min_points, max_points : (K, 2) arrays of int32
        Positions ``x, y``, row by row from the top left. K is 1 without `all_points`.

    Examples
    --------
    >>> image = np.array([[7, 2, 9], [2, 5, 5]], np.uint8)
    >>> found = min_max_location(image)
    >>> found.max, found.max_points
    (np.uint8(9), array([[2, 0]], dtype=int32))
    >>> min_max_location(image, all_points=True).min_points.tolist()
    [[1, 0], [0, 1]]
    """
    width = check.image("image", image, IMAGE_DTYPES, channels=[1], stacks=False).width
    values = [empty((), image.dtype) for _ in range(2)]
    points = [empty((1, 2), np.int32) for _ in range(2)]
    _reduction.launch(image, image, width, *values, *points, defines={"T": c_type(image.dtype)})
    if check.flag("all_points", all_points):
        return Extremes(*values, *(_points_of(value, image, width) for value in values))
    return Extremes(*values, *points)
