"""dlib's resizing: bilinear with the corners aligned, and each picture made from the last."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from clvision.features.atlas import Sheets
from clvision.runtime import Kernel, Tensor, ceil_div, constant, op, target

Size = tuple[int, int]

_TAP = np.dtype([("between", "i4", 2), ("weights", "f4", 2), ("wide_weights", "f8", 2)])

_lay_out = Kernel(__file__, "lay_out")
_resize = Kernel(__file__, "resize")


class _Step(NamedTuple):
    """The taps that make one picture. dlib takes the first `regular` columns four at a time."""

    rows: np.ndarray
    columns: np.ndarray
    regular: int


def _taps(position: np.ndarray, size: int) -> np.ndarray:
    taps, index = np.empty(len(position), _TAP), position.astype(np.int32)
    take = position - index
    for at, (source, weight) in enumerate([(index, 1 - take), (index + 1, take)]):
        taps["between"][:, at] = np.minimum(source, size - 1)
        taps["weights"][:, at] = taps["wide_weights"][:, at] = weight
    return taps


def _accumulated(start: np.ndarray, step: np.floating, count: int) -> np.ndarray:
    """What `start` holds after each of `count` additions, whose roundings add up as dlib's do."""
    terms = np.full((count + 1, *start.shape), step)
    terms[0] = start
    return np.cumsum(terms, 0)[1:]


def _step(source: Size, made: Size) -> _Step:
    down, across = (np.array(source) - 1) / np.maximum(np.array(made) - 1, 1)
    rows = _taps(_accumulated(-down, down, made[0]), source[0])

    starts = (-4 * across + np.arange(4) * across).astype(np.float32)
    fours = _accumulated(starts, np.float32(4 * across), made[1] // 4)
    fours = fours[: np.searchsorted(fours[:, 3], source[1] - 1)].ravel()
    rest = _accumulated(-across + len(fours) * across, across, made[1] - len(fours))
    columns = _taps(np.concatenate([fours, rest]), source[1])
    columns["weights"][:, 0] = 1 - columns["weights"][:, 1]
    return _Step(rows, columns, len(fours))


def _record(picture: Tensor, in_planes: bool, steps: Sequence[_Step]) -> Sheets:
    height, *rest = (*picture.shape, 1)[:3]
    colours, width = rest if in_planes else rest[::-1]
    sizes = np.array([(height, width), *((len(step.rows), len(step.columns)) for step in steps)])
    sheets = Sheets.blank(sizes[:, 0], sizes[:, 1], colours)
    places = list(zip(sheets.offset.tolist(), sheets.pitch.tolist(), strict=True))
    group, tile = (64, (4, 1)) if target().gpu else (1, (32, 512))
    defines = {"COLOURS": colours, "TILE_ROWS": tile[0], "TILE_COLUMNS": tile[1]}
    _lay_out.launch(
        *(picture, int(in_planes), sheets.pixels, *places[0], width),
        grid=(height * group,),
        group=(group,),
        defines=defines,
    )
    if not steps:
        return sheets
    tables = [table.view(np.int64) for step in steps for table in (step.rows, step.columns)]
    taps = constant(np.concatenate(tables))
    first_tap = 0
    for (source, made), step in zip(pairwise(places), steps, strict=True):
        height, width = len(step.rows), len(step.columns)
        _resize.launch(
            *(sheets.pixels, *source, *made, height, width, taps, first_tap, step.regular),
            grid=(ceil_div(width, tile[1]), ceil_div(height, tile[0])),
            group=(group, 1),
            defines=defines,
        )
        first_tap += height + width
    return sheets


def chained(picture: Tensor, in_planes: bool, sizes: Sequence[Size]) -> Sheets:
    """Record sheets of these sizes, of which the first is the picture's. Their rims are not set.

    The picture is (H, W) or (H, W, C), or with `in_planes` (H, C, W).
    """
    return _record(picture, in_planes, [_step(*pair) for pair in pairwise(sizes)])


def resized(picture: np.ndarray, in_planes: bool, made: Size, budget: int) -> np.ndarray:
    """The next picture as (H, C, W) on the host, made in bands of about `budget` bytes."""
    height, *rest = (*picture.shape, 1)[:3]
    colours, width = rest if in_planes else rest[::-1]
    rows = _step((height, width), made).rows["between"]
    result = np.empty((made[0], colours, made[1]), np.uint8)
    band = max(budget // (3 * colours * made[1]), 1)
    for top in range(0, made[0], band):
        end = min(top + band, made[0])
        source = picture[rows[top, 0] : rows[end - 1, 1] + 1]
        pixels, first, pitch = _band(source, in_planes, (height, width), made, top, end)
        lines = pixels[0, first : first + (end - top) * colours * pitch]
        result[top:end] = lines.reshape(-1, colours, pitch)[..., : made[1]]
    return result


@op
def _band(
    rows: Tensor, in_planes: bool, source: Size, made: Size, top: int, end: int
) -> tuple[Tensor, int, int]:
    """Some rows of the next picture, from the rows that they need: a buffer, offset and pitch."""
    step = _step(source, made)
    taps = step.rows[top:end]
    taps["between"] -= taps["between"][0, 0]
    sheets = _record(rows, in_planes, [step._replace(rows=taps)])
    return sheets.pixels, int(sheets.offset[1]), int(sheets.pitch[1])
