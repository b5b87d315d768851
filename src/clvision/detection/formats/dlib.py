"""The files of dlib's `fhog_object_detector` and `simple_object_detector`.

A file is a run of numbers with no header. An integer is a byte that holds its sign (0x80) and
length, then its magnitude, low byte first. A real is two integers: mantissa * 2 ** exponent.
"""

import functools
import math
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from clvision import check
from clvision.detection.formats.errors import Settings, unusable
from clvision.detection.models import MAX_WINDOW, Model
from clvision.detection.search.base import Size
from clvision.detection.search.dlib import SMALLEST_LEVEL, STEP
from clvision.detection.suppression import Overlap
from clvision.features.fhog.hog import FHOG

_CHANNELS = 31
_MAX_FILTERS = 1024
_MAX_WEIGHTS = 1 << 20
_MAX_BYTES = 20 * _MAX_WEIGHTS
MAX_UPSAMPLING = 32
_ALL_LEVELS = 100  # no image has as many


@dataclass(frozen=True, kw_only=True, eq=False)
class DlibFile:
    """What a file holds. Sizes are (rows, columns), and the defaults are dlib's.

    Each row of `filters` has weights by channel, row and column, then a threshold. `padding` is in
    cells. Only a `simple_object_detector` has `upsampling`, and only training reads `nuclear_norm`.
    """

    filters: np.ndarray
    window: Size
    overlap: Overlap
    cell: int = 8
    padding: int = 1
    max_levels: int = 1000
    smallest_level: Size = SMALLEST_LEVEL
    nuclear_norm: float = 0.0
    upsampling: int | None = None

    @property
    def cells(self) -> Size:
        """The size of a filter: the cells that the window touches when centred on zero, padded."""
        rows, columns = (
            math.trunc((side - side // 2 - 2) / self.cell) + (side // 2 + 1) // self.cell + 1
            for side in self.window
        )
        return rows + 2 * self.padding, columns + 2 * self.padding

    @functools.cached_property
    def models(self) -> list[Model]:
        """One for each filter. Its box runs between the middles of the outer unpadded cells."""
        rows, columns = self.cells
        window = (rows + 2) * self.cell, (columns + 2) * self.cell
        middle = self.cell // 2 + 1
        start = (self.padding + 1) * self.cell + middle
        x1, y1 = ((side - self.padding) * self.cell + middle + 1 for side in (columns, rows))
        return [
            Model(
                FHOG(cell=self.cell),
                window,
                _as_scanned(row[:-1].reshape(_CHANNELS, rows, columns)).transpose(1, 2, 0),
                -row[-1],
                box=(start, start, x1, y1),
            )
            for row in self.filters
        ]

    def encoded(self) -> bytes:
        """The file's content."""
        length = self.filters.shape[1]
        values = [2, 1, 0, 0, self.cell, self.padding, *self.window[::-1], self.max_levels]
        values += [*self.smallest_level[::-1], *_split(self.nuclear_norm), length - 1]
        values += [*_split(self.overlap.iou), *_split(self.overlap.cover), len(self.filters)]
        for row in self.filters.tolist():
            values += [-length, -1, *(part for value in row for part in _split(value))]
        if self.upsampling is not None:
            values += [1, self.upsampling]
        return b"".join(map(_encoded, values))


def _as_scanned(weights: np.ndarray) -> np.ndarray:
    """Where few separable filters nearly make up the channels, dlib applies only those."""
    left, strengths, right = np.linalg.svd(weights, full_matrices=False)
    kept = strengths >= np.maximum(1e-3 * strengths[:, :1], 1e-4)
    if kept.sum() > kept.size / 3:
        return weights
    rebuilt: np.ndarray = left * (strengths * kept)[:, None] @ right
    return rebuilt


def _split(value: float) -> tuple[int, int]:
    fraction, exponent = math.frexp(value)
    mantissa, exponent = int(fraction * 2**53), exponent - 53
    for _ in range(8):
        if not mantissa & 255:
            mantissa, exponent = mantissa >> 8, exponent + 8
    return mantissa, exponent


def _encoded(value: int) -> bytes:
    length = max((value.bit_length() + 7) // 8, 1)
    return bytes([length | (0x80 if value < 0 else 0)]) + abs(value).to_bytes(length, "little")


class _Numbers:
    """Reads a file's numbers in turn."""

    def __init__(self, content: bytes) -> None:
        self._content, self._at = content, 0

    @property
    def ended(self) -> bool:
        return self._at == len(self._content)

    def _next(self) -> int:
        at = self._at
        lead = 1 if self.ended else self._content[at]
        if not 1 <= lead & 0x7F <= 8:
            raise ValueError(f"byte {at} begins none of dlib's numbers: it is of another kind")
        self._at += 1 + (lead & 0x7F)
        if self._at > len(self._content):
            raise ValueError(f"it is cut short, at {len(self._content)} bytes")
        magnitude = int.from_bytes(self._content[at + 1 : self._at], "little")
        return -magnitude if lead & 0x80 else magnitude

    def integer(self, name: str, low: int, high: float = math.inf) -> int:
        return check.integer(f"its {name}", self._next(), low, high)

    def size(self, name: str, low: int, high: int) -> Size:
        width = self.integer(f"{name} width", low, high)
        return self.integer(f"{name} height", low, high), width

    def real(self) -> float:
        mantissa, exponent = self._next(), self._next()
        if mantissa.bit_length() + exponent > 128:  # infinity and NaN have huge exponents too
            raise ValueError(f"the number before byte {self._at} is not finite as float32")
        return math.ldexp(mantissa, exponent)

    def overlap(self) -> Overlap:
        return Overlap(iou=self.real(), cover=self.real(), enclosing=True)

    def vector(self, length: int) -> list[float]:
        if (self._next(), self._next()) != (-length, -1):
            raise ValueError(f"a filter does not have the {length} values that its window needs")
        return [self.real() for _ in range(length)]


def decoded(content: bytes) -> DlibFile:
    """The detector in a file's content. A `ValueError` says why there is none."""
    numbers = _Numbers(content)
    version = numbers.integer("version", 1, 2)
    numbers.integer("scanner's version", 1, 1)
    numbers.integer("room for cached features", 0)
    numbers.integer("count of cached features", 0, 0)
    stored = DlibFile(
        cell=FHOG(cell=numbers.integer("cell size", 1)).cell,
        padding=numbers.integer("padding", 0, MAX_WINDOW),
        window=numbers.size("window's", 1, MAX_WINDOW),
        max_levels=numbers.integer("number of levels", 1),
        smallest_level=numbers.size("smallest level's", 0, 1 << 31),
        nuclear_norm=numbers.real(),
        filters=np.empty(0),
        overlap=Overlap(),
    )
    length = numbers.integer("number of weights", 1, _MAX_WEIGHTS)
    if length != _CHANNELS * math.prod(stored.cells):
        raise ValueError(f"it has {length} weights for {stored.cells} cells, not {_CHANNELS} each")
    if version == 1:
        filters, overlap = [numbers.vector(length + 1)], numbers.overlap()
    else:
        overlap = numbers.overlap()
        count = numbers.integer("number of filters", 1, min(_MAX_FILTERS, _MAX_WEIGHTS // length))
        filters = [numbers.vector(length + 1) for _ in range(count)]
    upsampling = None
    if not numbers.ended:
        numbers.integer("upsampling's version", 1, 1)
        upsampling = numbers.integer("upsampling", 0, MAX_UPSAMPLING)
    stored = replace(stored, filters=np.array(filters), overlap=overlap, upsampling=upsampling)
    _ = stored.models  # they may refuse these values
    return stored


def read(path: Path) -> DlibFile:
    """The detector in a file."""
    with path.open("rb") as file:
        content = file.read(_MAX_BYTES)
    try:
        return decoded(content)
    except ValueError as error:
        raise unusable(path, f"{error}; we read .svm files as dlib's HOG detectors") from None


def read_detector(path: Path) -> Settings:
    """The arguments of the `Detector` that finds what dlib finds with a file."""
    stored = read(path)
    settings: Settings = {"models": stored.models, "suppression": stored.overlap}
    _, top, _, bottom = stored.models[0].box
    height = (bottom - top) / 2 ** (stored.upsampling or 0)
    if stored.upsampling:
        settings["min_height"] = height
    if stored.max_levels < _ALL_LEVELS:
        settings["max_height"] = height * STEP ** (stored.max_levels - 1)
    if stored.smallest_level != SMALLEST_LEVEL:
        settings["smallest_level"] = stored.smallest_level
    return settings | {"scale_step": STEP, "pyramid": "dlib"}
