"""Pictures laid out for the feature kernels: resampled, in planes, with a rim, in one buffer."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from clvision.hog.tables import runs, starts, table, tiles
from clvision.runtime import Border, Kernel, Tensor, constant, empty, target

MAX_SIDE = 1 << 22  # a tap keeps its index in the upper 22 bits of an int
_SLACK = 1024  # bytes that a kernel may read past the last row
_NARROWEST = 16  # the CPU's resampler loads this many bytes of a row at once

_split = Kernel(__file__, "split_colours")
_resample = Kernel(__file__, "resample")
_paint_rims = Kernel(__file__, "paint_rims")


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
    inside: np.ndarray = np.clip(index, 0, size - 1)
    if border == "reflect":
        outside = np.flatnonzero(inside != index)
        last = np.broadcast_to(size, index.shape)[outside] - 1
        inside[outside] = last - abs(index[outside] % np.maximum(2 * last, 1) - last)
    return inside


def taps(position: np.ndarray, size: int) -> np.ndarray:
    """Samples of an axis of this size, at positions in 256ths of a pixel. The edges repeat."""
    position = np.clip(position, 0, (size - 1) * 256)
    index = np.minimum(position >> 8, max(size - 2, 0))
    packed: np.ndarray = position + (index << 8)  # index << 9 | weight, which may be 256
    return packed


def whole_images(stack: Tensor, rim: Rim) -> Sheets:
    """Each image of an (N, H, W, C) stack as it is, with a rim."""
    _, height, width, colours = stack.shape
    rows, columns = (
        taps(folded(np.arange(-1, size + 1), size, rim.border) * 256, size)
        for size in (height, width)
    )
    return resampled(stack, np.array([height]), np.array([width]), rows, columns, rim, colours)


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
    pixel_step, colour_step, row_step = given, 1, source_width * given
    if colours != given or (not gpu and (given > 1 or source_width < _NARROWEST)):
        pixel_step, colour_step = 1, max(source_width, _NARROWEST)
        row_step = colours * colour_step
        planes = empty((images, source_height, row_step), np.uint8)
        lines = images * source_height
        _split.launch(
            *(stack, planes, lines, source_width, colour_step),
            grid=(lines * 64 if gpu else -(-lines // 16),),
            group=(64 if gpu else 1,),
            defines={"GIVEN": given, "COLOURS": colours},
        )
        stack = planes

    sheets = Sheets.blank(height, width, colours, images)
    group = min(target().max_group, 128 if width.max() > 126 else 64) if gpu else 1
    work = tiles(height + 2, width + 2, *((16, group) if gpu else (64, 1024)))
    _resample.launch(
        *(stack, source_height * row_step, row_step if source_height > 1 else 0),
        *(colour_step, pixel_step if source_width > 1 else 0, source_width),
        *(*sheets.arguments(), colours, work, work.shape[0]),
        *(constant(rows, np.int32), constant(columns, np.int32)),
        table(starts(height + 2), starts(width + 2)),
        grid=(images * work.shape[0] * group,),
        group=(group,),
    )
    if rim.border == "constant":
        owner, row = runs(height + 2)
        _paint_rims.launch(
            *(*sheets.arguments(), colours, table(owner, row - 1), len(row), images, rim.fill),
            grid=(len(row) * images,),
            group=(64,),
        )
    return sheets
