"""What ArmHOG and SkimageHOG share: a pixel votes in its own cell, and a block lists its cells."""

import math
from abc import abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from clvision import check
from clvision.features.atlas import Sheets
from clvision.features.kind import FeatureKind, Size
from clvision.features.maps import Maps
from clvision.features.tables import starts, tiles
from clvision.runtime import Kernel, Tensor, choose, constant, empty, target

MAX_SIDE = 4096
MAX_BINS = 1024
_MAX_CHANNELS = 1 << 16

_normalise = Kernel(__file__, "normalise_blocks", file="blocks.cl")


class Ballot(NamedTuple):
    """How pixels vote: a kernel made from cells.h, its `extra` array and its macros."""

    kernel: Kernel
    extra: Tensor
    defines: Mapping[str, object]
    scale: float = 1.0  # a factor on each bin


class Divisor(NamedTuple):
    """What a block is divided by: sqrt(total + inside) + outside, the total being of squares."""

    inside: float = 0.0
    outside: float = 0.0
    squares: bool = True  # else the total is of the values
    rooted: bool = True  # else the total is taken as it is


class Normalisation(NamedTuple):
    """Divide a block; if there is a `second`, clip and divide again; then perhaps take roots."""

    first: Divisor
    second: Divisor | None = None
    clip: float = math.inf
    roots: bool = False


def unrimmed(stack: Tensor) -> Sheets:
    """An (N, H, W, C) stack of any dtype, where it lies: interleaved, with no rim and no slack."""
    images, height, width, colours = stack.shape
    zero, rows, columns = np.array([[0], [height], [width]])
    pixels = stack.view((images, height * width * colours))
    return Sheets(pixels, colours, zero, columns, rows, columns, zero)


def sum_cells(ballot: Ballot, sheets: Sheets, cells: Maps, cell: tuple[int, int]) -> None:
    """Record the histogram of each cell of each sheet."""
    count, bins = sheets.images * int(cells.rows @ cells.columns), cells.channels
    if target().gpu:
        group = min(64, 1 << (2048 // bins).bit_length() - 1)  # 16 KiB of local memory at most
        width = min(group, 8 if cells.columns.max() <= 8 else choose("cells", (32, 16, 64), count))
        height, layout = group // width, {"GROUP": group}
    else:
        group, strip = 1, 512 if bins <= 12 else 128 if bins <= 128 else 32  # for the L1 cache
        width, layout = max(strip // cell[1], 1), {"STRIP": strip}
        height = max(choose("cells", (128, 64, 32), count) // cell[0], 1)
    work = tiles(cells.rows, cells.columns, height, width)
    ballot.kernel.launch(
        *(*sheets.arguments(), *cells.arguments(), work, work.shape[0]),
        *(width, *cell, ballot.scale, cells.dense, ballot.extra),
        grid=(sheets.images * work.shape[0] * group,),
        group=(group,),
        defines={"BINS": bins, **layout, **ballot.defines},
    )


class CellKind(FeatureKind):
    """A kind whose blocks list their cells by rows, with the bins innermost."""

    cell: Size
    block: Size
    bins: int

    @abstractmethod
    def _ballot(self, sheets: Sheets) -> Ballot:
        """How the pixels of these sheets vote."""

    @property
    @abstractmethod
    def _normalisation(self) -> Normalisation:
        """How blocks are scaled."""

    def _check_geometry(self, *in_cells: str) -> None:
        """Check and store `bins`, `cell` and the sizes that must be multiples of it."""
        cell = check.size("cell", self.cell, 1, MAX_SIDE)
        self._set(cell=cell, bins=check.integer("bins", self.bins, 1, MAX_BINS))
        for name in in_cells:
            size = check.size(name, getattr(self, name), 1, MAX_SIDE)
            if size[0] % cell[0] or size[1] % cell[1]:
                raise ValueError(
                    f"{name} must be a multiple of cell, {cell}, in pixels, got {size}"
                )
            self._set(**{name: size})
        if self._channels > _MAX_CHANNELS:
            raise ValueError(
                f"block {self.block}, cell {cell} and {self.bins} bins give {self._channels:,} "
                f"values per block, and the limit is {_MAX_CHANNELS:,}"
            )

    @property
    def _cell(self) -> tuple[int, int]:
        return check.size("cell", self.cell)

    @property
    def _smallest(self) -> tuple[int, int]:
        return check.size("block", self.block)

    def _in_cells(self, size: tuple[int, int]) -> tuple[int, int]:
        return size[0] // self._cell[0], size[1] // self._cell[1]

    @property
    def _channels(self) -> int:
        return math.prod(self._in_cells(self._smallest)) * self.bins

    def _record(self, sheets: Sheets, maps: Maps) -> None:
        self._record_blocks(self._record_cells(self._ballot(sheets), sheets), maps)

    def _record_cells(self, ballot: Ballot, sheets: Sheets) -> Maps:
        """The histograms, as [row][bin][column]. A vector may be read from any of their floats."""
        rows, columns = sheets.height // self._cell[0], sheets.width // self._cell[1]
        sizes = rows * columns * self.bins
        values = empty((sheets.images, int(sizes.sum()) + 16), np.float32)
        cells = Maps(values, self.bins, False, starts(sizes), columns, rows, columns)
        sum_cells(ballot, sheets, cells, self._cell)
        return cells

    def _record_blocks(self, cells: Maps, maps: Maps) -> None:
        y, x, bins = np.indices((*self._in_cells(self._smallest), self.bins)).reshape(3, -1)
        first, second, clip, roots = self._normalisation
        group, width = (64, 64) if target().gpu else (1, 128)
        if target().gpu:
            work = tiles(np.ones_like(maps.rows), maps.rows * maps.columns, 1, width)
        else:
            work = tiles(maps.rows, maps.columns, 16, width)
        _normalise.launch(
            *(*cells.arguments(), *maps.arguments(), work, work.shape[0]),
            *(
                constant(cells.pitch[:, None] * (y * self.bins + bins) + x, np.int32),
                maps.channels,
                self.bins,
            ),
            *(*self._in_cells(self._step), *first, second is not None, *(second or first)[:2]),
            *(clip, roots),
            grid=(maps.values.shape[0] * work.shape[0] * group,),
            group=(group,),
            defines={"DENSE": maps.dense, "TILE": width},
        )
