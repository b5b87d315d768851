"""Pictures laid out for the feature kernels: resampled, in planes, with a rim, in one buffer."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from clvision.features.tables import runs, starts, table, tiles
from clvision.runtime import Border, Kernel, Tensor, ceil_div, constant, empty, target

MAX_SIDE = 1 << 22  # a tap keeps its index in the upper 22 bits of an int
_SLACK = 1024  # bytes that a kernel may read past the last row
_NARROWEST = 16  # the CPU's resampler loads this many bytes of a row at once

_copy = Kernel(__file__, "copy_images")
_resample = Kernel(__file__, "resample", file="resample.cl")
_paint_rims = Kernel(__file__, "paint_rims", file="resample.cl")


class Rim(NamedTuple):
    """What lies one pixel outside a picture."""

    border: Border = "reflect"
    fill: int = 0


@dataclass(frozen=True)
class Sheets:
    """Pictures in one uint8 buffer, as maps.h reads them. Each array has a value for each picture.

    A picture's row y and colour c begins at `offset + (y * colours + c) * pitch`. `left` is its
    first column within the picture that it was cropped from. The layout repeats for each of
    `images`, which are the rows of `pixels`.
    """

    pixels: Tensor
    colours: int
    offset: np.ndarray
    pitch: np.ndarray
    height: np.ndarray
    width: np.ndarray
    left: np.ndarray

    @classmethod
    def blank(
        cls, height: np.ndarray, width: np.ndarray, colours: int, images: int = 1
    ) -> "Sheets":
        """Room for pictures of these sizes and their rims. Each row's rim is 32-byte aligned."""
        pitch = (width + 2 + 31) // 32 * 32
        sizes = pitch * colours * (height + 2)
        pixels = empty((images, int(sizes.sum()) + _SLACK), np.uint8)
        offset = starts(sizes) + pitch * colours + 1
        return cls(pixels, colours, offset, pitch, height, width, np.zeros_like(width))

    @property
    def images(self) -> int:
        """How often the layout repeats."""
        return self.pixels.shape[0]

    def cropped(self, which: np.ndarray, top: np.ndarray, left: np.ndarray) -> "Sheets":
        """Some of the pictures, each without its first rows and columns, which become its rim."""
        pitch = self.pitch[which]
        return replace(
            self,
            offset=self.offset[which] + top * self.colours * pitch + left,
            pitch=pitch,
            height=self.height[which] - top,
            width=self.width[which] - left,
            left=self.left[which] + left,
        )

    def arguments(self) -> tuple[Tensor, Tensor, int]:
        """The buffer, the table of `Sheet` and the bytes per image, for a kernel."""
        fields = table(self.offset, self.pitch, self.height, self.width, self.left)
        return self.pixels, fields, self.pixels.shape[1]


def folded(index: np.ndarray, size: np.ndarray | int, border: Border) -> np.ndarray:
    """Indices brought into 0 .. size - 1: mirrored for "reflect", else clamped."""
    inside: np.ndarray = np.minimum(np.maximum(index, 0), size - 1)
    if border == "reflect":
        outside = np.flatnonzero(inside != index)
        last = (size[outside] if isinstance(size, np.ndarray) and size.ndim else size) - 1
        inside[outside] = last - abs(index[outside] % np.maximum(2 * last, 1) - last)
    return inside


def taps(position: np.ndarray, size: int) -> np.ndarray:
    """Samples of an axis of this size, at positions in 256ths of a pixel. The edges repeat."""
    position = np.minimum(np.maximum(position, 0), (size - 1) * 256)
    index = np.minimum(position >> 8, max(size - 2, 0))
    packed: np.ndarray = position + (index << 8)  # index << 9 | weight, which may be 256
    return packed


def whole_images(stack: Tensor, rim: Rim, colours: int = 0) -> Sheets:
    """Each image of an (N, H, W, C) stack as it is, or as its BT.601 luma if `colours` is 1."""
    images, height, width, given = stack.shape
    sheets = Sheets.blank(np.array([height]), np.array([width]), colours or given, images)
    outside = (folded(np.array([-1, size]), size, rim.border).tolist() for size in (height, width))
    lines = images * (height + 2)
    across = min(1 << (width + 7 >> 3).bit_length(), 64) if target().gpu else 1
    _copy.launch(
        *(stack, *sheets.arguments(), lines, *next(outside), *next(outside)),
        *(rim.fill if rim.border == "constant" else -1, across),
        grid=(lines * across if target().gpu else ceil_div(lines, 256),),
        group=(min(target().max_group // 64 * 64, 256) if target().gpu else 1,),
        defines={"GIVEN": given, "COLOURS": sheets.colours},
    )
    return sheets


def resampled(
    stack: Tensor,
    height: np.ndarray,
    width: np.ndarray,
    rows: np.ndarray,
    columns: np.ndarray,
    rim: Rim,
    colours: int,
) -> Sheets:
    """Pictures sampled from an (N, H, W, C) stack, as OpenCV's INTER_LINEAR_EXACT rounds them.

    `rows` and `columns` hold the `taps` of each picture in turn, those of its rim included.
    With one colour from three, the samples are of the BT.601 luma.
    """
    images, source_height, source_width, given = stack.shape
    gpu = target().gpu
    source, origin, row_step, pixel_step = stack, 0, source_width * given, given
    if colours != given or source_width < _NARROWEST or (given > 1 and not gpu):
        planes = whole_images(stack, Rim(), colours)
        source, origin, pixel_step = planes.pixels, int(planes.offset[0]), 1
        row_step = int(planes.pitch[0]) * colours

    sheets = Sheets.blank(height, width, colours, images)
    group = min(target().max_group, 128) if gpu else 1
    work = tiles(height + 2, width + 2, *((32, group) if gpu else (64, 1024)))
    _resample.launch(
        *(
            source,
            source.size // max(images, 1),
            origin,
            row_step,
            int(source_height > 1),
            source_width,
        ),
        *(*sheets.arguments(), colours, work, work.shape[0]),
        *(constant(rows, np.int32), constant(columns, np.int32)),
        table(starts(height + 2), starts(width + 2)),
        grid=(images * work.shape[0] * group,),
        group=(group,),
        defines={"PIXEL_STEP": pixel_step},
    )
    if rim.border == "constant":
        owner, row = runs(height + 2)
        _paint_rims.launch(
            *(*sheets.arguments(), colours, table(owner, row - 1), len(row), images, rim.fill),
            grid=(len(row) * images,),
            group=(64,),
            defines={"PIXEL_STEP": pixel_step},
        )
    return sheets
