"""Running a job's tasks on this thread's device."""

import functools
import itertools
import os
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing

import numpy as np

from clvision.batch.decoding import Decoded, Pixels, decode_all, decode_live
from clvision.batch.exports import Exports
from clvision.batch.tasks import Failure, Found, Outcome, Task
from clvision.detection import Detections, Detector
from clvision.detection.detector import in_batches
from clvision.io.results import FileResult
from clvision.landmarks import Landmarks

Scanned = tuple[Decoded, Detections] | Failure


@functools.lru_cache(maxsize=1)
def _predictor(path: str, modified: int) -> Landmarks:
    return Landmarks.load(path)


def predictor_at(path: str) -> Landmarks:
    """A job's shape predictor. Each process reads it once, which is quicker than sending it."""
    return _predictor(path, os.stat(path).st_mtime_ns)


def _scan_alone(item: Decoded | Failure, detector: Detector) -> Scanned:
    try:
        return item if isinstance(item, Failure) else (item, detector(item.image))
    except (ValueError, MemoryError) as error:
        assert isinstance(item, Decoded)
        return Failure.of(item.task, error)


def _scan(items: Iterator[Decoded | Failure], detector: Detector) -> Iterator[Scanned]:
    """Pair each image with its detections, and keep the failures in their places."""
    waiting: deque[Decoded | Failure] = deque()

    def images() -> Iterator[Pixels]:
        for item in items:
            waiting.append(item)
            if isinstance(item, Decoded):
                yield item.image

    finished = False
    while not finished:
        try:
            for detections in in_batches(detector, images()):
                while isinstance(item := waiting.popleft(), Failure):
                    yield item
                yield item, detections
            finished = True
        except (ValueError, MemoryError):  # one of the waiting images is more than it can take
            if not waiting:
                raise
        while waiting:
            yield _scan_alone(waiting.popleft(), detector)


def _finished(scanned: Scanned) -> Scanned:
    """The detections that the task wants, with their landmarks and their frame's time."""
    if isinstance(scanned, Failure):
        return scanned
    item, found = scanned
    if not np.isfinite(found.scores).all():
        why = ValueError("its scores are not finite, since the model's weights are too large")
        return Failure.of(item.task, why)
    if item.task.labels:
        found = found[np.isin(found.labels, item.task.labels)]
    if item.task.landmarks:
        found = found.replace(landmarks=predictor_at(item.task.landmarks)(item.image, found))
    return item, found.replace(time=item.frame.time) if item.frame else found


def scan_all(
    tasks: Iterable[Task], detector: Detector, every: int
) -> Generator[Scanned, None, None]:
    """Each picture and frame with its detections, and each failure, in order."""
    for live, group in itertools.groupby(tasks, lambda task: task.live is not None):
        if not live:
            with closing(decode_all(group, every)) as items:
                yield from map(_finished, _scan(items, detector))
            continue
        for task in group:  # working ahead would only make its frames older
            with closing(decode_live(task, every)) as items:
                yield from (_finished(_scan_alone(item, detector)) for item in items)


def outcomes_of(items: Iterable[Scanned], exports: Exports) -> Iterator[Outcome]:
    """What comes of each item. A picture's exports exist before its outcome."""
    with exports:
        for scanned in items:
            if isinstance(scanned, Failure):
                yield scanned
                continue
            yield from exports.add(*scanned)
            (task, image, frame), detections = scanned
            result = FileResult(
                source=task.path,
                frame=frame.index if frame else None,
                time=frame.time if frame else None,
                width=image.shape[1],
                height=image.shape[0],
                detections=detections,
            )
            progress, dropped = (frame.progress, frame.dropped) if frame else (1.0, 0)
            yield Found(task.number, progress, result, dropped)
        yield from exports.finish()


def run_here(
    tasks: Iterable[Task], detector: Detector, every: int
) -> Generator[Outcome, None, None]:
    """Yield what comes of each task, in order."""
    with closing(scan_all(tasks, detector, every)) as items:
        yield from outcomes_of(items, Exports())
