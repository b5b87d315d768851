"""Running a job's tasks on this thread's device."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

import numpy as np

from clvision.batch.decoding import Decoded, decode_all
from clvision.batch.drawings import Drawings
from clvision.batch.tasks import Failure, Found, Outcome, Task
from clvision.io.results import FileResult

if TYPE_CHECKING:
    from clvision.detection import Detections, Detector

    Scanned = tuple[Decoded, Detections] | Failure


def _scan_alone(item: Decoded | Failure, detector: "Detector") -> "Scanned":
    try:
        return item if isinstance(item, Failure) else (item, detector(item.image))
    except (ValueError, MemoryError) as error:
        assert isinstance(item, Decoded)
        return Failure.of(item.task, error)


def _scan(items: Iterator[Decoded | Failure], detector: "Detector") -> Iterator["Scanned"]:
    """Pair each image with its detections, and keep the failures in their places."""
    waiting: deque[Decoded | Failure] = deque()

    def images() -> Iterator[np.ndarray]:
        for item in items:
            waiting.append(item)
            if isinstance(item, Decoded):
                yield item.image

    finished = False
    while not finished:
        try:
            for detections in detector.stream(images()):
                while isinstance(item := waiting.popleft(), Failure):
                    yield item
                yield item, detections
            finished = True
        except (ValueError, MemoryError):  # one of the waiting images is more than it can take
            if not waiting:
                raise
        while waiting:
            yield _scan_alone(waiting.popleft(), detector)


def run_here(
    tasks: Iterable[Task], detector: "Detector", every: int
) -> Generator[Outcome, None, None]:
    """Yield what comes of each task, in order. A picture's drawing exists before its outcome."""
    with closing(decode_all(tasks, every)) as items, Drawings() as drawings:
        for scanned in _scan(items, detector):
            if isinstance(scanned, Failure):
                yield from drawings.move_to(scanned.number)
                yield scanned
                continue
            item, detections = scanned
            yield from drawings.move_to(item.task.number)
            yield from drawings.add(item, detections)
            frame = item.frame
            result = FileResult(
                source=item.task.path,
                frame=frame.index if frame else None,
                time=frame.time if frame else None,
                width=item.image.shape[1],
                height=item.image.shape[0],
                detections=detections,
            )
            yield Found(item.task.number, frame.progress if frame else 1.0, result)
        yield from drawings.move_to(None)
