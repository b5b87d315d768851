"""The shapes of the windows that `erode`, `dilate` and `median` rank."""

from typing import Literal

import numpy as np

from clvision import check

Footprint = Literal["box", "cross", "disk"]
FOOTPRINTS: tuple[Footprint, ...] = ("box", "cross", "disk")


def reaches(footprint: Footprint, along: int, across: int) -> np.ndarray:
    """For each of a window's `along` rows or columns, how far it reaches from its middle."""
    offsets = np.arange(along) - along // 2
    match check.one_of("footprint", footprint, FOOTPRINTS):
        case "box":
            return np.full(along, across // 2)
        case "cross":
            return np.where(offsets == 0, across // 2, 0)
        case _:  # the ellipse that touches the window's outer edges, and so meets no pixel's centre
            return (across / 2 * np.sqrt(1 - (2 * offsets / along) ** 2)).astype(int)
