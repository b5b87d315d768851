"""From a map of scores to a list of corners."""

import math
from typing import Any, NamedTuple

import numpy as np

from clvision import runtime as rt
from clvision.ops.geometry.sampling import checked_image
from clvision.runtime import Counted, Tensor, Varies

_collect, _link, _keep, _drop, _unpack = (
    rt.Kernel(__file__, name) for name in ("collect", "link", "keep", "drop", "unpack")
)

_SMALLEST_CELL = 8


class Corners(NamedTuple):
    """Corners, strongest first; equally strong ones go by rows.

    Attributes
    ----------
    points : (N, 2) array of float32
        The pixels' ``x, y``, as `optical_flow` takes them.
    strengths : (N,) array of float32
    """

    points: Any
    strengths: Any


def checked_grey(name: str, image: Tensor) -> tuple[int, int]:
    """The height and width of a grey uint8 image."""
    _, height, width, _ = checked_image(image, [np.uint8], name)
    if image.shape[2:] not in ((), (1,)):
        raise ValueError(
            f"{name} must be one grey image, of shape (H, W), got {image.shape}; "
            "convert_color makes a colour image grey"
        )
    return height, width


def _space_out(
    corners: Counted, size: tuple[int, int], distance: float, defines: dict[str, Any]
) -> None:
    """Drop each corner that is nearer than `distance` to a stronger one that is kept."""
    distance = min(distance, sum(size))
    reach = math.ceil(distance) - 1
    cell = max(reach, _SMALLEST_CELL)
    cells = [rt.ceil_div(side, cell) for side in size]
    capacity = corners.capacity
    heads, links = rt.zeros(cells, np.int32), rt.empty((capacity,), np.int32)
    states = rt.empty((capacity,), np.uint8)
    limit = math.ceil(distance**2)
    args = *corners.arguments(), heads, links, states, *size, cell, cells[1], reach, limit
    launch: dict[str, Any] = {"grid": (capacity,), "group": (64,), "defines": defines}
    _link.launch(*args, **launch)
    with rt.repeat_while_flagged() as undecided:
        _keep.launch(*args, undecided, **launch)
        _drop.launch(*args, **launch)


def listed(
    scores: Tensor,
    threshold: Varies[float],
    *,
    margin: int,
    min_distance: float = 0,
    excess: int = 0,
) -> Corners:
    """Record the listing of the scores above a threshold of at least 0, but not in the margin.

    A corner's strength is its score less `excess`.
    """
    height, width = scores.shape[:2]
    found = rt.counted((2,), np.uint32, 1024 + scores.size // 100)
    span, group = (16, 64) if rt.target().gpu else (4096, 1)
    defines = {"SCORE": "uchar" if scores.dtype == np.uint8 else "float", "SPAN": span}
    _collect.launch(
        *(scores, threshold, height, width, margin, *found.arguments()),
        grid=(rt.ceil_div(scores.size, span),),
        group=(group,),
        defines=defines,
    )
    if min_distance > 2:  # local maxima are never nearer
        _space_out(found, (height, width), min_distance, defines)
    ranked = rt.sort(found, key_words=2)
    points = ranked.selection((2,), np.float32)
    strengths = points.column((), np.float32)
    _unpack.launch(
        *(*ranked.arguments(), points.rows, strengths.rows, points.count, width, excess),
        grid=(ranked.capacity,),
        group=(64,),
        defines=defines,
    )
    return Corners(points, strengths)
