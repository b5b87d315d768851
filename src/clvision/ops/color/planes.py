"""Video frames in YUV 4:2:0, which go to a GPU at half the size of RGB and are converted there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from clvision.runtime import Kernel, Tensor, ceil_div, empty, op

# What V adds to red, U and V take from green, and U adds to blue, in 65,536ths at video range.
_GAINS = {
    "bt601": (104597, -25675, -53279, 132201),
    "bt709": (117489, -13975, -34925, 138438),
    "bt2020": (110013, -12277, -42626, 140363),
}

_to_rgb = Kernel(__file__, "planes_to_rgb")


class Layout(NamedTuple):
    """How to read the Y, U and V planes of a frame with even sides, laid end to end."""

    height: int
    width: int
    standard: str
    full_range: bool


@op
def planes_to_rgb(samples: Tensor, layout: Layout) -> Tensor:
    """The very pixels that FFmpeg's conversion gives on x86."""
    height, width, standard, full_range = layout
    colours = [int(gain * 224 / 255) if full_range else gain for gain in _GAINS[standard]]
    luma, black = (65536, 0) if full_range else (65536 * 255 // 219, 16)
    rgb = empty((height, width, 3), np.uint8)
    _to_rgb.launch(
        *(samples, height, width, black, *((gain + 4) >> 3 for gain in (luma, *colours)), rgb),
        grid=(ceil_div(width, 4), height // 2),
        group=(32, 2),
    )
    return rgb


class Planes:
    """Stands for an RGB image, which a detector makes as the first step of its scan."""

    dtype = np.dtype(np.uint8)

    def __init__(self, layout: Layout, planes: Sequence[np.ndarray]) -> None:
        self.layout, self.shape = layout, (layout.height, layout.width, 3)
        self._planes = planes

    def packed(self, allocate: Callable[[int], np.ndarray]) -> "Planes":
        """A copy with all samples end to end, in so many bytes from `allocate`."""
        samples, first = allocate(sum(plane.size for plane in self._planes)), 0
        for plane in self._planes:
            samples[first : first + plane.size].reshape(plane.shape)[...] = plane
            first += plane.size
        return Planes(self.layout, [samples])

    @property
    def samples(self) -> np.ndarray:
        """All of them, end to end."""
        return self._planes[0] if len(self._planes) == 1 else np.concatenate(self._planes, None)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> np.ndarray:
        return np.asarray(planes_to_rgb(self.samples, self.layout), dtype)
