"""Going through the photos, pass after pass, in bounded memory."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from clvision.io.annotations import Photo

Progress = Callable[[str, float], object]

_KEPT_BYTES = 128 << 20


class Pictures:
    """Decodes photos one ahead of their use, keeps the first few, and reports the progress.

    The whole work is a number of `passes`.
    """

    def __init__(self, progress: Progress | None, passes: int, room: int = _KEPT_BYTES) -> None:
        if progress is not None and not callable(progress):
            raise TypeError(f"progress must be a function of (stage, fraction), got {progress!r}")
        self._progress, self._passes, self._done = progress, passes, 0
        self._kept: dict[Photo, np.ndarray] = {}
        self._room = room

    def _pixels(self, photo: Photo) -> np.ndarray:
        if photo in self._kept:
            return self._kept[photo]
        pixels = photo.pixels()
        if pixels.nbytes <= self._room:
            self._kept[photo] = pixels
            self._room -= pixels.nbytes
        return pixels

    def visit(self, stage: str, photos: Sequence[Photo]) -> Iterator[tuple[Photo, np.ndarray]]:
        """One pass: each photo with its pixels."""
        with ThreadPoolExecutor(1) as reader:
            coming = (reader.submit(self._pixels, photo) for photo in photos)
            ahead = next(coming, None)
            for count, photo in enumerate(photos, 1):
                assert ahead is not None
                pixels, ahead = ahead.result(), next(coming, None)
                yield photo, pixels
                if self._progress:
                    self._progress(stage, (self._done + count / len(photos)) / self._passes)
        self._done += 1
