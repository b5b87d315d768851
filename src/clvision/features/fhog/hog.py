"""Felzenszwalb's HOG, as dlib computes it."""

from dataclasses import dataclass
from typing import Any

from clvision import check
from clvision.features.atlas import Atlas
from clvision.features.kind import Extractor, FeatureKind
from clvision.features.maps import Maps, launch_tiles
from clvision.runtime import Kernel, choose, target

MAX_CELL = 32  # the kernels read half a cell before a row, which an atlas's pitch allows
_STRIP = 48  # patches that a CPU's work-item has across; they give three positions fewer
_CELL_VALUES = 19  # a cell's bins and its energy

_strips = Kernel(__file__, "fhog", file="strips.cl")
_cells = Kernel(__file__, "fhog_cells", file="patches.cl")
_normalise = Kernel(__file__, "fhog_channels", file="patches.cl")


@dataclass(frozen=True, kw_only=True)
class FHOG(FeatureKind):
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
        vars(self).update(cell=check.integer("cell", self.cell, 2, MAX_CELL))


class FHOGExtractor(Extractor, of=FHOG, name="fhog"):
    """One kernel on a CPU. A GPU sums the cells first, and then normalises them."""

    channels = 31

    def __init__(self, kind: Any) -> None:
        super().__init__(kind)
        side = 3 * kind.cell - kind.cell // 2
        self.step, self.smallest = (kind.cell, kind.cell), (side, side)

    def record(self, atlas: Atlas, maps: Maps) -> None:
        """Record the features of the inner cells."""
        # The map of cells has a layout of its own, so both of a GPU's kernels are one program.
        defines = {"CELL": self.kind.cell, "CHANNELS": maps.channels, "DENSE": maps.dense}
        if target().gpu:
            sides = maps.rows + 2, maps.columns + 2
            cells = Maps.packed(*sides, _CELL_VALUES, atlas.images, dense=False)
            launch_tiles(_cells, atlas, cells, tile=(7, 7), group=64, defines=defines)
            launch_tiles(
                _normalise, atlas, maps, *cells.arguments(), tile=(4, 16), group=64, defines=defines
            )
        else:
            tile = choose("fhog", (48, 24, 96), maps.positions), _STRIP - 3
            defines["STRIP"] = _STRIP
            launch_tiles(_strips, atlas, maps, tile=tile, group=1, defines=defines)
