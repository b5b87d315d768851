"""dlib's resizing: bilinear with the corners aligned, and each picture made from the last."""

import functools
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from clvision.features.atlas import Atlas
from clvision.runtime import (
    Kernel,
    Tensor,
    Varies,
    ceil_div,
    constant,
    derived,
    for_each,
    op,
    target,
    unpacked,
)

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


def _accumulated(start: Any, step: np.floating, count: int) -> np.ndarray:
    """What `start` holds after each of `count` additions, whose roundings add up as dlib's do."""
    terms = np.full((count + 1, *start.shape), step)
    terms[0] = start
    return np.cumsum(terms, 0)[1:]


def _stride(source: int, made: int) -> np.float64:
    return np.float64(source - 1) / max(made - 1, 1)


# Each tap depends on the rounding of all before it, so these are made on the host.
@functools.lru_cache(maxsize=128)
def _row_taps(source: int, made: int) -> np.ndarray:
    down = _stride(source, made)
    return _taps(_accumulated(-down, down, made), source)


@functools.lru_cache(maxsize=128)
def _column_taps(source: int, made: int) -> tuple[np.ndarray, int]:
    across = _stride(source, made)
    starts = (-4 * across + np.arange(4) * across).astype(np.float32)
    fours = _accumulated(starts, np.float32(4 * across), made // 4)
    fours = fours[: np.searchsorted(fours[:, 3], source - 1)].ravel()
    rest = _accumulated(-across + len(fours) * across, across, made - len(fours))
    columns = _taps(np.concatenate([fours, rest]), source)
    columns["weights"][:, 0] = 1 - columns["weights"][:, 1]
    return columns, len(fours)


def _step(source: Size, made: Size) -> _Step:
    return _Step(_row_taps(source[0], made[0]), *_column_taps(source[1], made[1]))


def _sides(size: Size, steps: Sequence[_Step]) -> np.ndarray:
    return np.array([size, *((len(step.rows), len(step.columns)) for step in steps)]).T


def _all_taps(steps: Sequence[_Step]) -> np.ndarray:
    tables = [table.view(np.int64) for step in steps for table in (step.rows, step.columns)]
    return np.concatenate([np.empty(0, np.int64), *tables])


def _resizes(
    steps: Sequence[_Step], offset: np.ndarray, pitch: np.ndarray
) -> Sequence[tuple[int, ...]]:
    """The numbers that the kernel takes for each step."""
    places, launches, first_tap = zip(offset.tolist(), pitch.tolist(), strict=True), [], 0
    for (source, made), step in zip(pairwise(places), steps, strict=True):
        launches.append(
            (*source, *made, len(step.rows), len(step.columns), first_tap, step.regular)
        )
        first_tap += len(step.rows) + len(step.columns)
    return launches


def _record(
    picture: Tensor, first_byte: Varies[int], in_planes: bool, colours: int, size: Any, steps: Any
) -> Atlas:
    heights, widths = unpacked(derived(_sides, size, steps), 2)
    atlas = Atlas.blank(heights, widths, colours)
    group, tile = (64, (4, 1)) if target().gpu else (1, (32, 512))
    defines = {"COLOURS": colours, "TILE_ROWS": tile[0], "TILE_COLUMNS": tile[1]}
    _lay_out.launch(
        *(picture, first_byte, in_planes, atlas.pixels, atlas.offset[0], atlas.pitch[0], size[1]),
        grid=(size[0] * group,),
        group=(group,),
        defines=defines,
    )
    taps = constant(derived(_all_taps, steps), np.int64)
    with for_each(derived(_resizes, steps, atlas.offset, atlas.pitch)) as resize:
        numbers = unpacked(resize, 8)
        _resize.launch(
            *(atlas.pixels, taps, *numbers),
            grid=(ceil_div(numbers[5], tile[1]), ceil_div(numbers[4], tile[0])),
            group=(group, 1),
            defines=defines,
        )
    return atlas


def chained(
    picture: Tensor, first_byte: Varies[int], in_planes: bool, colours: int, sizes: Any
) -> Atlas:
    """Record pictures of these sizes, of which the first is the given one's. Halos are not set.

    The picture is (H, W) or (H, W, C), or with `in_planes` (H, C, W).
    """
    steps = derived(lambda chain: [_step(*pair) for pair in pairwise(chain)], sizes)
    return _record(picture, first_byte, in_planes, colours, sizes[0], steps)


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
    taps = step.rows[top:end].copy()
    taps["between"] -= taps["between"][0, 0]
    size = rows.shape[0], source[1]
    colours = rows.size // (size[0] * size[1])
    atlas = _record(rows, 0, in_planes, colours, size, [step._replace(rows=taps)])
    return atlas.pixels, int(atlas.offset[1]), int(atlas.pitch[1])
