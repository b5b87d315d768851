"""Felzenszwalb's HOG with each cell's colour, which is what `train` gives a linear model."""

from dataclasses import dataclass

from clvision import check
from clvision.features.atlas import Atlas
from clvision.features.fhog.hog import MAX_CELL, FHOGExtractor
from clvision.features.kind import FeatureKind
from clvision.features.maps import Maps, launch_tiles
from clvision.runtime import Kernel, target

_cell_colours = Kernel(__file__, "cell_colours")


@dataclass(frozen=True, kw_only=True)
class ColorFHOG(FeatureKind):
    """The 31 features of `FHOG`, and five of the cell's mean colour R, G, B, for uint8 images.

    Let tint(c) be max(c, 0) / (|c| + 32), and b = B - (R + G) / 2. Channel 31 is
    (R + 2 G + B) / 1024, and channels 32 to 35 are the tints of R - G, G - R, b and -b. A grey
    image has no tint. The result is float32 (cell rows - 2, cell columns - 2, 36).

    Parameters
    ----------
    cell : int
        A cell's side in pixels, from 2 to 32.

    Examples
    --------
    >>> import numpy as np
    >>> ColorFHOG()(np.zeros((128, 64, 3), np.uint8)).shape
    (14, 6, 36)
    """

    cell: int = 8

    def __post_init__(self) -> None:
        vars(self).update(cell=check.integer("cell", self.cell, 2, MAX_CELL))


class ColorFHOGExtractor(FHOGExtractor, of=ColorFHOG, name="color-fhog"):
    """FHOG's kernels, and one more."""

    channels = 36

    def record(self, atlas: Atlas, maps: Maps) -> None:
        """Record the gradients of the inner cells, and then their colours."""
        super().record(atlas, maps)
        tile, group = ((2, 32), 64) if target().gpu else ((16, 256), 1)
        defines = {"CELL": self.kind.cell}
        launch_tiles(_cell_colours, atlas, maps, tile[1], tile=tile, group=group, defines=defines)
