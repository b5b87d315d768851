"""What lies beyond an image: the host's half of include/border.h."""

import numpy as np

from clvision import check
from clvision.check import Border

_CODES = {"replicate": 0, "undefined": 0, "constant": 1, "reflect": 2}


def border_code(border: Border) -> int:
    """Check a border, and give its number in border.h."""
    return _CODES[check.one_of("border", border, check.BORDERS)]


def border_indices(indices: np.ndarray, length: int, border: Border) -> np.ndarray:
    """The rows or columns that stand in for these, of `length`; -1 for the constant."""
    if border == "constant":
        return np.where((indices >= 0) & (indices < length), indices, -1)
    if border == "reflect" and length > 1:
        indices = length - 1 - abs(indices % (2 * length - 2) - (length - 1))
    return np.asarray(indices.clip(0, length - 1))
