"""The windows that pass the threshold, as the kernels list them."""

from dataclasses import dataclass

import numpy as np

from clvision.runtime import Tensor

# `number` counts the windows of a search, and breaks ties. `field` is the scoring kernel's own.
HIT = np.dtype(
    [("box", "f4", 4), ("number", "u4"), ("score", "f4"), ("model", "i4"), ("field", "i4")]
)
WORDS = HIT.itemsize // 4


@dataclass
class Hits:
    """A list that is being recorded: int32 (room + 1, WORDS), the first row being the counts."""

    rows: Tensor
    threshold: float
    fields: int = 0  # that have been scored into it so far

    @property
    def room(self) -> int:
        """How many hits fit."""
        return self.rows.shape[0] - 1


def read(rows: np.ndarray, count: int) -> np.ndarray:
    """The first hits of a list, as an array of HIT."""
    return rows[1 : count + 1].view(HIT)[:, 0]


def best_first(hits: np.ndarray) -> np.ndarray:
    """Hits by falling score, then rising number."""
    bits = (hits["score"] + np.float32(0)).view(np.int32)  # adding makes -0 into 0
    falling = ~(bits ^ ((bits >> 31) & 0x7FFFFFFF))
    return hits.take(np.argsort(falling.astype(np.int64) << 32 | hits["number"]))
