"""The features of chosen windows of a photo, computed on the device.

Each window is sampled from the photo as a level of the pyramid is, with some cells around it, so
it has the features that the detector sees there. Sampling it from right to left gives those of its
mirror image, for any kind of feature.
"""

import math
from typing import Any

import numpy as np

from clvision.features.atlas import Atlas
from clvision.features.kind import FeatureKind, extractor
from clvision.features.resampling import NARROWEST, readable, resampled, tap_places, taps
from clvision.runtime import AnySize, Tensor, derived, op
from clvision.training.templates import Template

_BATCH_PIXELS = 8 << 20


def describe(pixels: Any, template: Template, windows: np.ndarray, flip: bool) -> np.ndarray:
    """The flat features of (N, 4) windows: (N, 1, length), or with `flip` (N, 2, length).

    The photo may be on the device. Windows may reach past it, and its edge then repeats.
    """
    kind, views = extractor(template.features), 1 + flip
    result = np.empty((len(windows), views, *template.shape), kind.dtype)
    batch = max(_BATCH_PIXELS // (views * math.prod(template.window)), 1)
    (height, width, _), extra = template.shape, kind.edge_positions
    for first in range(0, len(windows), batch):
        some = windows[first : first + batch]
        rows, columns = (
            _taps(some[:, 1 - axis :: 2], side, extra * kind.step[axis], pixels.shape[axis])
            for axis, side in enumerate(template.window)
        )
        size = rows.shape[1] - 2, columns.shape[1] - 2
        all_taps = np.stack([np.c_[rows, columns[:, ::way]] for way in (1, -1)[:views]], 1)
        all_taps = all_taps.reshape(views * len(some), -1).astype(np.int32)
        maps = _feature_maps(pixels, all_taps, kind.kind, size, pixels.shape[1] < NARROWEST)
        maps = np.asarray(maps).reshape(len(some), views, *kind.shape("window", size))
        result[first : first + batch] = maps[:, :, extra : extra + height, extra : extra + width]
    return result.reshape(len(windows), views, math.prod(template.shape))


def _taps(ends: np.ndarray, side: int, surround: int, size: int) -> np.ndarray:
    """Where a window's pixels, its surround and a halo lie along one axis of the photo."""
    place = np.arange(-surround - 1, side + surround + 1) + 0.5
    at = ends[:, :1] + (ends[:, 1:] - ends[:, :1]) / side * place - 0.5
    return taps(np.rint(at * 256).astype(np.int64), size)


@op
def _feature_maps(
    photo: AnySize, all_taps: AnySize, kind: FeatureKind, size: tuple[int, int], narrow: bool
) -> Tensor:
    """The features of pictures of one size, each of which has a row of taps."""
    features, colours = extractor(kind), 3 if photo.ndim == 3 else 1
    photo_height, photo_width = (derived(np.atleast_1d, side) for side in photo.shape[:2])
    source = Atlas.of_pictures(photo.view((1, photo.size)), photo_height, photo_width, colours)
    which, height, width = (derived(np.full, all_taps.shape[0], value) for value in (0, *size))
    source = readable(source, features.colours_from(colours), narrow)
    first_taps = tap_places(height, width)[0]
    atlas = resampled(source, which, (height, width), all_taps, first_taps, features.halo)
    maps = features.dense_maps(atlas)
    features.record(atlas, maps)
    return maps.values
