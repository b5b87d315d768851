"""The usual search: windows at a stride, on the feature maps of every level."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from clvision.detection.scorers.base import WindowModel
from clvision.detection.scorers.kinds import scorers
from clvision.detection.search.bands import BandedPyramid, Bands, Form
from clvision.detection.search.base import Scan, Size
from clvision.detection.search.levels import Lattice, Levels
from clvision.features.atlas import Atlas
from clvision.features.kind import FeatureKind, extractor
from clvision.features.maps import Maps
from clvision.features.tables import table
from clvision.runtime import (
    Kernel,
    Tensor,
    Varies,
    constant,
    derived,
    unpacked,
)

_make_boxes = Kernel(__file__, "make_boxes")


class LinearPyramid(BandedPyramid):
    """Windows at a stride on levels whose scales grow by a factor.

    `padding` is replicated around the image before it is resized, and `margin` around each level
    afterwards, by the kind's own border rule. A `padded` pyramid's margin repeats the edge instead,
    and makes room for windows on levels that are smaller than they. With `clip`, boxes are cut to
    the image.
    """

    levels: Levels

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
        self.repeats_edge = padded
        self.borders = {extractor(kind).halo.border for kind in self.kinds}
        self._lattices = {
            kind: Lattice.of(extractor(kind).step, window_stride) for kind in self.kinds
        }
        self.unit = math.lcm(*(int(lattice.period[0]) for lattice in self._lattices.values()))
        self.bytes_per_pixel = sum(
            4 * extractor(kind).channels * len(lattice.phases) / math.prod(extractor(kind).step)
            for kind, lattice in self._lattices.items()
        )

    def record(self, pixels: Tensor, form: Form, part: Varies[Any], scan: Scan) -> None:
        """Record the levels once for each halo, and the features once for each kind."""
        bands, atlas = self.record_levels(pixels, form, part)
        for kind in self.kinds:
            features = extractor(kind)
            levels = atlas(features.halo, features.colours_from(form.colours))
            self._record_kind(kind, levels, form, part, bands, scan)

    def _crops(self, kind: FeatureKind, part: Bands) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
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

    def _has_spare_crops(self, kind: FeatureKind, form: Form) -> bool:
        """Whether a kind's maps may be other than one for each band."""
        return form.banded or len(self.kinds) > 1 or len(self._lattices[kind].phases) > 1

    def _record_kind(
        self, kind: FeatureKind, atlas: Atlas, form: Form, part: Any, bands: Tensor, scan: Scan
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
