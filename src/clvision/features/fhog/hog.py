"""Felzenszwalb's HOG, as dlib computes it."""

from dataclasses import dataclass

from clvision import check
from clvision.features.atlas import Sheets
from clvision.features.kind import FeatureKind
from clvision.features.maps import Maps, launch_tiles
from clvision.runtime import Kernel, choose, target

_MAX_CELL = 32  # the kernels read half a cell before a row, which a sheet's pitch allows
_STRIP = 48  # patches that a CPU's work-item has across; they give three positions fewer
_CELL_VALUES = 19  # a cell's bins and its energy

_strips = Kernel(__file__, "fhog", file="strips.cl")
_cells = Kernel(__file__, "fhog_cells", file="patches.cl")
_normalise = Kernel(__file__, "fhog_channels", file="patches.cl")


@dataclass(frozen=True, kw_only=True)
class FHOG(FeatureKind, name="fhog"):
    """Felzenszwalb's 31 features as dlib computes them, for uint8 images, grey or RGB.

    The image has round(side / cell) cells along each axis, halves going up. Gradients are central
    differences, and the outermost pixels have none; in colour, the strongest channel counts. A
    pixel's magnitude goes to the nearest of 18 directions, b * 20 degrees from +x towards +y, and
    is shared bilinearly between the four nearest cells. Call that histogram h, and let
    u[b] = h[b] + h[b + 9]. A cell lies in four groups of 2 x 2 cells, which extend right and down,
    right and up, left and down, and left and up. N[j] is sqrt(sum(u ** 2) + 1e-4) over group j.

    The result is float32 (cell rows - 2, cell columns - 2, 31), for the inner cells:

    - channel b < 18 is 0.5 times the sum over j of min(h[b] / N[j], 0.2);
    - channel 18 + b is the same of u[b];
    - channel 27 + j is 0.2357 times the sum over b of min(h[b] / N[j], 0.2).

    Parameters
    ----------
    cell : int
        A cell's side in pixels, from 2 to 32.

    Examples
    --------
    >>> import numpy as np
    >>> FHOG()(np.zeros((128, 64), np.uint8)).shape
    (14, 6, 31)
    """

    cell: int = 8

    def __post_init__(self) -> None:
        self._set(cell=check.integer("cell", self.cell, 2, _MAX_CELL))

    @property
    def _channels(self) -> int:
        return 31

    @property
    def _step(self) -> tuple[int, int]:
        return self.cell, self.cell

    @property
    def _smallest(self) -> tuple[int, int]:
        side = 3 * self.cell - self.cell // 2
        return side, side

    def _record(self, sheets: Sheets, maps: Maps) -> None:
        # The map of cells has a layout of its own, so both of a GPU's kernels are one program.
        defines = {"CELL": self.cell, "CHANNELS": maps.channels, "DENSE": maps.dense}
        if target().gpu:
            cells = Maps.for_users(maps.rows + 2, maps.columns + 2, _CELL_VALUES, sheets.images)
            launch_tiles(_cells, sheets, cells, tile=(7, 7), group=64, defines=defines)
            launch_tiles(
                _normalise,
                sheets,
                maps,
                *cells.arguments(),
                tile=(4, 16),
                group=64,
                defines=defines,
            )
        else:
            positions = sheets.images * int(maps.rows @ maps.columns)
            tile = choose("fhog", (48, 24, 96), positions), _STRIP - 3
            defines["STRIP"] = _STRIP
            launch_tiles(_strips, sheets, maps, tile=tile, group=1, defines=defines)
