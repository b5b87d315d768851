"""Completing tracks with hindsight: boxes for the frames in which an object was hidden."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from clvision.detection import Detections
from clvision.detection.results import Detection

_MAX_HELD = 10_000  # frames, should their times stand still


class Step(NamedTuple):
    """A frame's boxes that belong to any track, with its serial number and its id, or 0 for now."""

    detections: Detections
    serials: np.ndarray
    ids: np.ndarray


class _Frame(NamedTuple):
    time: float
    given: Detections
    objects: dict[int, Detection]  # by serial number


def bridged(steps: Iterable[Step], max_gap: float, min_frames: int) -> Iterator[Detections]:
    """Each step's confirmed tracks, once the later steps have nothing more to add to them."""
    held: deque[_Frame] = deque()
    try:
        for step in steps:
            now = step.detections.time
            assert now is not None
            objects = dict(zip(step.serials.tolist(), step.detections, strict=True))
            for serial, one in objects.items():
                if one.track_id:
                    _complete(held, serial, one, now)
            held.append(_Frame(now, step.detections, objects))
            while len(held) > min_frames and (
                now - held[0].time > max_gap or len(held) > _MAX_HELD
            ):
                yield _finished(held.popleft())
    except (Exception, KeyboardInterrupt):  # the frames before a fault keep their results
        yield from map(_finished, held)
        raise
    yield from map(_finished, held)


def _complete(held: deque[_Frame], serial: int, one: Detection, now: float) -> None:
    hidden: list[_Frame] = []
    for frame in reversed(held):
        if (before := frame.objects.get(serial)) is None:
            hidden.append(frame)
        elif not before.track_id:
            frame.objects[serial] = before._replace(track_id=one.track_id)
        else:
            weaker = min(before, one, key=lambda each: each.score)
            for between in hidden:
                share = (between.time - frame.time) / max(now - frame.time, 1e-9)
                box = (1 - share) * before.box + share * one.box
                between.objects[serial] = weaker._replace(box=box)
            return


def _finished(frame: _Frame) -> Detections:
    objects = sorted(
        (one for one in frame.objects.values() if one.track_id), key=lambda one: -one.score
    )
    if not objects:
        return frame.given[:0]
    boxes, scores, labels, class_ids, confidences, track_ids = zip(*objects, strict=True)
    return Detections(
        np.array(boxes, np.float32),
        np.array(scores, np.float32),
        labels,
        class_ids=class_ids,
        confidences=np.array(confidences, np.float32),
        track_ids=track_ids,
        time=frame.time,
    )
