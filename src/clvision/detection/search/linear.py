"""The usual search: each level is sampled bilinearly from the image itself, as OpenCV does it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from clvision.detection.hits import Hits
from clvision.detection.models import Model
from clvision.detection.scorers.linear import Frame, Windows, blank_maps, score
from clvision.detection.search.base import Search
from clvision.features.atlas import MAX_SIDE, Rim, Sheets, folded, resampled, taps
from clvision.features.kind import FeatureKind
from clvision.features.tables import runs, starts
from clvision.runtime import Border, Tensor
from clvision.runtime.replay import Value

_MAX_LEVEL_PIXELS = 1 << 32
_MAX_PHASES = 1024
_NEARLY = 0.999  # heights are compared with this allowance for rounding


class _Lattice(NamedTuple):
    """The windows of one feature kind, along each axis.

    Where windows do not fall on the kind's own grid, there are several phases: each is a crop of
    the level with features of its own, and a window every `period` pixels.
    """

    phases: np.ndarray  # (P, 2): the first window's top and left
    period: np.ndarray  # (2,)
    step: tuple[int, int]  # the period in feature positions


class _Levels(NamedTuple):
    """The pyramid of an image of `size`."""

    size: tuple[int, int]
    scales: np.ndarray
    sizes: np.ndarray  # (L, 2), without the margin
    counts: list[np.ndarray]  # for each model, (L, P, 2): rows and columns of windows
    numbers: list[np.ndarray]  # for each model, (L, P): the number of the first of them


class _Part(NamedTuple):
    """Bands of levels: the windows whose top row lies from `top` to before `end`."""

    levels: _Levels
    level: np.ndarray
    top: np.ndarray
    end: np.ndarray
    some_rows: bool  # the image is too large for a buffer, so only the rows in use are sent


class LinearPyramid(Search):
    """Windows at a stride on levels whose scales grow by a factor.

    `padding` is replicated around the image before it is resized, and `margin` around each level
    afterwards, by the kind's own border rule. With `clip`, boxes are cut to the image.
    """

    def __init__(
        self,
        models: Sequence[Model],
        *,
        scale_step: float | None,
        window_stride: tuple[int, int] | None = None,
        min_height: float | None = None,
        max_height: float | None = None,
        padding: int = 0,
        margin: tuple[int, int] = (0, 0),
        most_levels: int | None = None,
        clip: bool = True,
    ) -> None:
        super().__init__(models)
        self._scale_step, self._most_levels = scale_step, most_levels if scale_step else 1
        self._min_height, self._max_height = min_height or 0.0, max_height or math.inf
        self._padding, self._margin, self._clip = padding, np.array(margin), clip
        self._heights = [model.box[3] - model.box[1] for model in models]
        if scale_step is None and min_height and min(self._heights) < _NEARLY * max(self._heights):
            raise ValueError(
                "min_height with scale_step=None needs models whose boxes are equally high, got "
                f"heights {self._heights}; leave min_height out, or give a scale_step"
            )
        self._lattices = {
            model.features: _lattice(model.features, window_stride) for model in models
        }
        # Bands begin on every kind's lattice, and one such unit around them hides their edges.
        self._unit = math.lcm(*(int(lattice.period[0]) for lattice in self._lattices.values()))
        self._reach = max(model.window[0] for model in models) + self._unit

    def levels(self, size: tuple[int, int]) -> _Levels:
        """The levels for an image, and the windows on each."""
        padded = np.add(size, 2 * self._padding)
        scale = self._min_height / max(self._heights) or 1.0
        height, width = padded / scale
        if max(height, width) > MAX_SIDE or height * width > _MAX_LEVEL_PIXELS:
            raise ValueError(
                f"an image of {size} would be scanned at {height:.0f} x {width:.0f}, and the "
                f"limit is {_MAX_LEVEL_PIXELS:,} pixels, or {MAX_SIDE:,} a side; "
                "raise min_height or lower padding"
            )
        last = max(scale, *((padded + 1) / np.min([model.window for model in self.models], 0)))
        count = 2 + int(math.log(last / scale, self._scale_step)) if self._scale_step else 1
        factors = np.full(min(count, self._most_levels or count), self._scale_step or 1.0)
        factors[0] = scale
        scales = np.cumprod(factors)
        sizes = np.rint(padded / scales[:, None]).astype(np.int64)

        counts, numbers, total = [], [], 0
        for model, box_height in zip(self.models, self._heights, strict=True):
            lattice = self._lattices[model.features]
            room = sizes[:, None] + 2 * self._margin - lattice.phases - model.window
            windows = np.maximum(room // lattice.period + 1, 0)
            fits = (sizes >= model.window).all(1)
            fits[0] = sizes[0].all()  # where the margin alone may make room for a window
            fits &= box_height * scales >= self._min_height * _NEARLY
            fits &= box_height * scales * _NEARLY <= self._max_height
            windows *= (fits[:, None] & windows.all(2))[..., None]
            each = windows.prod(2)
            counts.append(windows)
            numbers.append(total + starts(each.ravel()).reshape(each.shape))
            total += int(each.sum())
        return _Levels(size, scales, sizes, counts, numbers)

    def locate(self, size: tuple[int, int], numbers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For windows by number: their levels, and (top, left) on the level without its margin."""
        levels = self.levels(size)
        fields = []
        for model, counts in zip(self.models, levels.counts, strict=True):
            lattice = self._lattices[model.features]
            level, phase = np.indices(counts.shape[:2]).reshape(2, -1)
            period = np.tile(lattice.period, (len(level), 1))
            fields.append(np.c_[level, counts[level, phase, 1], lattice.phases[phase], period])
        firsts = np.concatenate(levels.numbers, axis=None)
        which = np.searchsorted(firsts, numbers, "right") - 1
        field = np.concatenate(fields)[which]
        place = np.stack(np.divmod(numbers - firsts[which], field[:, 1]), 1)
        return field[:, 0], field[:, 2:4] + place * field[:, 4:] - self._margin

    def parts(self, shape: tuple[int, ...], budget: int) -> list[_Part]:
        """Fill each part with whole levels, or with bands of those that are too large."""
        levels = self.levels((shape[0], shape[1]))
        some_rows = math.prod(shape) > budget
        per_pixel = math.prod(shape[2:]) + sum(
            4 * kind._channels * len(lattice.phases) / math.prod(kind._step)
            for kind, lattice in self._lattices.items()
        )
        used = np.any([counts.any((1, 2)) for counts in levels.counts], 0)
        parts: list[list[tuple[int, int, int]]] = []
        left = 0.0
        sizes, source_rows = (levels.sizes + 2 * self._margin).tolist(), 2 * math.prod(shape[1:])
        for level in np.flatnonzero(used).tolist():
            height, width = sizes[level]
            per_row = width * per_pixel + some_rows * source_rows
            band = max(int(budget / per_row) - self._reach, self._reach) // self._unit * self._unit
            for top in range(0, height, band):
                cost = per_row * min(band + self._reach, height - top)
                if cost > left:
                    parts.append([])
                    left = budget
                parts[-1].append((level, top, top + band))
                left -= cost
        return [_Part(levels, *np.array(bands).T, some_rows) for bands in parts]  # type: ignore[call-arg]

    def _rows(self, part: _Part) -> tuple[np.ndarray, np.ndarray]:
        """The first row and the height of each band's sheet."""
        first = np.maximum(part.top - self._unit, 0)
        height = part.levels.sizes[part.level, 0] + 2 * self._margin[0]
        return first, np.minimum(part.end + self._reach, height) - first

    def _taps(
        self, part: _Part, axis: int, first: np.ndarray, count: np.ndarray, border: Border
    ) -> np.ndarray:
        """Where each band's pixels, and those of its rim, lie in the image."""
        size, made = part.levels.size[axis], part.levels.sizes[part.level, axis]
        _, place = runs(count + 2)
        place += (first - 1 - self._margin[axis]).repeat(count + 2)
        place = folded(place, made.repeat(count + 2), border)
        at = (1 / (made / (size + 2 * self._padding))).repeat(count + 2) * (place + 0.5) - 0.5
        return taps(np.rint(at * 256).astype(np.int64) - 256 * self._padding, size)

    def _rows_in_use(self, part: _Part) -> np.ndarray:
        borders = {kind._rim.border for kind in self._lattices}
        rows = np.concatenate([self._taps(part, 0, *self._rows(part), b) >> 9 for b in borders])
        return np.unique(np.minimum([rows, rows + 1], part.levels.size[0] - 1))

    def pixels(self, image: Value, part: _Part) -> Value:
        """The image, or only those of its rows that the part samples."""
        if not part.some_rows or not isinstance(image, np.ndarray):
            return image
        rows = self._rows_in_use(part)
        return image[rows[0] : rows[-1] + 1] if rows[-1] - rows[0] < len(rows) else image[rows]

    def record(self, pixels: Tensor, part: _Part, hits: Hits) -> None:
        """Record the levels once for each rim, and the features once for each kind."""
        stack = pixels.view((1, *pixels.shape, 1)[:4])
        first, height = self._rows(part)
        width = part.levels.sizes[part.level, 1] + 2 * self._margin[1]
        made: dict[tuple[Rim, int], Sheets] = {}
        for kind in self._lattices:
            rim, colours = kind._rim, stack.shape[3] if stack.shape[3] in kind._colours else 1
            if (rim, colours) not in made:
                rows = self._taps(part, 0, first, height, rim.border)
                columns = self._taps(part, 1, np.zeros_like(width), width, rim.border)
                if stack.shape[1] < part.levels.size[0]:
                    rows = np.searchsorted(self._rows_in_use(part), rows >> 9) << 9 | rows & 511
                made[rim, colours] = resampled(stack, height, width, rows, columns, rim, colours)
            self._record_kind(kind, made[rim, colours], part, hits)

    def _record_kind(self, kind: FeatureKind, sheets: Sheets, part: _Part, hits: Hits) -> None:
        lattice = self._lattices[kind]
        # The windows of each band and phase, counted in rows of windows on the whole level.
        begin, end = (row[:, None] // lattice.period[0] for row in (part.top, part.end))
        rows = {
            index: np.maximum(
                np.minimum(part.levels.counts[index][part.level, :, 0], end) - begin, 0
            )
            for index, model in enumerate(self.models)
            if model.features == kind
        }
        band, phase = np.nonzero(np.sum(list(rows.values()), 0))
        if not len(band):
            return
        crops = sheets.cropped(band, *lattice.phases[phase].T)
        maps = blank_maps(*kind._grid(crops.height, crops.width), kind._channels, lattice.step)
        kind._record(crops, maps)

        def windows() -> Iterator[Windows]:
            for index, counts in rows.items():
                (which,) = np.nonzero(counts[band, phase])
                yield self._windows(index, part, which, band[which], phase[which], counts)

        height, width = part.levels.size
        frame = Frame(0, 0, width, height, self._min_height * _NEARLY) if self._clip else Frame()
        score(maps, list(windows()), lattice.step, frame, hits)

    def _windows(
        self,
        index: int,
        part: _Part,
        maps: np.ndarray,
        band: np.ndarray,
        phase: np.ndarray,
        rows: np.ndarray,
    ) -> Windows:
        model, levels = self.models[index], part.levels
        lattice = self._lattices[model.features]
        level, top, rows = part.level[band], part.top[band], rows[band, phase]
        columns = levels.counts[index][level, phase, 1]
        edges = []
        for axis, count, start in ((0, rows, top), (1, columns, 0)):
            field, place = runs(count)
            corner = (lattice.phases[phase, axis] + start - self._margin[axis])[field]
            sides = (corner + place * lattice.period[axis])[:, None] + model.box[1 - axis :: 2]
            edges.append(sides * levels.scales[level][field, None] - self._padding)
        skipped = np.minimum(top, self._unit) // model.features._step[0]
        number = levels.numbers[index][level, phase] + top // lattice.period[0] * columns
        return Windows(index, model, maps, skipped, rows, columns, number, *edges)


def _lattice(kind: FeatureKind, window_stride: tuple[int, int] | None) -> _Lattice:
    stride = window_stride or kind._step
    period = np.lcm(stride, kind._step)
    if (period // stride).prod() > _MAX_PHASES:
        raise ValueError(
            f"window_stride {stride} needs the features {(period // stride).prod():,} times, and "
            f"the limit is {_MAX_PHASES}; use a multiple of their step, {kind._step}"
        )
    phases = np.indices((period // stride).tolist()).reshape(2, -1).T * stride
    rows, columns = (period // kind._step).tolist()
    return _Lattice(phases, period, (rows, columns))
