"""Where feature kernels write: a map of features for each sheet, in one buffer."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from clvision.features.atlas import Sheets
from clvision.features.tables import starts, table, tiles
from clvision.runtime import Kernel, Tensor, empty


@dataclass(frozen=True)
class Maps:
    """Feature maps in one float32 buffer, as maps.h addresses them. Each array has a value per map.

    Dense maps lie as [row][column][channel], which is what users get. The others lie as
    [row][channel][column], `pitch` floats to a line, so that scoring reads neighbours together.
    A kernel writes a map's own rows and columns, and nothing else.
    """

    values: Tensor
    channels: int
    dense: bool
    offset: np.ndarray
    pitch: np.ndarray
    rows: np.ndarray
    columns: np.ndarray

    @classmethod
    def for_users(cls, rows: np.ndarray, columns: np.ndarray, channels: int, images: int) -> "Maps":
        """Dense maps, end to end for each image."""
        sizes = rows * columns * channels
        values = empty((images, int(sizes.sum())), np.float32)
        return cls(values, channels, True, starts(sizes), columns, rows, columns)

    @classmethod
    def for_scoring(
        cls, rows: np.ndarray, columns: np.ndarray, channels: int, spare_rows: int
    ) -> "Maps":
        """Maps whose lines are 32-byte aligned, and which may be read for `spare_rows` too long."""
        pitch = (columns + 7) // 16 * 16 + 8  # an odd multiple spreads lines over a cache's sets
        sizes = rows * channels * pitch
        values = empty((1, int(sizes.sum() + spare_rows * channels * pitch.max()) + 64), np.float32)
        return cls(values, channels, False, starts(sizes), pitch, rows, columns)

    def arguments(self) -> tuple[Tensor, Tensor, int]:
        """The buffer, the table of `Map` and the floats per image, for a kernel."""
        fields = table(self.offset, self.pitch, self.rows, self.columns)
        return self.values, fields, self.values.shape[1]


def launch_tiles(
    kernel: Kernel,
    sheets: Sheets,
    maps: Maps,
    *more: object,
    tile: tuple[int, int],
    group: int,
    defines: Mapping[str, object],
) -> None:
    """Launch a group for each tile of each map. The kernel takes TILE_PARAMETERS, then `more`."""
    work = tiles(maps.rows, maps.columns, *tile)
    kernel.launch(
        *(*sheets.arguments(), *maps.arguments(), work, work.shape[0], *more),
        grid=(sheets.images * work.shape[0] * group,),
        group=(group,),
        defines={
            "COLOURS": sheets.colours,
            "CHANNELS": maps.channels,
            "DENSE": maps.dense,
            **defines,
        },
    )
