"""What a detector finds."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True, eq=False)
class Detections:
    """What a detector found in one image, best first. `len` gives their number.

    Attributes
    ----------
    boxes : (N, 4) array of float32
        x0, y0, x1, y1 in the image's pixels.
    scores : (N,) array of float32
    labels : (N,) array of str
    """

    boxes: np.ndarray
    scores: np.ndarray
    labels: np.ndarray

    def __len__(self) -> int:
        return len(self.scores)
