"""The windows that pass the threshold, as the kernels list them."""

import functools
from dataclasses import dataclass

import numpy as np

from clvision.runtime import Tensor, zeros

# `number` counts the windows of a search, and breaks ties. `field` is the scoring kernel's own.
HIT = np.dtype(
    [("box", "f4", 4), ("number", "u4"), ("score", "f4"), ("model", "i4"), ("field", "i4")]
)
WORDS = HIT.itemsize // 4


@dataclass
class Hits:
    """A list that is being recorded, with room for so many hits."""

    room: int
    threshold: float
    fields: int = 0  # that have been scored into it so far

    @functools.cached_property
    def rows(self) -> Tensor:
        """The counts, then the hits. Clearing them as late as this does not delay the scan."""
        return zeros((self.room + 1, WORDS), np.int32)


def read(rows: np.ndarray, count: int) -> np.ndarray:
    """The first hits of a list, as an array of HIT."""
    return rows[1 : count + 1].view(HIT)[:, 0]


def best_first(hits: np.ndarray) -> np.ndarray:
    """Hits by falling score, then rising number."""
    bits = (hits["score"] + np.float32(0)).view(np.int32)  # adding makes -0 into 0
    falling = ~(bits ^ ((bits >> 31) & 0x7FFFFFFF))
    return hits.take(np.argsort(falling.astype(np.int64) << 32 | hits["number"]))
