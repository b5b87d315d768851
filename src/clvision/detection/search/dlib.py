"""dlib's search: each level is made from the last, and windows reach past a level's edges."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from clvision.detection.scorers.base import WindowModel
from clvision.detection.scorers.kinds import scorers
from clvision.detection.search.base import (
    MAX_LEVEL_PIXELS,
    NEARLY,
    Images,
    Part,
    Scan,
    Search,
    Size,
)
from clvision.detection.search.dlib_chain import chained, resized
from clvision.detection.suppression import CenterDistance, Suppression
from clvision.features.atlas import MAX_SIDE, Atlas
from clvision.features.fhog.hog import FHOG
from clvision.features.kind import Extractor, FeatureKind, extractor
from clvision.features.maps import Maps
from clvision.features.tables import table, tiles
from clvision.runtime import (
    Kernel,
    Tensor,
    Varies,
    attributes,
    ceil_div,
    derived,
    round_up,
    target,
    unpacked,
)
from clvision.runtime.arrays import Value

STEP = 1.2
SMALLEST_LEVEL = 64, 64

_ALL = 1 << 30  # more rows, or levels, than there can be

_clear_margins, _make_boxes = Kernel(__file__, "clear_margins"), Kernel(__file__, "make_boxes")


class _Form(NamedTuple):
    colours: int
    in_planes: bool  # it reads a picture that an earlier part made, and not the image


@dataclass(frozen=True, eq=False)
class _Pictures(Part):
    """A run of pictures, or a band of one: its windows from pixel row `top` to before `end`.

    `sizes` is the whole chain: the image, its enlargements, of which the last is level 0, and the
    other levels. The image is number `image` of the scan, and begins at `first_byte`.
    """

    form: _Form
    sizes: list[Size]
    pictures: range
    top: int = 0
    end: int = _ALL
    image: int = 0
    first_byte: int = 0


class DlibPyramid(Search):
    """Windows at every cell of FHOG maps that are padded with zeros, on levels that shrink by 5/6.

    The image is first doubled `upsampling` times. Each model looks at its range of `levels`, but
    the pyramid ends before a level that is less than `smallest_level` along either axis. `heights`
    bound a refined box, in the image's pixels.
    """

    def __init__(
        self,
        models: Sequence[WindowModel],
        upsampling: int,
        levels: Sequence[range],
        smallest_level: Size,
        heights: tuple[float, float] = (0, math.inf),
    ) -> None:
        super().__init__(models, (heights[0] * 2**upsampling, heights[1] * 2**upsampling))
        self._upsampling, self._levels, self._smallest_level = upsampling, levels, smallest_level
        self._extractors = list(map(extractor, self.kinds))
        self._window_cells = np.array([extractor(m.features).grid(*m.window) for m in models])
        largest = self._window_cells.max(0)
        self._padding, self._before = largest - 1, (largest - 1) // 2  # in cells, along each axis
        # Bands begin on every kind's grid, with enough rows around them to hide their edges.
        cells = [features.step[0] for features in self._extractors]
        self._unit = math.lcm(*cells)
        self._reach = round_up((int(largest[0]) + 4) * max(cells), self._unit)

    def _sizes(self, size: Size) -> list[Size]:
        sizes = [size]
        for _ in range(self._upsampling):
            height, width = 2 * sizes[-1][0] + 1, 2 * sizes[-1][1] + 2
            if max(height, width) > MAX_SIDE or height * width > MAX_LEVEL_PIXELS:
                raise ValueError(
                    f"an image of {size}, doubled {self._upsampling} times, would pass the limit "
                    f"of {MAX_LEVEL_PIXELS:,} pixels or {MAX_SIDE:,} a side; enlarge it less"
                )
            sizes.append((height, width))
        least = min(features.smallest[0] for features in self._extractors)
        if min(sizes[-1]) < least:
            return []
        # dlib ends the pyramid by where the image's last pixel would lie, not by the true sizes.
        corner = [side - 1 for side in sizes[-1]]
        for _ in range(max(levels.stop for levels in self._levels) - 1):
            corner = [int((side - 0.3) * (5 / 6) + 0.5) for side in corner]
            size = sizes[-1][0] * 5 // 6, sizes[-1][1] * 5 // 6
            rows, columns = self._smallest_level
            if corner[0] + 1 < rows or corner[1] + 1 < columns or min(size) < least:
                break
            sizes.append(size)
        return sizes

    def split(self, images: Images, budget: int, resident: bool = False) -> list[_Pictures]:
        """Bands of the first pictures, until all that follow fit one part."""
        parts, first_byte = [], 0
        for number, size in enumerate(images.sizes):
            for part in self._split_one(size, images.colours, math.inf if resident else budget):
                parts.append(replace(part, image=number, first_byte=first_byte))
            first_byte += math.prod(size) * images.colours
        return parts

    def _split_one(self, size: Size, colours: int, budget: float) -> Iterator[_Pictures]:
        sizes = self._sizes(size)
        cell = min(features.step[0] for features in self._extractors)
        per_pixel = max(colours, 4 * self._extractors[0].channels / cell**2)
        for picture, (height, width) in enumerate(sizes):
            form = _Form(colours, picture > 0)
            if per_pixel * sum(map(math.prod, sizes[picture:])) <= budget:
                yield _Pictures(form, sizes, range(picture, len(sizes)))
                return
            band = max(int(budget / per_pixel / width) - 2 * self._reach, self._reach)
            tops = range(0, height, band // self._unit * self._unit)
            for top, end in zip(tops, [*tops[1:], _ALL], strict=True):
                yield _Pictures(form, sizes, range(picture, picture + 1), top, end)

    def inputs(self, image: Value, parts: Sequence[_Pictures], budget: int) -> Iterator[Any]:
        """Between parts, the picture that they read is kept on the host."""
        picture = np.asarray(image)
        for part in parts:
            at = part.pictures[0]
            if at and not part.top:
                picture = resized(picture, at > 1, part.sizes[at], budget)
            if any(len(self._scanned(kind, part)[0]) for kind in self.kinds):
                yield picture[self._first_row(part) : part.end + self._reach], part

    def _first_row(self, part: _Pictures) -> int:
        return max(part.top - self._reach, 0)

    def _chain(self, part: _Pictures) -> list[Size]:
        """The sizes of what a part makes: the rows that it reads, and then whole pictures."""
        (height, width), *rest = part.sizes[part.pictures.start : part.pictures.stop]
        return [(min(part.end + self._reach, height) - self._first_row(part), width), *rest]

    def _scanned(self, kind: FeatureKind, part: _Pictures) -> tuple[np.ndarray, np.ndarray]:
        """The pictures of a part that need a kind's maps, and its models' windows on each."""
        features, numbers = extractor(kind), list(self.kinds[kind])
        pictures, cell = np.array(part.pictures), features.step[0]
        cells = np.transpose(features.grid(*np.array(part.sizes)[pictures].T))
        counts = cells + (self._padding + 1 - self._window_cells[numbers])[:, None]
        counts[..., 0] = np.minimum(counts[..., 0], ceil_div(part.end, cell)) - part.top // cell
        levels = [picture - self._upsampling for picture in part.pictures]
        looks = np.array([[level in self._levels[n] for level in levels] for n in numbers])
        # A level's last rows of pixels may begin no window.
        looks &= cells.all(1) & (counts[..., 0] > 0)
        used = looks.any(0)
        return pictures[used], (counts * looks[..., None])[:, used]

    def record(self, pixels: Tensor, form: _Form, part: Varies[Any], scan: Scan) -> None:
        """Record the chain of pictures once, and the features once for each cell size."""
        run, top, image, first_byte = attributes(part, "pictures", "top", "image", "first_byte")
        atlas = chained(
            pixels, first_byte, form.in_planes, form.colours, derived(self._chain, part)
        )
        for kind, models in self.kinds.items():
            features, launches = extractor(kind), scorers(models, (1, 1))
            pictures, counts = unpacked(derived(self._scanned, kind, part), 2)
            nothing, cell = pictures * 0, features.step[0]
            spare_rows = max(scorer.spare_rows for _, scorer in launches)
            crops = atlas.cropped(pictures - run[0], nothing, nothing)
            maps = self._padded_maps(features, crops, spare_rows)
            above = top // cell - derived(self._first_row, part) // cell
            offset = maps.offset + above * maps.channels * maps.pitch
            levels = table(pictures - self._upsampling, maps.columns)
            for numbers, scorer in launches:
                own = counts[[list(models).index(number) for number in numbers]]
                self.record_hits(
                    *((numbers, scorer), maps, (own, offset), scan, _make_boxes),
                    *(levels, image, top // cell, *self._before, cell),
                )

    def _padded_maps(self, features: Extractor, atlas: Atlas, spare_rows: int) -> Maps:
        rows, columns = features.grid(atlas.height, atlas.width)
        padded = rows + int(self._padding[0]), columns + int(self._padding[1])
        maps = Maps.for_scoring(*padded, features.channels, spare_rows)
        above, left = self._before.tolist()
        offset = maps.offset + above * maps.channels * maps.pitch + left
        inner = replace(maps, offset=offset, rows=rows, columns=columns)
        lines = tiles(maps.rows, derived(np.ones_like, rows), 1, 1)
        group = 64 if target().gpu else 1
        _clear_margins.launch(
            *(inner.values, inner.table, lines.table, maps.channels, above, left),
            grid=(lines.total * group,),
            group=(group,),
        )
        features.record(atlas, inner)
        return maps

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


def from_settings(
    models: Sequence[WindowModel],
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
        if window_stride not in (None, (kind.cell, kind.cell)):
            raise refusal("window_stride", f"None or the cell size, {kind.cell},", window_stride)
    if scale_step not in (STEP, None):
        raise refusal("scale_step", f"{STEP} or None", scale_step)
    if padding:
        raise refusal("padding", "0, as windows already reach past the edge", padding)

    def steps(height: float, wanted: float, factor: float) -> int:
        """How often a height must be multiplied to reach another."""
        return max(math.ceil(math.log(wanted / height, factor)), 0)

    heights = [model.box[3] - model.box[1] for model in models]
    upsampling = steps(min_height, max(heights) * NEARLY, 2) if min_height else 0
    heights = [height / 2**upsampling for height in heights]
    firsts = [steps(h, min_height * NEARLY, STEP) if min_height else 0 for h in heights]
    ends = [steps(h, min(max_height, _ALL) / NEARLY, STEP) if max_height else _ALL for h in heights]
    if scale_step is None:
        ends = [min(end, min(firsts) + 1) for end in ends]
    levels = list(map(range, firsts, ends))
    if not any(levels):
        least = min(height * STEP**first for height, first in zip(heights, firsts, strict=True))
        raise refusal("max_height", f"at least {least:.4g}, the first level's height,", max_height)
    bounds = min_height or 0, max_height or math.inf
    return DlibPyramid(models, upsampling, levels, smallest_level or SMALLEST_LEVEL, bounds)
