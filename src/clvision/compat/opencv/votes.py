"""Each pixel's two votes and their bins, as OpenCV's `computeGradient` gives them."""

import math

import numpy as np

from clvision.compat.opencv.windows import Pair, mirrored
from clvision.features.maps import Maps, launch_tiles
from clvision.features.opencv.hog import OpenCVHOG
from clvision.runtime import Kernel, Tensor, constant, empty, op, target

_kernel = Kernel(__file__, "opencv_votes", exact=True)


@op
def votes(image: Tensor, kind: OpenCVHOG, before: Pair, after: Pair) -> tuple[Tensor, Tensor]:
    """(H, W, 2) float32 votes and uint8 bins, for the image with mirrored rows and columns."""
    atlas = mirrored(image, before, after)
    maps = Maps.packed(atlas.height, atlas.width, 2, 1)
    bins = empty((atlas.height[0], atlas.width[0], 2), np.uint8)
    group = 64 if target().gpu else 1
    tile = (4, group) if target().gpu else (8, 4096)
    launch_tiles(
        *(_kernel, atlas, maps, bins, constant(np.sqrt(np.arange(256)), np.float32)),
        *(int(kind.gamma), kind.bins, kind.bins / (2 * math.pi if kind.signed else math.pi)),
        tile=tile,
        group=group,
        defines={"TILE_COLUMNS": tile[1]},
    )
    return maps.values.view(bins.shape), bins
