"""A search over a stream of frames, with the transfers of some beside the kernels of others."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import numpy as np

from clvision.detection.search.base import Search, is_one_plan
from clvision.detection.suppression import Suppression
from clvision.runtime.opencl.engine import Engine
from clvision.runtime.streams import Lane

_AHEAD = 3  # frames taken beyond the one that is given: one on its way up, two with the device


class _Frame:
    """One frame's way through a lane. A frame that is scanned in parts needs none."""

    def __init__(
        self,
        search: Search,
        given: Any,
        settings: tuple[float, Suppression | None],
        spare: dict[Engine, list[Lane]],
    ) -> None:
        self._search, self._settings = search, settings
        self._image, self._engine, parts = search._prepare(given)
        self._spare = spare[self._engine]
        self._lane = None
        if is_one_plan(self._image, self._engine, parts):
            self._lane = self._spare.pop() if self._spare else Lane(self._engine)
            self._request = search._request(*settings)
            self._plan = search._replay(
                self._engine, self._image.shape, 0, self._image, self._request
            )
        else:
            self._hits = search.find(self._image, *settings)

    def loading(self) -> AbstractContextManager[None]:
        return self._lane.loading(self._image) if self._lane else nullcontext()

    def launch(self) -> None:
        if self._lane:
            self._lane.launch(self._plan)

    def hits(self) -> np.ndarray:
        if not self._lane:
            return self._hits
        hits = self._search._read(self._lane.collect(), self._request)
        if hits is None:
            image = self._lane.input
            hits = self._search._list(self._engine, image.shape, 0, image, *self._settings)
        self._spare.append(self._lane)
        return hits


def stream(
    search: Search, frames: Iterable[Any], threshold: float, rule: Suppression | None
) -> Iterator[np.ndarray]:
    """`search.find` for each frame in turn. Each array lasts until the next is asked for."""
    spare: dict[Engine, list[Lane]] = defaultdict(list)
    waiting: deque[_Frame] = deque()

    def rest() -> Iterator[np.ndarray]:
        if waiting:
            waiting[-1].launch()
        return (frame.hits() for frame in waiting)

    taken = (_Frame(search, given, (threshold, rule), spare) for given in frames)
    while True:
        try:
            frame = next(taken)
        except StopIteration:
            break
        except Exception:  # the frames before a bad one keep their results
            yield from rest()
            raise
        with frame.loading():
            if waiting:
                waiting[-1].launch()
            hits = waiting.popleft().hits() if len(waiting) == _AHEAD else None
        waiting.append(frame)
        if hits is not None:
            yield hits
    yield from rest()
