"""The sizes of the usual pyramid's levels, and the windows on them."""

import bisect
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from clvision.detection.scorers.base import WindowModel
from clvision.detection.search.base import MAX_LEVEL_PIXELS, NEARLY, Size
from clvision.features.atlas import MAX_SIDE

_MAX_PHASES = 1024
_NOWHERE = 1 << 40  # more pixels than any side has


class Lattice(NamedTuple):
    """The windows of one feature kind, along each axis.

    Where windows do not fall on the kind's own grid, there are several phases: each is a crop of
    the level with features of its own, and a window every `period` pixels.
    """

    phases: np.ndarray  # (P, 2): the first window's top and left
    period: np.ndarray  # (2,)
    step: Size  # the period in feature positions

    @classmethod
    def of(cls, feature_step: Size, window_stride: Size | None) -> "Lattice":
        """The lattice of windows at a stride, on features that lie `feature_step` apart."""
        stride = window_stride or feature_step
        period = np.lcm(stride, feature_step)
        if (count := (period // stride).prod()) > _MAX_PHASES:
            raise ValueError(
                f"window_stride {stride} needs the features {count:,} times, and the limit is "
                f"{_MAX_PHASES}; use a multiple of their step, {feature_step}"
            )
        phases = np.indices((period // stride).tolist()).reshape(2, -1).T * stride
        rows, columns = (period // feature_step).tolist()
        return cls(phases, period, (rows, columns))


class Levels:
    """Scales that grow by a factor, and which models look at each. Nothing here has a size yet.

    `padding` is replicated around the image before it is resized, and `margin` lies around each
    level afterwards. Unless they are `padded`, levels after the first are as large as a window.
    """

    def __init__(
        self,
        models: Sequence[WindowModel],
        scale_step: float | None,
        heights: tuple[float, float],
        padding: int,
        margin: Size,
        max_levels: int | None,
        padded: bool,
    ) -> None:
        self.padding, self.margin = padding, np.array(margin)
        box_heights = np.array([model.box[3] - model.box[1] for model in models])
        if scale_step is None and heights[0] and box_heights.min() < NEARLY * box_heights.max():
            raise ValueError(
                "min_height with scale_step=None needs models whose boxes are equally high, got "
                f"heights {box_heights.tolist()}; leave min_height out, or give a scale_step"
            )
        own = zip(models, box_heights, strict=True)
        lowest = np.array([heights[0] or model.min_height or height for model, height in own])
        first = (lowest / box_heights).min()
        count = 2 + int(math.log(max(2 * MAX_SIDE / first, 1), scale_step)) if scale_step else 1
        factors = np.full(min(count, max_levels or count), scale_step or 1.0)
        factors[0] = first
        self.scales = np.cumprod(factors)
        self._scale_list: list[float] = self.scales.tolist()

        reported = box_heights[:, None] * self.scales
        looks = (reported >= lowest[:, None] * NEARLY) & (reported * NEARLY <= heights[1])
        windows = np.array([model.window for model in models])
        smallest = np.maximum(windows.min(0) - padded * 2 * self.margin, 1)
        self._smallest: list[int] = smallest.tolist()
        # For each model and level: the pixels that its first window needs, the margin aside.
        self._extent = np.where(looks[..., None], windows[:, None] - 2 * self.margin, _NOWHERE)
        self._least = np.maximum(self._extent + (not padded) * 2 * self.margin, 1)
        self._least[:, 0] = np.maximum(self._extent[:, 0], 1)

    def of_images(self, sizes: Sequence[Size]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each level that has a window: its image, its number, and its (rows, columns)."""
        padded = [(rows + 2 * self.padding, columns + 2 * self.padding) for rows, columns in sizes]
        first, last = self._scale_list[0], 0.0
        for size, (rows, columns) in zip(sizes, padded, strict=True):
            height, width = rows / first, columns / first
            if max(height, width) > MAX_SIDE or height * width > MAX_LEVEL_PIXELS:
                raise ValueError(
                    f"an image of {size} would be scanned at {height:.0f} x {width:.0f}, and the "
                    f"limit is {MAX_LEVEL_PIXELS:,} pixels, or {MAX_SIDE:,} a side; "
                    "raise min_height or lower padding"
                )
            fit = min(rows / (self._smallest[0] - 0.5), columns / (self._smallest[1] - 0.5))
            last = max(last, fit)
        count = bisect.bisect(self._scale_list, last) + 1
        made = np.rint(np.array(padded)[:, None] / self.scales[:count, None]).astype(np.int64)
        fits = made[:, None] >= self._least[:, :count]
        image, level = (fits[..., 0] & fits[..., 1]).any(1).nonzero()
        return image, level, made[image, level]

    def windows(
        self, models: list[int] | slice, level: np.ndarray, sizes: np.ndarray, period: np.ndarray
    ) -> np.ndarray:
        """The rows and columns of windows, as (models, levels, 2), on levels of these sizes."""
        counts: np.ndarray = (sizes - self._extent.take(level, 1)[models]) // period + 1
        counts *= np.minimum(counts[..., :1], counts[..., 1:]) > 0
        return counts
