"""From a map of scores to a list of corners."""

import functools
import math
from typing import Any, NamedTuple

import numpy as np

from clvision import runtime as rt
from clvision.ops.geometry.sampling import checked_image
from clvision.runtime import Tensor

_collect, _link, _keep, _drop = (
    rt.Kernel(__file__, name) for name in ("collect", "link", "keep", "drop")
)

_DROPPED = 0xFFFFFFFF  # as in corners.cl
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


def _sorted(width: int, excess: int, rows: np.ndarray) -> Corners:
    keys = np.sort(rows.view(np.uint64).ravel())
    places, weakness = keys[: keys.searchsorted(np.uint64(_DROPPED << 32))].view("(2,)u4").T
    points = np.empty((len(places), 2), np.float32)
    y = places // width  # several times as fast as divmod
    points[:, 0], points[:, 1] = places - y * width, y
    return Corners(points, (~weakness).view(np.float32) - excess)


def _space_out(
    rows: Tensor, count: Tensor, size: tuple[int, int], distance: float, defines: dict[str, Any]
) -> None:
    """Drop each corner that is nearer than `distance` to a stronger one that is kept."""
    distance = min(distance, sum(size))
    reach = math.ceil(distance) - 1
    cell = max(reach, _SMALLEST_CELL)
    cells = [rt.ceil_div(side, cell) for side in size]
    room = rows.shape[0]
    heads, links = rt.zeros(cells, np.int32), rt.empty((room,), np.int32)
    states = rt.empty((room,), np.uint8)
    limit = np.int64(math.ceil(distance**2))
    args = rows, count, room, heads, links, states, *size, cell, cells[1], reach, limit
    launch: dict[str, Any] = {"grid": (room,), "group": (64,), "defines": defines}
    _link.launch(*args, **launch)
    with rt.repeat_while_flagged() as undecided:
        _keep.launch(*args, undecided, **launch)
        _drop.launch(*args, **launch)


def listed(
    scores: Tensor, threshold: float, *, margin: int, min_distance: float = 0, excess: int = 0
) -> Corners:
    """Record the listing of the scores above a threshold of at least 0, but not in the margin.

    A corner's strength is its score less `excess`.
    """
    height, width = scores.shape[:2]
    rows = rt.empty((rt.capacity(1024 + scores.size // 100), 2), np.uint32)
    count = rt.zeros((), np.int32)
    span, group = (16, 64) if rt.target().gpu else (4096, 1)
    defines = {"SCORE": "uchar" if scores.dtype == np.uint8 else "float", "SPAN": span}
    _collect.launch(
        *(scores, scores.dtype.type(threshold), height, width, margin, rows, count, rows.shape[0]),
        grid=(rt.ceil_div(scores.size, span),),
        group=(group,),
        defines=defines,
    )
    if min_distance > 2:  # local maxima are never nearer
        _space_out(rows, count, (height, width), min_distance, defines)
    corners: Corners = rt.trimmed(rows, count, functools.partial(_sorted, width, excess))
    return corners
