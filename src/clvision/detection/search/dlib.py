"""dlib's search: each level is made from the last, and windows reach past a level's edges."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from clvision.detection.hits import HIT, Hits
from clvision.detection.models import Model
from clvision.detection.scorers.linear import Frame, Windows, blank_maps, score
from clvision.detection.search.base import Search, _budget, _require_few
from clvision.detection.search.dlib_chain import Size, chained, resized
from clvision.detection.suppression import CenterDistance, Suppression
from clvision.features.atlas import MAX_SIDE, Sheets
from clvision.features.fhog.hog import FHOG
from clvision.features.kind import FeatureKind
from clvision.features.maps import Maps
from clvision.features.tables import runs, starts, table
from clvision.runtime import Kernel, Tensor, ceil_div, round_up, target

STEP = 1.2
SMALLEST_LEVEL = 64, 64

_MAX_LEVEL_PIXELS = 1 << 32
_ALL = 1 << 30  # more rows, or levels, than there can be
_NEARLY = 0.999  # heights are compared with this allowance for rounding

_clear_margins = Kernel(__file__, "clear_margins")


class _Part(NamedTuple):
    """A run of pictures, or a band of one: its windows from pixel row `top` to before `end`.

    `sizes` is the whole chain: the image, its enlargements, of which the last is level 0, and the
    other levels.
    """

    sizes: list[Size]
    pictures: range
    top: int = 0
    end: int = _ALL


class DlibPyramid(Search):
    """Windows at every cell of FHOG maps that are padded with zeros, on levels that shrink by 5/6.

    The image is first doubled `upsampling` times. Each model looks at its range of `levels`, but
    the pyramid ends before a level that is less than `smallest_level` along either axis.
    """

    def __init__(
        self,
        models: Sequence[Model],
        upsampling: int,
        levels: Sequence[range],
        smallest_level: Size,
    ) -> None:
        super().__init__(models)
        self._upsampling, self._levels, self._smallest_level = upsampling, levels, smallest_level
        self._kinds = list(dict.fromkeys(model.features for model in models))
        largest = np.max([model.weights.shape[:2] for model in models], 0)
        self._padding, self._before = largest - 1, (largest - 1) // 2  # in cells, along each axis
        # Bands begin on every kind's grid, with enough rows around them to hide their edges.
        cells = [kind._step[0] for kind in self._kinds]
        self._unit = math.lcm(*cells)
        self._reach = round_up((int(largest[0]) + 4) * max(cells), self._unit)

    def _sizes(self, size: Size) -> list[Size]:
        sizes = [size]
        for _ in range(self._upsampling):
            height, width = 2 * sizes[-1][0] + 1, 2 * sizes[-1][1] + 2
            if max(height, width) > MAX_SIDE or height * width > _MAX_LEVEL_PIXELS:
                raise ValueError(
                    f"an image of {size}, doubled {self._upsampling} times, would pass the limit "
                    f"of {_MAX_LEVEL_PIXELS:,} pixels or {MAX_SIDE:,} a side; enlarge it less"
                )
            sizes.append((height, width))
        least = min(kind._smallest[0] for kind in self._kinds)
        if min(sizes[-1]) < least:
            return []
        # dlib ends the pyramid by where the image's last pixel would lie, not by the true sizes.
        corner = np.array(sizes[-1]) - 1.0
        for _ in range(max(levels.stop for levels in self._levels) - 1):
            corner = _rounded((corner - 0.3) * (5 / 6))
            size = sizes[-1][0] * 5 // 6, sizes[-1][1] * 5 // 6
            if (corner + 1 < self._smallest_level).any() or min(size) < least:
                break
            sizes.append(size)
        return sizes

    def parts(self, shape: tuple[int, ...], budget: int) -> list[_Part]:
        """Bands of the first pictures, until all that follow fit one part."""
        sizes = self._sizes((shape[0], shape[1]))
        cell = min(kind._step[0] for kind in self._kinds)
        per_pixel = max(math.prod(shape[2:]), 4 * self._kinds[0]._channels / cell**2)
        parts = []
        for picture, (height, width) in enumerate(sizes):
            if per_pixel * sum(map(math.prod, sizes[picture:])) <= budget:
                parts.append(_Part(sizes, range(picture, len(sizes))))
                break
            band = max(int(budget / per_pixel / width) - 2 * self._reach, self._reach)
            tops = range(0, height, band // self._unit * self._unit)
            for top, end in zip(tops, [*tops[1:], _ALL], strict=True):
                parts.append(_Part(sizes, range(picture, picture + 1), top, end))
        return parts

    def find(self, image: Any, threshold: float, rule: Suppression | None) -> np.ndarray:
        """As for any search. Between parts, the picture that they read is kept on the host."""
        picture, engine, parts = self._prepare(image)
        if len(parts) == 1:
            return super().find(picture, threshold, rule)
        shape, found = picture.shape, [np.empty(0, HIT)]
        for index, part in enumerate(parts):
            picture, at = np.asarray(picture), part.pictures[0]
            if at and not part.top:
                picture = resized(picture, at > 1, part.sizes[at], _budget(engine))
            if any(len(self._scanned(part, model)) for model in range(len(self.models))):
                rows = picture[self._first_row(part) : part.end + self._reach]
                found.append(self._list(engine, shape, index, rows, threshold))
                _require_few(sum(map(len, found)), threshold)
        return self._suppress(engine, np.concatenate(found), rule)

    def _first_row(self, part: _Part) -> int:
        return max(part.top - self._reach, 0)

    def _scanned(self, part: _Part, model: int) -> np.ndarray:
        """The pictures of a part at which a model looks."""
        least = self.models[model].features._smallest[0]
        return np.array(
            [
                picture
                for picture in part.pictures
                if picture - self._upsampling in self._levels[model]
                and min(part.sizes[picture]) >= least
            ],
            np.int64,
        )

    def record(self, pixels: Tensor, part: _Part, hits: Hits) -> None:
        """Record the chain of pictures once, and the features once for each cell size."""
        first = part.pictures[0]
        sheets = chained(pixels, first > 0, part.sizes[first : part.pictures.stop])
        for kind in self._kinds:
            scanned = {
                index: self._scanned(part, index)
                for index, model in enumerate(self.models)
                if model.features == kind
            }
            pictures = np.unique(np.concatenate(list(scanned.values())))
            if len(pictures):
                nothing = np.zeros_like(pictures)
                maps = self._padded_maps(kind, sheets.cropped(pictures - first, nothing, nothing))
                score(maps, list(self._windows(part, scanned, pictures)), (1, 1), Frame(), hits)

    def _padded_maps(self, kind: FeatureKind, sheets: Sheets) -> Maps:
        rows, columns = kind._grid(sheets.height, sheets.width)
        maps = blank_maps(
            rows + self._padding[0], columns + self._padding[1], kind._channels, (1, 1)
        )
        above, left = self._before.tolist()
        offset = maps.offset + above * maps.channels * maps.pitch + left
        inner = replace(maps, offset=offset, rows=rows, columns=columns)
        owner, row = runs(maps.rows)
        group = 64 if target().gpu else 1
        _clear_margins.launch(
            *(*inner.arguments()[:2], table(owner, row - above), maps.channels, left),
            grid=(len(row) * group,),
            group=(group,),
        )
        kind._record(sheets, inner)
        return maps

    def _windows(
        self, part: _Part, scanned: dict[int, np.ndarray], mapped: np.ndarray
    ) -> Iterator[Windows]:
        """Where each model looks. `mapped` lists the pictures that have maps."""
        sides = np.array(part.sizes).T
        counts = np.array(
            [
                np.transpose(m.features._grid(*sides)) + self._padding + 1 - m.weights.shape[:2]
                for m in self.models
            ]
        )
        numbers = starts(counts.prod(2).ravel()).reshape(counts.shape[:2])
        for index, pictures in scanned.items():
            model, levels = self.models[index], pictures - self._upsampling
            cell = model.features._step[0]
            top, (rows, columns) = part.top // cell, counts[index, pictures].T
            rows = np.minimum(rows, ceil_div(part.end, cell)) - top
            if not rows.size or rows[0] <= 0:  # a level's last rows of pixels may begin no window
                continue
            yield Windows(
                index,
                model,
                np.searchsorted(mapped, pictures),
                np.full_like(rows, top - self._first_row(part) // cell),
                rows,
                columns,
                numbers[index, pictures] + top * columns,
                _edges(top - self._before[0], rows, levels, cell, model.box[1::2]),
                _edges(-self._before[1], columns, levels, cell, model.box[::2]),
            )

    def own_rule(self, rule: Suppression | None) -> Suppression | None:
        """Suppression sees the upsampled image, where distances are longer."""
        if isinstance(rule, CenterDistance):
            return CenterDistance(min(rule.pixels * 2**self._upsampling, 1e9))
        return rule

    def reported(self, boxes: np.ndarray) -> np.ndarray:
        """Undo the upsampling, on the first and last pixels of each box."""
        last = np.array([0, 0, 1, 1])
        corners = boxes.astype(np.float64) - last
        for _ in range(self._upsampling):
            corners = corners / 2 - [1.25, 0.75, 1.25, 0.75]
        undone: np.ndarray = (_rounded(corners) + last).astype(np.float32)
        return undone


def _rounded(values: np.ndarray) -> np.ndarray:
    """To the nearest whole number, halves away from zero."""
    whole = np.trunc(values)
    result: np.ndarray = whole + np.trunc(2 * (values - whole))
    return result


def _edges(
    first: int, counts: np.ndarray, levels: np.ndarray, cell: int, box: Sequence[float]
) -> np.ndarray:
    """Where boxes begin and end on level 0, for a run of windows on each of some rising levels."""
    owner, place = runs(counts)
    pixels: np.ndarray = ((place + first) * cell)[:, None] + np.subtract(box, (0, 1))
    pixels[pixels < cell // 2] -= cell // 2 * 2  # dlib takes a cell's middle away from zero
    for start in np.searchsorted(levels[owner], range(levels[-1]), "right"):
        pixels[start:] = pixels[start:] * STEP + 0.3
    edges = _rounded(pixels)
    edges[:, 1] += 1
    return edges


def from_settings(
    models: Sequence[Model],
    *,
    scale_step: float | None,
    window_stride: Size | None,
    min_height: float | None,
    max_height: float | None,
    padding: int,
    smallest_level: Size | None,
) -> DlibPyramid:
    """The search for a detector's settings."""

    def refusal(name: str, wanted: str, given: object) -> ValueError:
        return ValueError(
            f'{name} must be {wanted} with pyramid="dlib", got {given}; pyramid="linear" takes any'
        )

    for kind in (model.features for model in models):
        if not isinstance(kind, FHOG):
            raise refusal("every model's features", "FHOG", kind)
        if window_stride not in (None, kind._step):
            raise refusal("window_stride", f"None or the cell size, {kind.cell},", window_stride)
    if scale_step not in (STEP, None):
        raise refusal("scale_step", f"{STEP} or None", scale_step)
    if padding:
        raise refusal("padding", "0, as windows already reach past the edge", padding)

    def steps(height: float, wanted: float, factor: float) -> int:
        """How often a height must be multiplied to reach another."""
        return max(math.ceil(math.log(wanted / height, factor)), 0)

    heights = [model.box[3] - model.box[1] for model in models]
    upsampling = steps(min_height, max(heights) * _NEARLY, 2) if min_height else 0
    heights = [height / 2**upsampling for height in heights]
    firsts = [steps(h, min_height * _NEARLY, STEP) if min_height else 0 for h in heights]
    ends = [
        steps(h, min(max_height, _ALL) / _NEARLY, STEP) if max_height else _ALL for h in heights
    ]
    if scale_step is None:
        ends = [min(end, min(firsts) + 1) for end in ends]
    levels = list(map(range, firsts, ends))
    if not any(levels):
        least = min(height * STEP**first for height, first in zip(heights, firsts, strict=True))
        raise refusal("max_height", f"at least {least:.4g}, the first level's height,", max_height)
    return DlibPyramid(models, upsampling, levels, smallest_level or SMALLEST_LEVEL)
