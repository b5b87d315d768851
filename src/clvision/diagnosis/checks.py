"""Small calls whose right results are known. tools/record_answers.py writes those."""

import dataclasses
import functools
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from clvision.compat.opencv import data
from clvision.detection import Detector
from clvision.features import FHOG, ArmHOG, Channels, OpenCVHOG, SkimageHOG
from clvision.ops import color, filters, geometry, keypoints, regions, statistics

ANSWERS = Path(__file__).with_name("answers.json")
_SUMS = 8


class Check(NamedTuple):
    """A call on a picture, and how far a sum of its results may be off, as a share of its terms."""

    call: Callable[[np.ndarray], Any]
    tolerance: float = 0
    colour: bool = False


def _picture(colour: bool) -> np.ndarray:
    """Rings and grain, made of integers, so that they are the same everywhere."""
    y, x, channel = np.ogrid[:150, :101, :3]
    rings = ((x - 40) ** 2 * (2 + channel) + (y - 60) ** 2) // 23 % 128
    pixels: np.ndarray = (rings + (x * x * 7 + y * y * 3 + x * y + 11 * channel) % 97).astype(
        np.uint8
    )
    return pixels if colour else pixels[..., 0].copy()


def _scan(model: str, image: np.ndarray) -> np.ndarray:
    """Every window, in an order that rounding cannot change."""
    found = Detector.load(model, threshold=-99, suppression=None)(image)
    return np.sort(found.scores)


def _trees(image: np.ndarray) -> np.ndarray:
    """Likewise, with no window dropped early."""
    model: Any = Detector.load("pedestrians").models[0]
    whole = dataclasses.replace(model, bounds=np.full_like(model.bounds, -(1 << 24)))
    return np.sort(Detector(whole, threshold=-999, suppression=None)(image).scores)


def _cascade(image: np.ndarray) -> np.ndarray:
    return Detector.load(data.haarcascades + "haarcascade_smile.xml", threshold=1)(image).boxes


BRIEF = {
    "OpenCVHOG, grey": Check(OpenCVHOG(), 1e-5),
    "OpenCVHOG, colour": Check(OpenCVHOG(), 1e-5, colour=True),
    "a linear detector": Check(functools.partial(_scan, "people"), 1e-4, colour=True),
    "Channels": Check(Channels(), 1e-3, colour=True),
    "gaussian": Check(filters.gaussian),
}
FULL = BRIEF | {
    "FHOG": Check(FHOG(), 1e-3, colour=True),
    "ArmHOG": Check(ArmHOG(), 1e-3),
    "SkimageHOG": Check(SkimageHOG(), 1e-2),
    "dlib's pyramid": Check(functools.partial(_scan, "faces"), 1e-3, colour=True),
    "boosted trees": Check(_trees, 1e-2, colour=True),
    "a cascade": Check(_cascade),
    "convert_color": Check(lambda image: color.convert_color(image, "rgb", "gray"), colour=True),
    "box_filter": Check(functools.partial(filters.box_filter, size=15)),
    "median": Check(functools.partial(filters.median, size=5)),
    "canny": Check(lambda image: filters.canny(image, 100, 300)),
    "resize": Check(lambda image: geometry.resize(image, (90, 70)), 1e-3),
    "warp_affine": Check(lambda image: geometry.warp_affine(image, np.eye(2, 3) + 0.1), 1e-3),
    "fast_corners": Check(lambda image: keypoints.fast_corners(image)[0]),
    "connected_components": Check(lambda image: regions.connected_components(image > 120).boxes),
    "mean_stddev": Check(statistics.mean_stddev, 1e-6),
    "integral": Check(statistics.integral),
}


def sums(check: Check) -> np.ndarray:
    """The result in brief: its length, and weighted sums of its parts and of their magnitudes."""
    values = np.asarray(check.call(_picture(check.colour)), np.float64).ravel()
    parts = np.array_split(values * (1 + np.arange(len(values)) * 7 % 13), _SUMS)
    return np.array([[len(values), 0], *([part.sum(), abs(part).sum()] for part in parts)])


def outcomes(checks: dict[str, Check]) -> Iterator[tuple[str, str | None]]:
    """Each check's name, and how the current device fails it, if it does."""
    answers = json.loads(ANSWERS.read_bytes())
    for name, check in checks.items():
        got, (right, scale) = sums(check)[:, 0], np.array(answers[name]).T
        wrong = np.flatnonzero(~(abs(got - right) <= check.tolerance * scale))[:1]
        faults = (f"a sum of {got[at]:.7g} where {right[at]:.7g} is right" for at in wrong)
        yield name, next(faults, None)
