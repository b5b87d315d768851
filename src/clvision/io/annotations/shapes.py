"""The upright box of an outline, of a rotated box, or of a box on a photo that is yet to turn."""

import math
from collections.abc import Sequence

import numpy as np

Box = tuple[float, float, float, float]


def around(coordinates: Sequence[float]) -> Box:
    """The box around points that are given as x, y, x, y and so on."""
    if len(coordinates) < 4 or len(coordinates) % 2:
        raise ValueError(
            f"a shape needs two or more pairs of x and y, got {len(coordinates)} values"
        )
    xs, ys = coordinates[::2], coordinates[1::2]
    return min(xs), min(ys), max(xs), max(ys)


def centred(x: float, y: float, width: float, height: float) -> Box:
    """The box of a size about a point."""
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def is_slanted(degrees: float) -> bool:
    """Whether a box that is turned so far is no longer upright."""
    return abs(math.remainder(degrees, 90)) > 0.5


def turned(box: Box, degrees: float, ellipse: bool = False) -> Box:
    """The box around a box, or around its ellipse, that is turned either way about its centre."""
    if not degrees:
        return box
    x0, y0, x1, y1 = box
    width, height, angle = abs(x1 - x0), abs(y1 - y0), math.radians(math.remainder(degrees, 180))
    cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
    sides = (width * cos, height * sin), (width * sin, height * cos)
    width, height = (math.hypot(*parts) if ellipse else sum(parts) for parts in sides)
    return centred((x0 + x1) / 2, (y0 + y1) / 2, width, height)


def upright(boxes: np.ndarray, orientation: int, size: tuple[int, int]) -> np.ndarray:
    """Boxes on the stored pixels, as they lie after an EXIF orientation gives a photo of `size`."""
    x0, y0, x1, y1 = (boxes[:, [1, 0, 3, 2]] if orientation > 4 else boxes).T
    if orientation in (2, 3, 6, 7):
        x0, x1 = size[1] - x1, size[1] - x0
    if orientation in (3, 4, 7, 8):
        y0, y1 = size[0] - y1, size[0] - y0
    return np.stack([x0, y0, x1, y1], 1)


def describe(box: np.ndarray) -> str:
    """A box, for a message."""
    x0, y0, x1, y1 = (round(value, 1) for value in box.tolist())
    return f"{x1 - x0:g} x {y1 - y0:g} at ({x0:g}, {y0:g})"
