"""The windows that a classifier is fitted on, in one array of a fixed size."""

from collections.abc import Hashable

import numpy as np

from clvision.io.annotations import Photo

_EASY = -1.15  # a negative that scores less no longer bears on the fit


def key(photo: Photo, window: np.ndarray) -> Hashable:
    """What tells a window from all others."""
    return photo, *np.rint(window).tolist()


class Pool:
    """Positives, and after them up to `capacity` negatives. Features are (windows, views, length).

    `held` has the `key` of each negative.
    """

    def __init__(self, positives: np.ndarray, capacity: int) -> None:
        self._first = len(positives)
        self._rows = np.empty((self._first + capacity, *positives.shape[1:]), np.float32)
        self._rows[: self._first] = positives
        self.held: list[Hashable] = []

    def add(self, photo: Photo, windows: np.ndarray, features: np.ndarray) -> None:
        """Take some negatives of a photo."""
        self._rows[self._first + len(self.held) :][: len(windows)] = features
        self.held += [key(photo, window) for window in windows]

    def thin(self, weights: np.ndarray, count: int) -> None:
        """Keep at most so many negatives: those that score highest, and no easy one."""
        negatives = self._rows[self._first :][: len(self.held)]
        scores = np.einsum("ijk,k->ij", negatives, weights[:-1].astype(np.float32)).max(1)
        keep = np.argsort(-scores, kind="stable")[:count]
        keep = np.sort(keep[scores[keep] + weights[-1] > _EASY])
        for place, source in enumerate(keep):  # one at a time, to need no second array
            negatives[place] = negatives[source]
        self.held = [self.held[index] for index in keep]

    def rows_and_signs(self) -> tuple[np.ndarray, np.ndarray]:
        """A row for each view of each window, and 1 or -1 for each."""
        _, views, length = self._rows.shape
        signs = np.repeat([1, -1], [self._first * views, len(self.held) * views])
        return self._rows.reshape(-1, length)[: len(signs)], signs
