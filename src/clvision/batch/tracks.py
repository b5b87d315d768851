"""Tracking and counting over one video, live source or sequence of pictures."""

import dataclasses
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing

import numpy as np

from clvision.batch.decoding import Decoded, decode_all
from clvision.batch.exports import Exports
from clvision.batch.local import Scanned, outcomes_of, scan_all
from clvision.batch.tasks import Failure, Outcome, Task
from clvision.detection import Detections, Detector
from clvision.detection.results import calibrations, confidences
from clvision.io.frames import Frame
from clvision.tracking import LineCounter, Tracker, ZoneCounter
from clvision.tracking.counters import Anchor
from clvision.tracking.overlay import Overlay

_WEAKER = 1.0  # how far below the threshold, in log-odds, a box may still continue a track


def two_thresholds(detector: Detector) -> tuple[Detector, float]:
    """A detector that also gives weaker boxes, and the confidence of its own threshold."""
    own, special = calibrations(detector.models), detector.thresholds or {}
    thresholds = np.array(
        [special.get(model.label, detector.threshold) for model in detector.models]
    )
    step = _WEAKER / own[:, 0].max()
    lower = {label: threshold - step for label, threshold in special.items()}
    lenient = detector.replace(threshold=detector.threshold - step, thresholds=lower)
    return lenient, float(confidences(thresholds, own).min())


def _as_frames(items: Iterator[Scanned], fps: float) -> Iterator[Scanned]:
    """Pictures become the frames of one video, which is the first task's."""
    for item in items:
        if isinstance(item, Failure) or item[0].frame is not None:
            yield item
        else:
            (task, image, _), found = item
            frame = Frame(
                np.asarray(image), task.number, round(task.number / fps, 6), fps, task.number + 1
            )
            yield Decoded(task._replace(number=0), image, frame), found.replace(time=frame.time)


def _at_once(items: Iterator[Scanned], tracker: Tracker) -> Iterator[Scanned]:
    for item in items:
        yield item if isinstance(item, Failure) else (item[0], tracker.update(item[1]))


def _with_hindsight(
    items: Iterator[Scanned], tracker: Tracker, again: Iterator[Decoded | Failure] | None
) -> Iterator[Scanned]:
    """Results come seconds late. Frames are decoded `again` for them, rather than held so long."""
    waiting: deque[Decoded | Failure] = deque()

    def detections() -> Iterator[Detections]:
        for item in items:
            if isinstance(item, Failure):
                waiting.append(item)
                continue
            (task, image, frame), found = item
            assert frame is not None
            blank = np.broadcast_to(np.uint8(0), image.shape)
            waiting.append(Decoded(task, blank, dataclasses.replace(frame, image=blank)))
            yield found

    for tracked in tracker.stream(detections()):
        while isinstance(item := waiting.popleft(), Failure):
            yield item
        for second in again or ():
            if isinstance(second, Decoded) and _is_same(second, item):
                item = item._replace(image=second.image)
                break
        yield item, tracked
    yield from (item for item in waiting if isinstance(item, Failure))


def _is_same(second: Decoded, first: Decoded) -> bool:
    index = second.task.number if second.frame is None else second.frame.index
    return first.frame is not None and index == first.frame.index


def run_tracking(
    tasks: Sequence[Task],
    detector: Detector,
    every: int,
    tracker: Tracker,
    lines: Sequence[LineCounter],
    zones: Sequence[ZoneCounter],
    anchor: Anchor,
    fps: float,
) -> Generator[Outcome, None, None]:
    """Yield each frame's tracks, once the counters have taken them. `fps` is that of pictures."""
    first, tasks = tasks[0], tasks[::every]

    def counted(items: Iterator[Scanned]) -> Iterator[Scanned]:
        for item in items:
            if not isinstance(item, Failure):
                for line in lines:
                    line.update(item[1])
                for zone in zones:
                    zone.update(item[1])
            yield item

    with ExitStack() as stack:
        items = _as_frames(stack.enter_context(closing(scan_all(tasks, detector, every))), fps)
        if any(task.live for task in tasks):
            items = _at_once(items, tracker)
        else:
            again = stack.enter_context(closing(decode_all(tasks, every)))
            items = _with_hindsight(items, tracker, again if first.targets.wanted() else None)
        exports = Exports(Overlay(lines, zones, anchor).draw, keep_unfinished=True)
        yield from outcomes_of(counted(items), exports)
