"""Running a search of an image on the device, and bringing back its hits."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from clvision import check
from clvision.detection import suppression
from clvision.detection.hits import HIT, WORDS, Hits, best_first, read
from clvision.detection.models import Model
from clvision.detection.suppression import SEGMENT, Suppression
from clvision.features.atlas import MAX_SIDE
from clvision.runtime import Spec, Tensor, round_up
from clvision.runtime.arrays import as_array
from clvision.runtime.eager import cached_replay, engine_for
from clvision.runtime.opencl.engine import Engine
from clvision.runtime.replay import Replay, Value

_FEW = 256
_MAX_HITS = 1 << 25


class _Request(NamedTuple):
    """All that a part's plan depends on besides the image."""

    threshold: float
    rule: Suppression | None
    room: int  # for the hits that pass the threshold
    most: int  # of those that are kept, which are all that is read back


class Search(ABC):
    """Where some models look in an image: a pyramid, and the windows on each of its levels.

    A subclass says how to record that, in parts that each fit a budget. This class runs them.
    """

    def __init__(self, models: Sequence[Model]) -> None:
        self.models = models
        labels = [model.label for model in models]
        self._classes = tuple(labels.index(label) for label in labels)
        self._parts = functools.lru_cache(maxsize=8)(self.parts)
        # Guesses from the last image, which only spare a second run.
        self._room, self._most = SEGMENT, _FEW

    @abstractmethod
    def parts(self, shape: tuple[int, ...], budget: int) -> Sequence[Any]:
        """Split the search of an image so that no buffer of a part is much over `budget` bytes."""

    @abstractmethod
    def record(self, pixels: Tensor, part: Any, hits: Hits) -> None:
        """Record one part. No hit may depend on how the search was split."""

    def pixels(self, image: Value, part: Any) -> Value:
        """The (H, W) or (H, W, C) array that one of several parts reads."""
        return image

    def own_rule(self, rule: Suppression | None) -> Suppression | None:
        """A user's rule, for boxes as they are before `reported`."""
        return rule

    def reported(self, boxes: np.ndarray) -> np.ndarray:
        """The boxes of hits, after suppression, as users get them."""
        return boxes

    def find(self, image: Any, threshold: float, rule: Suppression | None) -> np.ndarray:
        """The hits that `rule` keeps, best first, as an array of HIT."""
        image, engine, parts = self._prepare(image)
        if is_one_plan(image, engine, parts):
            return self._list(engine, image.shape, 0, image, threshold, rule)
        found = [np.empty(0, HIT)]
        for index, part in enumerate(parts):
            pixels = self.pixels(image, part)
            found.append(self._list(engine, image.shape, index, pixels, threshold))
            _require_few(sum(map(len, found)), threshold)
        return self._suppress(engine, np.concatenate(found), rule)

    def _prepare(self, given: Any) -> tuple[Value, Engine, Sequence[Any]]:
        image = as_array("image", given)
        _check(image.shape, image.dtype)
        engine = engine_for(["image"], [image])
        return image, engine, self._parts(image.shape, _budget(engine))

    def _replay(
        self, engine: Engine, shape: tuple[int, ...], index: int, pixels: Value, request: _Request
    ) -> Replay:
        """The plan of a part: its scan, then sorting and suppression."""

        def body(tensor: Tensor) -> Tensor:
            hits = Hits(request.room, request.threshold)
            self.record(tensor, self._parts(shape, _budget(engine))[index], hits)
            ranked = suppression.ranked(hits.rows)
            if request.rule is None:
                return ranked
            return suppression.suppressed(ranked, request.rule, self._classes, request.most)

        key = self, shape, index, pixels.shape, request
        return cached_replay(engine, key, lambda: Replay(engine, body, [Spec(pixels.shape, "u1")]))

    def _request(self, threshold: float, rule: Suppression | None) -> _Request:
        return _Request(threshold, rule, self._room, self._most if rule else 0)

    def _read(self, rows: np.ndarray, request: _Request) -> np.ndarray | None:
        """A plan's hits, or None if they did not fit. The next request expects as many."""
        found, kept = rows[0, :2].tolist()
        _require_few(found, request.threshold)
        if not request.room // 8 < found <= request.room:
            self._room = _room_for(found + found // 8)
        if not request.rule:
            return read(rows, found) if found <= request.room else None
        if found > request.room or not request.most // 8 < kept <= request.most:
            self._most = max(_FEW, 2 << (kept or found // 64).bit_length())
        return read(rows, kept) if found <= request.room and kept <= request.most else None

    def _list(
        self,
        engine: Engine,
        shape: tuple[int, ...],
        index: int,
        pixels: Value,
        threshold: float,
        rule: Suppression | None = None,
    ) -> np.ndarray:
        """The hits of a part. If they do not fit, it runs again with more room."""
        with engine:  # so that no other thread changes the guesses between two tries
            while True:
                request = self._request(threshold, rule)
                rows = self._replay(engine, shape, index, pixels, request)([pixels])
                if (hits := self._read(np.asarray(rows), request)) is not None:
                    return hits

    def _suppress(self, engine: Engine, hits: np.ndarray, rule: Suppression | None) -> np.ndarray:
        return suppress(engine, best_first(hits), rule, self._classes)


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


@functools.lru_cache(maxsize=8)
def _check(shape: tuple[int, ...], dtype: np.dtype) -> None:
    check.image("image", Spec(shape, dtype), channels=(1, 3), stacks=False)
    if max(shape) > MAX_SIDE:
        raise ValueError(f"image has shape {shape}, and no side may exceed {MAX_SIDE:,}")


def is_one_plan(image: Value, engine: Engine, parts: Sequence[Any]) -> bool:
    """Whether one plan takes the whole image to its final hits."""
    return len(parts) == 1 and image.nbytes <= _budget(engine)


def _budget(engine: Engine) -> int:
    return min(1 << (30 if engine.target.gpu else 28), engine.target.max_buffer // 2)


def _room_for(count: int) -> int:
    """A list's length: whole segments, in steps of about a quarter, so that few plans serve all."""
    step = max(SEGMENT, 1 << max(count.bit_length() - 3, 0))
    return round_up(max(count, 1), step)


def _require_few(count: int, threshold: float) -> None:
    if not 0 <= count <= _MAX_HITS:
        raise ValueError(
            f"threshold {threshold:g} passes more than {_MAX_HITS:,} windows, which is the limit; "
            "raise it"
        )
