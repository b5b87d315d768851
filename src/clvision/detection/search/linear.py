"""The usual search: each level is sampled bilinearly from the image itself, as OpenCV does it."""

import functools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from clvision.check import Border
from clvision.detection.scorers.base import WindowModel
from clvision.detection.scorers.kinds import scorers
from clvision.detection.search.base import Images, Part, Scan, Search, Size
from clvision.detection.search.levels import Lattice, Levels
from clvision.features.atlas import Atlas, Halo
from clvision.features.kind import FeatureKind, extractor
from clvision.features.maps import Maps
from clvision.features.resampling import NARROWEST, readable, resampled, tap_places, taps
from clvision.features.tables import table
from clvision.ops.borders import border_code, border_indices
from clvision.runtime import (
    Kernel,
    Tensor,
    Varies,
    attributes,
    constant,
    derived,
    empty,
    tabulating,
    target,
    unpacked,
)
from clvision.runtime.arrays import Value

_WHOLE = 1 << 30  # more rows than a level has

_make_taps, _make_boxes = Kernel(__file__, "make_taps"), Kernel(__file__, "make_boxes")


class _Form(NamedTuple):
    colours: int
    narrow: bool  # an image is narrower than the resampler reads
    banded: bool  # some levels are cut into bands
    some_rows: bool  # the image is too large for a buffer, so only the rows in use are sent


@dataclass(frozen=True, eq=False)
class _Bands(Part):
    """Bands of levels: the windows whose top row lies from `top` to before `end`.

    A band's pixels are `height` rows from `first_row`. `made` is the size of its whole level, and
    `image_sizes` are those of the images.
    """

    form: _Form
    image_sizes: np.ndarray
    image: np.ndarray
    level: np.ndarray
    made: np.ndarray
    top: np.ndarray
    end: np.ndarray
    first_row: np.ndarray
    height: np.ndarray


class LinearPyramid(Search):
    """Windows at a stride on levels whose scales grow by a factor.

    `padding` is replicated around the image before it is resized, and `margin` around each level
    afterwards, by the kind's own border rule. A `padded` pyramid's margin repeats the edge instead,
    and makes room for windows on levels that are smaller than they. With `clip`, boxes are cut to
    the image.
    """

    several_images = True

    def __init__(
        self,
        models: Sequence[WindowModel],
        *,
        scale_step: float | None,
        window_stride: Size | None = None,
        min_height: float | None = None,
        max_height: float | None = None,
        padding: int = 0,
        margin: Size = (0, 0),
        max_levels: int | None = None,
        clip: bool = True,
        padded: bool = False,
    ) -> None:
        heights = min_height or 0.0, max_height or math.inf
        super().__init__(models, heights)
        self.levels = Levels(models, scale_step, heights, padding, margin, max_levels, padded)
        self._padding, self._margin, self._clip = padding, margin, clip
        self._padded = padded
        self._lattices = {
            kind: Lattice.of(extractor(kind).step, window_stride) for kind in self.kinds
        }
        # Bands begin on every kind's lattice, and one such unit around them hides their edges.
        self._unit = math.lcm(*(int(lattice.period[0]) for lattice in self._lattices.values()))
        self._reach = max(model.window[0] for model in models) + self._unit
        self._feature_bytes = sum(  # for each pixel of a level
            4 * extractor(kind).channels * len(lattice.phases) / math.prod(extractor(kind).step)
            for kind, lattice in self._lattices.items()
        )

    def split(self, images: Images, budget: int, resident: bool = False) -> list[_Bands]:
        """Fill each part with whole levels, or with bands of those that are too large."""
        image, level, made = self.levels.of_images(images.sizes)
        if not len(level):
            return []
        height, width = (made + 2 * self.levels.margin).T
        rows, columns = images.sizes[0]
        some_rows = not resident and rows * columns * images.colours > budget
        narrow = min(size[1] for size in images.sizes) < NARROWEST
        per_pixel = images.colours + self._feature_bytes
        sizes = np.array(images.sizes)
        if not some_rows and (height @ width) * per_pixel <= budget:
            form, top = _Form(images.colours, narrow, False, False), level * 0
            return [_Bands(form, sizes, image, level, made, top, top + _WHOLE, top, height)]

        parts = []
        per_row = width * per_pixel + some_rows * 2 * columns * images.colours
        for bands in self._bands(height.tolist(), per_row.tolist(), budget):
            which, top, end = np.array(bands).T
            first = np.maximum(top - self._unit, 0)
            band_rows = np.minimum(end + self._reach, height[which]) - first
            form = _Form(images.colours, narrow, True, some_rows)
            places = image[which], level[which], made[which]
            parts.append(_Bands(form, sizes, *places, top, end, first, band_rows))
        return parts

    def _bands(
        self, heights: list[int], row_bytes: list[float], budget: int
    ) -> list[list[tuple[int, int, int]]]:
        """For each part, its bands: which of the levels each is of, its top and its end."""
        parts: list[list[tuple[int, int, int]]] = []
        left = 0.0
        for which, (height, per_row) in enumerate(zip(heights, row_bytes, strict=True)):
            band = max(int(budget / per_row) - self._reach, self._reach) // self._unit * self._unit
            for top in range(0, height, band):
                cost = per_row * min(band + self._reach, height - top)
                if cost > left:
                    parts.append([])
                    left = budget
                parts[-1].append((which, top, min(top + band, _WHOLE)))
                left -= cost
        return parts

    def _inward(self, border: Border) -> Border:
        """The border by which a halo is sampled. A constant one is painted over afterwards."""
        return "reflect" if border == "reflect" and not self._padded else "replicate"

    def _ratios(self, part: _Bands) -> np.ndarray:
        """The padded image's pixels to one of each band's, rounded as OpenCV rounds that."""
        ratios: np.ndarray = 1 / (part.made / (part.image_sizes + 2 * self._padding)[part.image])
        return ratios

    def _ratio_bits(self, part: _Bands) -> np.ndarray:
        return self._ratios(part).view(np.uint64)

    def _host_taps(self, part: _Bands, border: Border) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """What `make_taps` gives for each band's rows and columns, to choose the rows to send."""
        for at, ratios in enumerate(self._ratios(part)):
            counts = part.height[at], part.made[at, 1] + 2 * self._margin[1]
            both = []
            for axis, first in enumerate((part.first_row[at], 0)):
                place = np.arange(counts[axis] + 2) + (first - 1 - self._margin[axis])
                place = border_indices(place, part.made[at, axis], self._inward(border))
                position = np.rint(ratios[axis] * (256 * place + 128)).astype(np.int64) - 128
                both.append(taps(position - 256 * self._padding, part.image_sizes[0, axis]))
            yield both[0], both[1]

    def _rows_in_use(self, part: _Bands) -> np.ndarray:
        borders = {extractor(kind).halo.border for kind in self.kinds}
        rows = np.concatenate([rows >> 9 for b in borders for rows, _ in self._host_taps(part, b)])
        return np.unique(np.minimum([rows, rows + 1], part.image_sizes[0, 0] - 1))

    def _taps_of_sent_rows(self, part: _Bands, border: Border) -> np.ndarray:
        sent = self._rows_in_use(part)
        return np.concatenate(
            [
                np.r_[sent.searchsorted(rows >> 9) << 9 | rows & 511, columns]
                for rows, columns in self._host_taps(part, border)
            ]
        )

    def inputs(self, image: Value, parts: Sequence[_Bands], budget: int) -> Iterator[Any]:
        """The image, or only those of its rows that a part samples."""
        for part in parts:
            if part.form.some_rows:
                image, rows = np.asarray(image), self._rows_in_use(part)
                in_one_run = rows[-1] - rows[0] < len(rows)
                yield image[rows[0] : rows[-1] + 1] if in_one_run else image[rows], part
            else:
                yield image, part

    def record(self, pixels: Tensor, form: _Form, part: Varies[Any], scan: Scan) -> None:
        """Record the levels once for each halo, and the features once for each kind."""
        sizes, image, made, height = attributes(part, "image_sizes", "image", "made", "height")
        image_height = sizes[:, 0]
        if form.some_rows:
            image_height = derived(np.atleast_1d, pixels.shape[0])
        source = Atlas.of_pictures(
            pixels.view((1, pixels.size)), image_height, sizes[:, 1], form.colours
        )
        size = height, made[:, 1] + 2 * self._margin[1]
        bands = constant(derived(_band_table, part), np.int32)
        first_taps, tap_count = unpacked(tap_places(*size), 2)

        @functools.cache
        def atlas(halo: Halo, colours: int) -> Atlas:
            if form.some_rows:
                all_taps = constant(derived(self._taps_of_sent_rows, part, halo.border), np.int32)
            else:
                all_taps, group = empty((tap_count,), np.int32), 256 if target().gpu else 1
                group = min(group, target().max_group)
                with tabulating():
                    _make_taps.launch(
                        *(bands, constant(derived(self._ratio_bits, part), np.uint64)),
                        *(constant(first_taps, np.int32), all_taps, *self._margin, self._padding),
                        border_code(self._inward(halo.border)),
                        grid=(derived(len, image) * (2 * group),),
                        group=(group,),
                    )
            pictures = readable(source, colours, form.narrow)
            return resampled(pictures, image, size, all_taps, first_taps, halo)

        for kind in self.kinds:
            features = extractor(kind)
            levels = atlas(features.halo, features.colours_from(form.colours))
            self._record_kind(kind, levels, form, part, bands, scan)

    def _crops(self, kind: FeatureKind, part: _Bands) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The band and the phase of each map that a kind needs, and its models' windows on each."""
        phases, period, _ = self._lattices[kind]
        if not self._has_spare_crops(kind, part.form):
            counts = self.levels.windows(slice(None), part.level, part.made, period)
            return np.arange(len(part.level)), part.level * 0, counts
        band, phase = np.divmod(np.arange(len(part.level) * len(phases)), len(phases))
        sizes = part.made[band] - phases[phase]
        counts = self.levels.windows(list(self.kinds[kind]), part.level[band], sizes, period)
        if part.form.banded:
            rows = np.minimum(counts[..., 0], part.end[band] // period[0])
            counts[..., 0] = np.maximum(rows - part.top[band] // period[0], 0)
        used = counts[..., 0].any(0)
        return band[used], phase[used], counts[:, used]

    def _has_spare_crops(self, kind: FeatureKind, form: _Form) -> bool:
        """Whether a kind's maps may be other than one for each band."""
        return form.banded or len(self.kinds) > 1 or len(self._lattices[kind].phases) > 1

    def _record_kind(
        self, kind: FeatureKind, atlas: Atlas, form: _Form, part: Any, bands: Tensor, scan: Scan
    ) -> None:
        features, lattice = extractor(kind), self._lattices[kind]
        band, phase, counts = unpacked(derived(self._crops, kind, part), 3)
        if self._has_spare_crops(kind, form):
            corners = derived(lattice.phases.__getitem__, phase)
            atlas = atlas.cropped(band, corners[:, 0], corners[:, 1])
        launches = scorers(self.kinds[kind], lattice.step)
        spare_rows = max(scorer.spare_rows for _, scorer in launches)
        maps = Maps.for_scoring(
            *features.grid(atlas.height, atlas.width), features.channels, spare_rows, features.dtype
        )
        features.record(atlas, maps)

        offset = maps.offset
        if form.banded:  # the rows above a band's first window only hide its edge
            above = derived(lambda p, b: (p.top - p.first_row)[b] // features.step[0], part, band)
            offset = offset + above * maps.channels * maps.pitch
        geometry = (
            *(bands, table(band, phase), constant(lattice.phases, np.int32)),
            *(constant(self.levels.scales.view(np.uint64)), *lattice.period),
            *(*self._margin, self._padding, self._clip),
        )
        for numbers, scorer in launches:
            own = counts
            if len(launches) > 1:
                own = counts[[list(self.kinds[kind]).index(number) for number in numbers]]
            self.record_hits((numbers, scorer), maps, (own, offset), scan, _make_boxes, *geometry)

    def corners(self, size: Size, hits: np.ndarray) -> np.ndarray:
        """The (top, left) of the first model's hits on their levels, the margin not counted."""
        phases, period, _ = self._lattices[self.models[0].features]
        padded = np.add(size, 2 * self._padding)
        made = np.rint(padded / self.levels.scales[hits["level"], None]).astype(np.int64)
        rows, columns = ((made + 2 * self.levels.margin) // period + 1).T
        line, column = np.divmod(hits["place"], columns)
        phase, row = np.divmod(line, rows)
        return np.asarray(phases[phase] + np.c_[row, column] * period - self.levels.margin)


def _band_table(part: _Bands) -> np.ndarray:
    """A `Band` of linear.cl for each."""
    where = part.image, part.level, part.top, part.first_row, part.height
    return np.array((*where, *part.made.T, *part.image_sizes[part.image].T), np.int32).T
