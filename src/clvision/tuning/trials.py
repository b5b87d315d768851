"""The calls that are timed, and their scratch data. Between them they reach every `choose`."""

import functools
import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from clvision.detection import Detector
from clvision.features.arm.hog import ArmHOG
from clvision.features.fhog.hog import FHOG
from clvision.features.opencv.hog import OpenCVHOG
from clvision.ops import color, elementwise, filters, geometry, statistics
from clvision.runtime import Tensor

Size = tuple[int, int]

SIZES: tuple[Size, ...] = ((480, 640), (1080, 1920), (3000, 4000))  # one of each size class


def grey(size: Size) -> np.ndarray:
    """Waves with some noise, since a few kernels are faster on blank images than on photos."""
    waves = [60 * np.sin(np.arange(side, dtype=np.float32) / 23) for side in size]
    grain = np.random.default_rng(0).integers(16, size=size, dtype=np.uint8)
    return np.asarray((waves[0][:, None] + waves[1] + 120).astype(np.uint8) + grain)


def colour(size: Size) -> np.ndarray:
    """Three channels of `grey`."""
    return grey((size[0], 3 * size[1])).reshape(*size, 3)


def columns(size: Size) -> np.ndarray:
    """The x of a map that rotates the image a little."""
    y, x = np.indices(size, np.float32, sparse=True)
    return 0.98 * x + 0.17 * y


def rows(size: Size) -> np.ndarray:
    """The y of that map."""
    y, x = np.indices(size, np.float32, sparse=True)
    return 0.98 * y - 0.17 * x


class Trial(NamedTuple):
    """A function of ops, and what makes each of its arrays for an image size."""

    function: Callable[..., Any]
    inputs: tuple[Callable[[Size], np.ndarray], ...] = (grey,)


@functools.cache
def _people() -> Detector:
    return Detector.load("people")


def _scan(image: Tensor) -> Any:
    return _people()(image, math.inf)


def _shrunk(image: Tensor, tenths: int = 8) -> Any:
    return geometry.resize(image, (image.shape[0] * tenths // 10, image.shape[1] * tenths // 10))


TRIALS = {
    "hog": [Trial(_scan), Trial(OpenCVHOG()), Trial(ArmHOG()), Trial(FHOG())],
    "filters": [
        Trial(filters.derivative),
        Trial(functools.partial(filters.gaussian, size=5)),
        Trial(filters.dilate),
    ],
    "geometry": [
        Trial(functools.partial(geometry.reverse, axes=(0, 1))),
        Trial(_shrunk),
        Trial(_shrunk, (colour,)),
        Trial(functools.partial(_shrunk, tenths=5)),
        Trial(functools.partial(geometry.gaussian_pyramid, levels=2)),
        Trial(functools.partial(geometry.warp_affine, matrix=[[0.98, 0.17, 0], [-0.17, 0.98, 0]])),
        Trial(geometry.remap, (grey, columns, rows)),
    ],
    "elementwise": [
        Trial(elementwise.absdiff, (grey, grey)),
        Trial(functools.partial(color.convert_color, source="rgb", target="gray"), (colour,)),
    ],
    "statistics": [Trial(statistics.histogram)],
}
