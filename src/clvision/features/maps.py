"""Where feature kernels write: a map of features for each picture of an atlas, in one buffer."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from clvision.features.atlas import Atlas
from clvision.features.tables import Column, end_to_end, table, tiles
from clvision.runtime import Kernel, Tensor, derived, empty, lifted, unpacked

_widen = Kernel(__file__, "widen")


@lifted
def _planar(
    rows: np.ndarray, columns: np.ndarray, channels: int, spare_rows: int
) -> tuple[Column, Column, int]:
    pitch = ((columns + 7) & -16) + 8  # an odd multiple spreads lines over a cache's sets
    offset, total = end_to_end(rows * channels * pitch)
    return offset, pitch, total + spare_rows * channels * max(pitch.tolist(), default=0) + 64


@dataclass(frozen=True)
class Maps:
    """Feature maps in one buffer, each a `Map` of include/maps.h. A column has a value for each.

    Dense maps lie as [row][column][channel], which is what users get. The others lie as
    [row][channel][column], `pitch` values to a line, so that scoring reads neighbours together.
    A kernel writes a map's own rows and columns, and nothing else.
    """

    values: Tensor
    channels: int
    dense: bool
    offset: Column
    pitch: Column
    rows: Column
    columns: Column

    @classmethod
    def packed(
        cls,
        rows: Column,
        columns: Column,
        channels: int,
        images: int,
        *,
        dense: bool = True,
        dtype: DTypeLike = np.float32,
    ) -> "Maps":
        """Maps without gaps, for each image. From any value of planar ones a vector may be read."""
        offset, total = unpacked(derived(end_to_end, rows * columns * channels), 2)
        values = empty((images, total if dense else total + 16), dtype)
        return cls(values, channels, dense, offset, columns, rows, columns)

    @classmethod
    def for_scoring(
        cls, rows: Column, columns: Column, channels: int, spare_rows: int, dtype: DTypeLike = "f4"
    ) -> "Maps":
        """Maps whose lines are aligned to 8 values, and which may be read `spare_rows` too far."""
        offset, pitch, total = unpacked(_planar(rows, columns, channels, spare_rows), 3)
        return cls(empty((1, total), dtype), channels, False, offset, pitch, rows, columns)

    @functools.cached_property
    def floats(self) -> "Maps":
        """These maps, or a float32 copy of maps of bytes."""
        if self.values.dtype == np.float32:
            return self
        result, size = empty(self.values.shape, np.float32), self.values.size
        _widen.launch(self.values, result, size, grid=(size,), group=(64,))
        return replace(self, values=result)

    @functools.cached_property
    def positions(self) -> Any:
        """The number of feature vectors."""
        return derived(
            lambda a, b, images: images * int(a @ b), self.rows, self.columns, self.images
        )

    @property
    def images(self) -> int:
        """How often the layout repeats."""
        return self.values.shape[0]

    @functools.cached_property
    def table(self) -> Tensor:
        """The table of `Map`."""
        return table(self.offset, self.pitch, self.rows, self.columns)

    def arguments(self) -> tuple[Tensor, Tensor, int]:
        """The buffer, the table of `Map` and the values per image, for a kernel."""
        return self.values, self.table, self.values.shape[1]


def launch_tiles(
    kernel: Kernel,
    atlas: Atlas,
    maps: Maps,
    *more: object,
    tile: tuple[Any, Any],
    group: Any,
    defines: Mapping[str, object],
) -> None:
    """Launch a group for each tile of each map. The kernel takes TILE_PARAMETERS, then `more`."""
    work = tiles(maps.rows, maps.columns, *tile)
    kernel.launch(
        *(*atlas.arguments(), *maps.arguments(), *work, *more),
        grid=(work.total * (atlas.images * group),),
        group=(group,),
        defines={
            "COLOURS": atlas.colours,
            "CHANNELS": maps.channels,
            "DENSE": maps.dense,
            **defines,
        },
    )
