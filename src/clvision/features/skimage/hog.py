"""HOG as scikit-image computes it."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from clvision import check
from clvision.features.atlas import Atlas, in_planes
from clvision.features.cells import CellExtractor, Divisor, Normalisation, Voting, checked_geometry
from clvision.features.kind import FeatureKind, Size
from clvision.features.maps import Maps
from clvision.features.skimage.edges import edges
from clvision.runtime import Kernel, Tensor, constant, op, target, zeros

Norm = Literal["l2hys", "l2", "l1", "l1sqrt"]

_L1, _L2 = Divisor(outside=1e-5, squares=False, rooted=False), Divisor(inside=1e-10)
_NORMS: dict[Norm, Normalisation] = {
    "l2hys": Normalisation(_L2, _L2, 0.2),
    "l2": Normalisation(_L2),
    "l1": Normalisation(_L1),
    "l1sqrt": Normalisation(_L1, roots=True),
}
_PIXEL_TYPES = {  # as the kernel loads them
    **{"uint8": "uchar", "uint16": "ushort", "uint32": "uint", "uint64": "ulong", "bool": "uchar"},
    **{"int8": "char", "int16": "short", "int32": "int", "int64": "long"},
    **{"float16": "ushort", "float32": "float", "float64": "double"},
}

_sum_cells = Kernel(__file__, "sum_cells", exact=True)
_draw_strokes = Kernel(__file__, "draw_strokes", file="strokes.cl")


@dataclass(frozen=True, kw_only=True)
class SkimageHOG(FeatureKind):
    """The features of `skimage.feature.hog`, for images of any real dtype and any channels.

    Values are never rescaled. Gradients are central differences, and zero across the image's edge;
    of several channels the strongest counts, or the first of equals. A pixel's whole magnitude goes
    to the bin of its own cell that holds its angle, modulo 180 degrees. Bins are divided by the
    cell's area, and blocks lie one cell apart.

    The result is float32 (block rows, block columns, channels). A block's values v list its cells
    by rows, with the bins innermost, so the flattened result is scikit-image's feature vector.

    float64 images, integers wider than 8 bits, and integers with `gamma` are worked in float64
    where the device has it. Elsewhere some pixels on the edge between two bins, or between two
    channels, fall the other way. Gradients beyond 1e17 overflow.

    Parameters
    ----------
    cell, block : int or (rows, columns)
        In pixels, up to 4096. `block` is a multiple of `cell`.
    bins : int
        Orientation bins, up to 1024.
    norm : {"l2hys", "l2", "l1", "l1sqrt"}
        "l2" is ``v / sqrt(sum(v**2) + 1e-10)``, and "l2hys" is that, limited to 0.2, and that
        again. "l1" is ``v / (sum(v) + 1e-5)``, and "l1sqrt" its square root.
    gamma : bool
        Take the square root of each pixel first. A negative one gives NaN.

    Examples
    --------
    >>> SkimageHOG()(np.zeros((128, 64))).shape
    (14, 6, 81)
    """

    cell: Size = 8
    block: Size = 24
    bins: int = 9
    norm: Norm = "l2hys"
    gamma: bool = False

    def __post_init__(self) -> None:
        vars(self).update(
            checked_geometry(self, "block"),
            norm=check.one_of("norm", self.norm, _NORMS),
            gamma=check.flag("gamma", self.gamma),
        )


class SkimageExtractor(CellExtractor, of=SkimageHOG, name="skimage"):
    """Reads uint8 pictures in planes, and any others where they lie."""

    def __init__(self, kind: SkimageHOG) -> None:
        super().__init__(kind, check.size("cell", kind.cell))
        self.normalisation = _NORMS[kind.norm]

    def voting(self, atlas: Atlas) -> Voting:
        """Each pixel votes for one bin."""
        dtype = atlas.pixels.dtype
        if dtype.itemsize == 1 and not self.kind.gamma:
            precision = 8
        else:
            precision = 64 if target().fp64 and dtype not in (np.float16, np.float32) else 32
        double_bits = dtype == np.float64 and not target().fp64
        defines = {
            "PIXEL_TYPE": "long" if double_bits else _PIXEL_TYPES[dtype.name],
            "DOUBLE_BITS": double_bits,
            "HALF": dtype == np.float16,
            "COLOURS": atlas.colours,
            "GAMMA": self.kind.gamma,
            "HAS_HALO": not atlas.interleaved,
            "PRECISION": precision,
        }
        numbers = np.append(edges(self.kind.bins, precision), np.sqrt(np.arange(256)))
        extra = constant(numbers, np.float64 if precision == 64 else np.float32)
        return Voting(_sum_cells, extra, defines, 1 / math.prod(self.cell))

    def describe(self, name: str, stack: Tensor) -> Tensor:
        """Record the features of a stack of any real dtype."""
        return self.cells_and_features(name, stack)[1]

    def cells_and_features(self, name: str, stack: Tensor) -> tuple[Maps, Tensor]:
        """Record the histograms of a stack, and its features."""
        check.dtype(name, stack, list(_PIXEL_TYPES))
        shape = self.shape(name, stack.shape[1:3])
        check.image(name, stack, [stack.dtype])
        atlas = Atlas.of_stack(stack)
        if stack.dtype == np.uint8 and stack.shape[3] in self.colours:
            atlas = in_planes(atlas, self.halo)
        cells, maps = self.record_cells(atlas), self.dense_maps(atlas)
        self.record_blocks(cells, maps)
        return cells, maps.values.view((stack.shape[0], *shape))


@op
def features_and_picture(image: Tensor, kind: SkimageHOG) -> tuple[Tensor, Tensor]:
    """The features of an (H, W, C) image, and scikit-image's (H, W) drawing of its cells."""
    extractor = SkimageExtractor(kind)
    cells, features = extractor.cells_and_features("image", image.view((1, *image.shape)))
    radius = max(min(extractor.cell) // 2 - 1, 0)
    angles = np.pi * (np.arange(kind.bins) + 0.5) / kind.bins
    counts, reach = (int(cells.rows[0]), int(cells.columns[0])), (-np.cos(angles), np.sin(angles))
    ends = []
    for count, side, half in zip(counts, extractor.cell, reach, strict=True):
        centres = np.arange(count) * side + side // 2
        ends.append(constant(centres[:, None, None] + radius * np.c_[half, -half], np.int32))
    picture = zeros(image.shape[:2], np.float32)
    _draw_strokes.launch(
        *(cells.values, *counts, kind.bins, *ends, picture, image.shape[1]),
        grid=(math.prod(counts),),
        group=(64,),
    )
    return features.view(features.shape[1:]), picture
