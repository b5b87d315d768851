"""A search over a stream of frames, with the transfers of some beside the kernels of others."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from clvision.detection.search import Search
from clvision.detection.suppression import Suppression
from clvision.runtime.engine import Engine
from clvision.runtime.streams import Lane

_AHEAD = 2  # frames taken beyond the one that is given


def stream(
    search: Search, frames: Iterable[Any], threshold: float, rule: Suppression | None
) -> Iterator[np.ndarray]:
    """`search.find` for each frame in turn. Each array lasts until the next is asked for."""
    spare: dict[Engine, list[Lane]] = defaultdict(list)

    def start(frame: Any) -> Callable[[], np.ndarray]:
        image, engine, parts = search._prepare(frame)
        if len(parts) != 1:
            found = search.find(image, threshold, rule)
            return lambda: found
        lane = spare[engine].pop() if spare[engine] else Lane(engine)
        request = search._request(threshold, rule)
        lane.start(search._replay(engine, image.shape, 0, image, request), image)

        def finish() -> np.ndarray:
            hits = search._read(lane.collect(), request)
            spare[engine].append(lane)
            if hits is None:
                return search._list(engine, lane.input.shape, 0, lane.input, threshold, rule)
            return hits

        return finish

    waiting: deque[Callable[[], np.ndarray]] = deque()
    started = map(start, frames)
    while True:
        try:
            waiting.append(next(started))
        except StopIteration:
            break
        except Exception:  # the frames before a bad one keep their results
            yield from (finish() for finish in waiting)
            raise
        if len(waiting) > _AHEAD:
            yield waiting.popleft()()
    yield from (finish() for finish in waiting)
