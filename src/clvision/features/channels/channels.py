"""The channels that boosted trees look at."""

from dataclasses import dataclass

import numpy as np

from clvision.features.atlas import Atlas, Halo
from clvision.features.kind import Extractor, FeatureKind
from clvision.features.maps import Maps, launch_tiles
from clvision.runtime import Kernel, target

_channels = Kernel(__file__, "channels", exact=True)


@dataclass(frozen=True)
class Channels(FeatureKind):
    """Colour, gradient strength and six directions in cells of 4 x 4 pixels, for uint8 images.

    The image may be RGB, or grey, which counts as three equal colours. A pixel's gradient is that
    of the 3 x 3 Sobel filters, with the edge pixels repeated, in the first colour whose
    |gx| + |gy| is greatest. It is split into two parts along the nearest of the directions (x, y) =
    (1, 0), (2, 1), (1, 2), (0, 1), (-1, 2) and (-2, 1), or their opposites. A cell sums the lengths
    of those parts for each direction, as h[0 .. 5], and has the mean colour R, G, B.

    Let blur be the filter [1 2 1] / 4, down and across the cells. Then
    d[k] = blur(h[k] / (blur(sum(h)) + 300)), and the channels are:

    - 0: blur(R + 2 G + B) / 8;
    - 1 and 2: 64 + 64 c / (|c| + 32), where c is blur(R - G), and blur(B - (R + G) / 2);
    - 3: 90 sqrt(sum(d));
    - 4 + k: 110 sqrt(d[k]).

    Each is rounded down, to at most 127. The result is uint8 (H // 4 - 4, W // 4 - 4, 10): it
    leaves out the two outermost cells on each side.

    Examples
    --------
    >>> import numpy as np
    >>> Channels()(np.zeros((128, 64, 3), np.uint8)).shape
    (28, 12, 10)
    """


class ChannelsExtractor(Extractor, of=Channels, name="channels"):
    """One kernel, which keeps the cells of a tile in a GPU's local memory or a CPU's cache."""

    channels, step, smallest = 10, (4, 4), (20, 20)
    halo = Halo("replicate")
    dtype = np.dtype(np.uint8)
    edge_positions = 0

    def record(self, atlas: Atlas, maps: Maps) -> None:
        """Record the channels of the inner cells."""
        gpu = target().gpu
        rows, columns = (16, 28) if gpu else (56, 60)
        group = min(target().max_group // 64 * 64, 128) if gpu else 1
        defines = {"TILE_ROWS": rows, "TILE_COLUMNS": columns, "GROUP": group}
        launch_tiles(_channels, atlas, maps, tile=(rows, columns), group=group, defines=defines)
