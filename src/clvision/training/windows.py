"""The features of chosen windows of a photo, computed on the device.

Each window is sampled from the photo as a level of the pyramid is, with some cells around it, so
it has the features that the detector sees there. Sampling it from right to left gives those of its
mirror image, for any kind of feature.
"""

import math

import numpy as np

from clvision.features.kind import extractor
from clvision.features.resampling import sampled_at, taps
from clvision.runtime import Spec, Tensor
from clvision.runtime.opencl.selection import current_engine
from clvision.runtime.replay import Replay
from clvision.training.templates import Template

_SURROUND = 1  # positions at a map's edge, whose features depend on where the picture ends
_BATCH_PIXELS = 8 << 20


def describe(pixels: np.ndarray, template: Template, windows: np.ndarray, flip: bool) -> np.ndarray:
    """The flat features of (N, 4) windows: (N, 1, length), or with `flip` (N, 2, length).

    Windows may reach past the photo, whose edge then repeats.
    """
    views, length = 1 + flip, math.prod(template.shape)
    result = np.empty((len(windows), views, *template.shape), np.float32)
    batch = max(_BATCH_PIXELS // (views * math.prod(template.window)), 1)
    for first in range(0, len(windows), batch):
        some = slice(first, first + batch)
        maps = _feature_maps(pixels, template, windows[some], views)
        result[some] = maps[:, :, _SURROUND:-_SURROUND, _SURROUND:-_SURROUND]
    return result.reshape(len(windows), views, length)


def _taps(ends: np.ndarray, side: int, surround: int, size: int) -> np.ndarray:
    """Where a window's pixels, its surround and a halo lie along one axis of the photo."""
    place = np.arange(-surround - 1, side + surround + 1) + 0.5
    at = ends[:, :1] + (ends[:, 1:] - ends[:, :1]) / side * place - 0.5
    return taps(np.rint(at * 256).astype(np.int64), size)


def _feature_maps(
    pixels: np.ndarray, template: Template, windows: np.ndarray, views: int
) -> np.ndarray:
    kind = extractor(template.features)
    rows, columns = (
        _taps(windows[:, 1 - axis :: 2], side, _SURROUND * kind.step[axis], pixels.shape[axis])
        for axis, side in enumerate(template.window)
    )
    size = rows.shape[1] - 2, columns.shape[1] - 2
    shape = kind.shape("window", size)
    rows = np.repeat(rows, views, 0)
    columns = np.stack([columns, columns[:, ::-1]][:views], 1).reshape(len(rows), -1)

    def body(photo: Tensor) -> Tensor:
        atlas = sampled_at(photo, rows, columns, kind.halo, kind.colours_from((*photo.shape, 1)[2]))
        maps = kind.dense_maps(atlas)
        kind.record(atlas, maps)
        return maps.values.view((len(windows), views, *shape))

    return np.asarray(Replay(current_engine(), body, [Spec(pixels.shape, "u1")])([pixels]))
