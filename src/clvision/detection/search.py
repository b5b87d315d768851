"""Running a search of an image on the device, and bringing back its hits."""

import functools
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle
from typing import Any

import numpy as np

from clvision.detection import suppression
from clvision.detection.hits import HIT, WORDS, Hits, best_first, read
from clvision.detection.models import Model
from clvision.detection.suppression import SEGMENT, Suppression
from clvision.hog.sheets import MAX_SIDE
from clvision.runtime import Spec, Tensor, check, zeros
from clvision.runtime.arrays import as_array
from clvision.runtime.eager import cached_replay, engine_for
from clvision.runtime.engine import Engine
from clvision.runtime.replay import Replay, Value
from clvision.runtime.streams import Lane

_FEW = 255  # kept hits that are read back with the scan itself
_MAX_HITS = 1 << 25
_LANES = 3  # frames in flight


class Search(ABC):
    """Where some models look in an image: a pyramid, and the windows on each of its levels.

    A subclass says how to record that, in parts that each fit a budget. This class runs them.
    """

    def __init__(self, models: Sequence[Model]) -> None:
        self.models = models
        labels = [model.label for model in models]
        self._classes = tuple(labels.index(label) for label in labels)
        self._parts = functools.lru_cache(maxsize=8)(self.parts)
        # Guesses from the last image, which only spare a second run: a list's room, and whether
        # suppression left too many hits to read back at once.
        self._room = SEGMENT
        self._many_kept = False

    @abstractmethod
    def parts(self, shape: tuple[int, ...], budget: int) -> Sequence[Any]:
        """Split the search of an image so that no buffer of a part is much over `budget` bytes."""

    @abstractmethod
    def record(self, pixels: Tensor, part: Any, hits: Hits) -> None:
        """Record one part. No hit may depend on how the search was split."""

    def pixels(self, image: Value, part: Any) -> Value:
        """The (H, W) or (H, W, C) array that one of several parts reads."""
        return image

    def reported(self, boxes: np.ndarray) -> np.ndarray:
        """The boxes of hits, after suppression, as users get them."""
        return boxes

    def find(self, image: Any, threshold: float, rule: Suppression | None) -> np.ndarray:
        """The hits that `rule` keeps, best first, as an array of HIT."""
        image, engine, parts = self._prepare(image)
        if len(parts) == 1:
            replay, finish = self._whole(engine, image, threshold, rule)
            return finish(image, np.asarray(replay([image])))
        found = [np.empty(0, HIT)]
        for index, part in enumerate(parts):
            found.append(
                self._list(engine, image.shape, index, self.pixels(image, part), threshold)
            )
            _require_few(sum(map(len, found)), threshold)
        return self._suppress(engine, np.concatenate(found), rule)

    def stream(
        self, frames: Iterable[Any], threshold: float, rule: Suppression | None
    ) -> Iterator[np.ndarray]:
        """`find` for each frame in turn, with the next frames already on their way."""
        lanes: dict[Engine, Iterator[Lane]] = {}
        waiting: deque[Callable[[], np.ndarray]] = deque()

        def start(frame: Any) -> Callable[[], np.ndarray]:
            image, engine, parts = self._prepare(frame)
            if len(parts) != 1:
                hits = self.find(image, threshold, rule)
                return lambda: hits
            if engine not in lanes:
                lanes[engine] = cycle([Lane(engine) for _ in range(_LANES)])
            replay, finish = self._whole(engine, image, threshold, rule)
            held, result = next(lanes[engine]).start(replay, image)
            return lambda: finish(held, result())

        started = map(start, frames)
        while True:
            try:
                waiting.append(next(started))
            except StopIteration:
                break
            except Exception:  # the frames before a bad one keep their results
                yield from (result() for result in waiting)
                raise
            if len(waiting) == _LANES:
                yield waiting.popleft()()
        yield from (result() for result in waiting)

    def _prepare(self, given: Any) -> tuple[Value, Engine, Sequence[Any]]:
        image = as_array("image", given)
        check.image("image", image, channels=(1, 3), stacks=False)
        if max(image.shape) > MAX_SIDE:
            raise ValueError(f"image has shape {image.shape}, and no side may exceed {MAX_SIDE:,}")
        engine = engine_for(["image"], [image])
        return image, engine, self._parts(image.shape, _budget(engine))

    def _replay(
        self, engine: Engine, shape: tuple[int, ...], index: int, pixels: Value, *settings: Any
    ) -> Replay:
        """The plan of a part. `settings` are a threshold, a room, and a rule or None."""

        def body(tensor: Tensor) -> Tensor:
            threshold, room, rule = settings
            hits = Hits(zeros((room + 1, WORDS), np.int32), threshold)
            self.record(tensor, self._parts(shape, _budget(engine))[index], hits)
            if rule is None:
                return hits.rows
            return suppression.suppressed(suppression.ranked(hits.rows), rule, self._classes, _FEW)

        key = self, shape, index, pixels.shape, settings
        return cached_replay(engine, key, lambda: Replay(engine, body, [Spec(pixels.shape, "u1")]))

    def _whole(
        self, engine: Engine, image: Value, threshold: float, rule: Suppression | None
    ) -> tuple[Replay, Callable[[Value, np.ndarray], np.ndarray]]:
        """The plan for an image of one part, and what turns the image and its result into hits.

        As a rule the hits are few, and that one plan sorts and suppresses them too.
        """
        room = self._room
        at_once = rule is not None and room == SEGMENT and not self._many_kept

        def finish(pixels: Value, rows: np.ndarray) -> np.ndarray:
            found, kept = rows[0, :2].tolist()
            if at_once and found <= room and kept <= _FEW:
                return read(rows, kept)
            self._expect(found, threshold)
            if at_once or found > room:
                return self._suppress(
                    engine, self._list(engine, pixels.shape, 0, pixels, threshold), rule
                )
            return self._suppress(engine, read(rows, found), rule)

        settings = threshold, room, rule if at_once else None
        return self._replay(engine, image.shape, 0, image, *settings), finish

    def _expect(self, found: int, threshold: float) -> None:
        _require_few(found, threshold)
        self._room = _room_for(found)

    def _list(
        self, engine: Engine, shape: tuple[int, ...], index: int, pixels: Value, threshold: float
    ) -> np.ndarray:
        """All hits of a part, in no order. If they do not fit, it runs again with more room."""
        while True:
            room = self._room
            rows = np.asarray(
                self._replay(engine, shape, index, pixels, threshold, room, None)([pixels])
            )
            self._expect(found := int(rows[0, 0]), threshold)
            if found <= room:
                return read(rows, found)

    def _suppress(self, engine: Engine, hits: np.ndarray, rule: Suppression | None) -> np.ndarray:
        hits = suppress(engine, best_first(hits), rule, self._classes)
        self._many_kept = len(hits) > _FEW
        return hits


def suppress(
    engine: Engine, hits: np.ndarray, rule: Suppression | None, classes: tuple[int, ...]
) -> np.ndarray:
    """The sorted hits that a rule keeps. `classes` gives each model's label a number."""
    if rule is None or not len(hits):
        return hits
    room = _room_for(len(hits))
    rows = np.empty((room + 1, WORDS), np.int32)
    rows[0] = len(hits)
    rows[1 : len(hits) + 1] = hits.view(np.int32).reshape(-1, WORDS)
    for most in (SEGMENT, room):  # reading back a list as long as the input's is seldom needed
        body = functools.partial(suppression.suppressed, rule=rule, classes=classes, most=most)
        make = functools.partial(Replay, engine, body, [Spec(rows.shape, rows.dtype)])
        kept = cached_replay(engine, (suppress, room, rule, classes, most), make)([rows])
        if kept[0, 1] <= most:
            break
    return read(kept, kept[0, 1])


def _budget(engine: Engine) -> int:
    return min(1 << (30 if engine.target.gpu else 28), engine.target.max_buffer // 2)


def _room_for(count: int) -> int:
    """A list's length: whole segments, in steps of about a quarter, so that few plans serve all."""
    step = max(SEGMENT, 1 << max(count.bit_length() - 3, 0))
    return max(-(-count // step), 1) * step


def _require_few(count: int, threshold: float) -> None:
    if not 0 <= count <= _MAX_HITS:
        raise ValueError(
            f"threshold {threshold:g} passes more than {_MAX_HITS:,} windows, which is the limit; "
            "raise it"
        )
