"""HOG as Arm Compute Library (ACL) computed it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from clvision import check
from clvision.features.atlas import Atlas, Halo
from clvision.features.cells import (
    MAX_BINS,
    MAX_SIDE,
    CellExtractor,
    Divisor,
    Normalisation,
    Voting,
    checked_geometry,
    sum_cells,
)
from clvision.features.kind import FeatureKind, Size
from clvision.features.maps import Maps
from clvision.runtime import Border, Kernel, Tensor, op

_sum_cells = Kernel(__file__, "sum_cells")


def _voting(signed: bool, extra: Tensor, polar_given: bool) -> Voting:
    span = 255.0 if signed else 180.0
    defines = {"BIN_WIDTH": span, "SIGNED": signed, "POLAR_GIVEN": polar_given}
    return Voting(_sum_cells, extra, defines, 1 / span)


@op
def hog_cells(
    magnitude: Tensor, phase: Tensor, *, cell: Size = 8, bins: int = 9, signed: bool = False
) -> Tensor:
    """Sum the gradients of each cell into a histogram of orientations, as ACL does.

    With ``t = phase * bins / 180 + 0.5`` (255 for 180 if `signed`), ``k = floor(t)`` and
    ``f = t - k``, a pixel adds ``magnitude * (1 - f)`` to bin k of its own cell and
    ``magnitude * f`` to bin k + 1, both modulo `bins`. So bin k is centred on k - 0.5 bin widths.
    Cells tile from the top left, and leftover rows and columns are dropped.

    Parameters
    ----------
    magnitude : (H, W), (H, W, 1) or (N, H, W, 1) array of int16
    phase : array of uint8
        Of the same shape. `hog_gradient` gives both.
    cell : int or (rows, columns)
        In pixels, up to 4096.
    bins : int
        Up to 1024.
    signed : bool
        The phase has 256 steps to a turn, and is not in degrees from 0 to 180.
    out : array, optional
        Receives the result.

    Returns
    -------
    (H // cell rows, W // cell columns, bins) array of float32
        A stack adds a first axis.

    Examples
    --------
    >>> hog_cells(np.full((2, 2), 10, np.int16), np.full((2, 2), 45, np.uint8), cell=2, bins=4)
    array([[[ 0., 20., 20.,  0.]]], dtype=float32)
    """
    stack = check.image("magnitude", magnitude, [np.int16], channels=(1,))
    check.dtype("phase", phase, [np.uint8])
    check.alike("phase", phase, "magnitude", magnitude)
    cell, bins = check.size("cell", cell, 1, MAX_SIDE), check.integer("bins", bins, 1, MAX_BINS)
    rows, columns = stack.height // cell[0], stack.width // cell[1]
    if not (rows and columns):
        raise ValueError(f"magnitude must hold a cell of {cell}, got shape {magnitude.shape}")
    cells = Maps.packed(np.array([rows]), np.array([columns]), bins, stack.images)
    voting = _voting(check.flag("signed", signed), magnitude, polar_given=True)
    sum_cells(voting, Atlas.of_stack(phase.view(stack)), cells, cell)
    return cells.values.view((*magnitude.shape[:-3], rows, columns, bins))


@dataclass(frozen=True, kw_only=True)
class ArmHOG(FeatureKind):
    """The features of Arm Compute Library's `HOGDescriptor`, for grey uint8 images.

    The histograms are those of `hog_cells` on `hog_gradient`, but no gradient reaches memory. The
    result is float32 (block rows, block columns, channels). A block's N values v list its cells by
    rows, with the bins innermost. A detector gives this kind the luma of a colour image.

    Parameters
    ----------
    cell, block, stride : int or (rows, columns)
        In pixels, up to 4096. `block`, and the `stride` between blocks, are multiples of `cell`.
    bins : int
        Orientation bins, up to 1024.
    norm : {"l2hys", "l2", "l1"}
        "l2" is ``v / (sqrt(sum(v**2)) + 0.1 * N)``. "l2hys" limits that to `clip`, giving u, and is
        ``u / (sqrt(sum(u**2)) + 0.001)``. "l1" is ``v / (sqrt(sum(v)) + 0.1 * N)``: with its root
        that is no true L1 norm, and grows with contrast, but ACL's models depend on it.
    clip : float
        The limit of "l2hys".
    signed : bool
        Spread the bins over 360 degrees, not 180.
    border : {"replicate", "constant", "reflect", "undefined"}
        Beyond the edge lies the nearest pixel, or `fill`, or the mirror image with the edge not
        repeated. With "undefined", blocks that hold an outermost pixel may hold anything.
    fill : int
        The value of a "constant" border, from 0 to 255.

    Examples
    --------
    >>> ArmHOG()(np.zeros((128, 64), np.uint8)).shape
    (15, 7, 36)
    """

    cell: Size = 8
    block: Size = 16
    stride: Size = 8
    bins: int = 9
    norm: Literal["l2hys", "l2", "l1"] = "l2hys"
    clip: float = 0.2
    signed: bool = False
    border: Border = "replicate"
    fill: int = 0

    def __post_init__(self) -> None:
        vars(self).update(
            checked_geometry(self, "block", "stride"),
            norm=check.one_of("norm", self.norm, ("l2hys", "l2", "l1")),
            clip=check.positive("clip", self.clip),
            signed=check.flag("signed", self.signed),
            border=check.one_of("border", self.border, check.BORDERS),
            fill=int(check.fill(self.fill, np.uint8)),
        )


class ArmExtractor(CellExtractor, of=ArmHOG, name="arm"):
    """Takes gradients and sums cells in one kernel."""

    colours = (1,)

    def __init__(self, kind: ArmHOG) -> None:
        super().__init__(kind, check.size("stride", kind.stride))
        border = "replicate" if kind.border == "undefined" else kind.border
        self.halo = Halo(border, kind.fill if border == "constant" else 0)
        first = Divisor(outside=0.1 * self.channels, squares=kind.norm != "l1")
        clipped = Normalisation(first, Divisor(outside=1e-3), kind.clip)
        self.normalisation = clipped if kind.norm == "l2hys" else Normalisation(first)

    def voting(self, atlas: Atlas) -> Voting:
        """Each pixel votes for two bins."""
        return _voting(self.kind.signed, atlas.pixels, polar_given=False)
