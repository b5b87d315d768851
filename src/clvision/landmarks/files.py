"""The files of dlib's `shape_predictor`.

A file is a run of integers. A real is two: mantissa * 2 ** exponent. A list begins with its length,
and a column of reals with minus its length and -1.
"""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np

from clvision import check
from clvision.landmarks.numbers import TOO_LARGE, integers

MAX_BYTES = 1 << 29
MAX_POINTS = 1024
MAX_PIXELS = 4096  # that a stage samples
MAX_TREES = 4096  # of a stage
_MAX_STAGES, _MAX_DEPTH = 1000, 16


class Forests(NamedTuple):
    """A cascade of stages, each a forest of complete regression trees, which move a shape.

    Attributes
    ----------
    mean : (points, 2) float32
        The shape that each face begins with, in a box that runs from 0 to 1.
    anchors, offsets : (stages, pixels) int32, and (stages, pixels, 2) float32
        Each pixel that a stage samples lies at an offset from one of the points.
    pairs, thresholds : (stages, trees, splits, 2) int32, and (stages, trees, splits) float32
        Split i leads to 2 i + 1 if its first pixel less its second is above its threshold, and
        else to 2 i + 2.
    leaves : (stages, trees, splits + 1, 2 * points) float32
        What is added to the shape.
    """

    mean: np.ndarray
    anchors: np.ndarray
    offsets: np.ndarray
    pairs: np.ndarray
    thresholds: np.ndarray
    leaves: np.ndarray


def _reals(numbers: np.ndarray) -> np.ndarray:
    """The reals of mantissas and exponents that alternate along the last axis."""
    mantissa, exponent = numbers[..., 0::2], numbers[..., 1::2]
    if numbers.size and (numbers.min() == TOO_LARGE or exponent.max() > 64):
        raise ValueError("it holds a number that is not finite, or far too large")
    power = np.maximum(exponent, -126)
    power += 127
    power <<= 23
    reals: np.ndarray = power.view(np.float32)
    np.multiply(reals, mantissa, out=reals, dtype=np.float32)
    return reals


class _Reader:
    def __init__(self, numbers: np.ndarray) -> None:
        self._numbers, self._at = numbers, 0

    def take(self, *shape: int) -> np.ndarray:
        """The next numbers."""
        first, self._at = self._at, self._at + math.prod(shape)
        if self._at > len(self._numbers):
            raise ValueError("it is cut short")
        return self._numbers[first : self._at].reshape(shape)

    def ahead(self, name: str, distance: int, low: int, high: int, sign: int = 1) -> int:
        """A number that is still to come."""
        if self._at + distance >= len(self._numbers):
            raise ValueError("it is cut short")
        return check.integer(
            f"its {name}", sign * int(self._numbers[self._at + distance]), low, high
        )

    def lists(self, count: int, *shape: int) -> np.ndarray:
        """A list of `count` lists that each have the first of `shape` items."""
        _expect(self.take(1), count)
        rows = self.take(count, 1 + math.prod(shape))
        _expect(rows[:, 0], shape[0])
        return rows[:, 1:].reshape(count, *shape)

    @property
    def ended(self) -> bool:
        return self._at == len(self._numbers)


def _expect(lengths: np.ndarray, wanted: object) -> None:
    if (lengths != wanted).any():
        raise ValueError("its stages or trees differ in size, which no trained predictor's do")


def _forests(numbers: np.ndarray) -> Forests:
    reader = _Reader(numbers)
    reader.ahead("version", 0, 1, 1)
    length = reader.ahead("number of coordinates", 1, 2, 2 * MAX_POINTS, sign=-1)
    if length % 2 or reader.take(3)[2] != -1:
        raise ValueError("it does not begin with a shape, as a shape predictor does")
    mean = _reals(reader.take(2 * length)).reshape(-1, 2)
    stages = reader.ahead("number of stages", 0, 1, _MAX_STAGES)
    trees = reader.ahead("number of trees", 1, 1, MAX_TREES)
    splits = reader.ahead("number of a tree's splits", 2, 1, 2**_MAX_DEPTH - 1)
    if splits & splits + 1:
        raise ValueError(f"a tree must be complete, got {splits} splits")
    leaf = 2 + 2 * length
    each = reader.lists(stages, trees, 2 + 4 * splits + (splits + 1) * leaf)
    _expect(each[..., 0], splits)
    _expect(each[..., 1 + 4 * splits], splits + 1)
    tests = each[..., 1 : 1 + 4 * splits].reshape(stages, trees, splits, 4)
    columns = each[..., 2 + 4 * splits :].reshape(stages, trees, splits + 1, leaf)
    _expect(columns[..., :2], (-length, -1))
    leaves = np.empty((stages, trees, splits + 1, length), np.float32)
    step = max((1 << 16) // columns[0, 0].size, 1)  # trees that fit a cache
    for stage, first in np.ndindex(stages, math.ceil(trees / step)):
        some = np.s_[stage, first * step : (first + 1) * step]
        leaves[some] = _reals(columns[some][..., 2:])

    pixels = reader.ahead("number of pixels", 1, 1, MAX_PIXELS)
    anchors, offsets = reader.lists(stages, pixels), _reals(reader.lists(stages, pixels, 4))
    pairs = tests[..., :2]
    if not reader.ended:
        raise ValueError("more follows its end")
    if min(pairs.min(), anchors.min()) < 0 or pairs.max() >= pixels or anchors.max() >= len(mean):
        raise ValueError("it names a pixel or a point that it does not have")
    return Forests(
        mean, anchors.copy(), offsets, pairs.copy(), _reals(tests[..., 2:])[..., 0], leaves
    )


def read(path: Path) -> Forests:
    """The predictor in a file."""
    try:
        if not path.is_file():
            path.stat()
            raise ValueError("it is a folder, a pipe or a device")
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_BYTES >> 20} MiB")
        content = np.fromfile(path, np.uint8)
        if content[:3].tobytes() == b"BZh":
            raise ValueError("it is still compressed; unpack it with bunzip2")
        return _forests(integers(content))
    except ValueError as error:
        raise ValueError(f"{path} is not a usable shape predictor: {error}") from None
