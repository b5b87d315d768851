"""What ArmHOG and SkimageHOG share: a pixel votes in its own cell, and a block lists its cells."""

import math
from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from clvision import check
from clvision.features.atlas import Atlas
from clvision.features.kind import Extractor
from clvision.features.maps import Maps
from clvision.features.tables import tiles
from clvision.runtime import Kernel, Tensor, choose, constant, derived, target

MAX_SIDE = 4096
MAX_BINS = 1024
_MAX_CHANNELS = 1 << 16

_normalise = Kernel(__file__, "normalise_blocks", file="blocks.cl")


class Voting(NamedTuple):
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


def _tile_width(columns: np.ndarray, chosen: int, group: int) -> int:
    return min(group, 8 if columns.max(initial=0) <= 8 else chosen)


def sum_cells(voting: Voting, atlas: Atlas, cells: Maps, cell: tuple[int, int]) -> None:
    """Record the histogram of each cell of each picture."""
    bins = cells.channels
    if target().gpu:
        group = min(64, 1 << (2048 // bins).bit_length() - 1)  # 16 KiB of local memory at most
        chosen = choose("cells", (32, 16, 64), cells.positions)
        width = derived(_tile_width, cells.columns, chosen, group)
        height, layout = group // width, {"GROUP": group}
    else:
        group, strip = 1, 512 if bins <= 12 else 128 if bins <= 128 else 32  # for the L1 cache
        width, layout = max(strip // cell[1], 1), {"STRIP": strip}
        height = derived(max, choose("cells", (128, 64, 32), cells.positions) // cell[0], 1)
    work = tiles(cells.rows, cells.columns, height, width)
    voting.kernel.launch(
        *(*atlas.arguments(), *cells.arguments(), *work),
        *(width, *cell, voting.scale, cells.dense, voting.extra),
        grid=(atlas.images * work.total * group,),
        group=(group,),
        defines={"BINS": bins, **layout, **voting.defines},
    )


def checked_geometry(kind: Any, *in_cells: str) -> dict[str, Any]:
    """A kind's `bins`, its `cell`, and the sizes that must be multiples of that, once checked."""
    cell, bins = check.size("cell", kind.cell, 1, MAX_SIDE), kind.bins
    fields: dict[str, Any] = {"cell": cell, "bins": check.integer("bins", bins, 1, MAX_BINS)}
    for name in in_cells:
        fields[name] = size = check.size(name, getattr(kind, name), 1, MAX_SIDE)
        if size[0] % cell[0] or size[1] % cell[1]:
            raise ValueError(f"{name} must be a multiple of cell, {cell}, in pixels, got {size}")
    check_block_length(fields["block"], cell, fields["bins"])
    return fields


def check_block_length(block: tuple[int, int], cell: tuple[int, int], bins: int) -> None:
    """A block of such cells has no more values than the limit."""
    if (length := math.prod(block) // math.prod(cell) * bins) > _MAX_CHANNELS:
        raise ValueError(
            f"block {block}, cell {cell} and {bins} bins give {length:,} values per block, and "
            f"the limit is {_MAX_CHANNELS:,}"
        )


class CellExtractor(Extractor):
    """For a kind whose blocks list their cells by rows, with the bins innermost."""

    normalisation: Normalisation

    def __init__(self, kind: Any, step: tuple[int, int]) -> None:
        super().__init__(kind)
        self.cell: tuple[int, int] = kind.cell
        self.step, self.smallest = step, kind.block
        self.channels = math.prod(self._in_cells(kind.block)) * kind.bins

    @abstractmethod
    def voting(self, atlas: Atlas) -> Voting:
        """How the pixels of this atlas vote."""

    def _in_cells(self, size: tuple[int, int]) -> tuple[int, int]:
        return size[0] // self.cell[0], size[1] // self.cell[1]

    def record(self, atlas: Atlas, maps: Maps) -> None:
        """Record the cells, and then the blocks."""
        self.record_blocks(self.record_cells(atlas), maps)

    def record_cells(self, atlas: Atlas) -> Maps:
        """Record the histograms, as planar maps."""
        rows, columns = self._in_cells((atlas.height, atlas.width))
        cells = Maps.packed(rows, columns, self.kind.bins, atlas.images, dense=False)
        sum_cells(self.voting(atlas), atlas, cells, self.cell)
        return cells

    def record_blocks(self, cells: Maps, maps: Maps) -> None:
        """Record the normalised blocks of these histograms."""
        bins = cells.channels
        y, x, each = np.indices((*self._in_cells(self.smallest), bins)).reshape(3, -1)
        places = constant(cells.pitch[:, None] * (y * bins + each) + x, np.int32)
        first, second, clip, roots = self.normalisation
        group, width = (64, 64) if target().gpu else (1, 128)
        if target().gpu:
            work = tiles(derived(np.ones_like, maps.rows), maps.rows * maps.columns, 1, width)
        else:
            work = tiles(maps.rows, maps.columns, 16, width)
        _normalise.launch(
            *(*cells.arguments(), *maps.arguments(), *work, places, maps.channels, bins),
            *(*self._in_cells(self.step), *first, second is not None, *(second or first)[:2]),
            *(clip, roots),
            grid=(maps.images * work.total * group,),
            group=(group,),
            defines={"DENSE": maps.dense, "TILE": width},
        )
