"""The annotated copies of a job's files: their names, and writing them."""

import errno
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

import numpy as np

from clvision.batch.decoding import Decoded
from clvision.batch.inputs import Source
from clvision.batch.tasks import FILE_ERRORS, Failure, Task
from clvision.files import claiming, make_folders, replacing
from clvision.io.drawing import draw_boxes
from clvision.io.folders import suffix
from clvision.io.messages import naming
from clvision.io.video_writer import writing_video

if TYPE_CHECKING:
    from clvision.detection import Detections

_NO_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)  # these end the job, which can be resumed


def drawing_paths(sources: Sequence[Source], folder: str, overwrite: bool) -> list[str]:
    """A path of its own for each source's drawing, even where the file system ignores case.

    Raises FileExistsError if one is an input or, without `overwrite`, if it exists at all.
    """
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise NotADirectoryError(f"{folder} is a file; --draw takes a folder")
    paths: list[str] = []
    uses: Counter[str] = Counter()
    for source in sources:
        stem, ending = os.path.splitext(source.path[source.inner :])
        if source.video or suffix(source.path) not in (".jpg", ".jpeg", ".png"):
            ending = ".mp4" if source.video else ".png"
        name = wanted = stem + ending
        while uses[name.casefold()]:
            uses[wanted.casefold()] += 1
            name = f"{stem}-{uses[wanted.casefold()]}{ending}"
        uses[name.casefold()] = 1
        paths.append(os.path.join(folder, name))

    if existing := [path for path in paths if os.path.exists(path)]:
        inputs = {os.path.realpath(source.path) for source in sources}
        for path in existing:
            if os.path.realpath(path) in inputs:
                raise FileExistsError(f"{path} is an input; give --draw another folder")
        if not overwrite:
            raise FileExistsError(f"{existing[0]} already exists; pass --overwrite to replace it")
    return paths


class Drawings(ExitStack):
    """Writes the drawings that tasks ask for. One that fails costs no other, and no result."""

    _task: Task | None = None  # whose drawing is under way
    _failed = -1  # the number of the last task whose drawing failed
    _add_frame: Callable[[np.ndarray, float], None] | None = None

    @contextmanager
    def _attempt(self, task: Task, failures: list[Failure]) -> Iterator[None]:
        try:
            yield
        except FILE_ERRORS as error:
            if isinstance(error, OSError) and error.errno in _NO_SPACE:
                raise
            self._failed = task.number
            with suppress(*FILE_ERRORS):
                self.__exit__(type(error), error, None)  # which discards half a video
            failures.append(Failure.of(task, error, scanned=True))

    def move_to(self, number: int | None) -> list[Failure]:
        """Go on to the file with this number, or to the end. That finishes the video before."""
        failures: list[Failure] = []
        if self._task and number != self._task.number:
            with self._attempt(self._task, failures):
                self.close()
            self._task = self._add_frame = None
        return failures

    def add(self, item: Decoded, detections: "Detections") -> list[Failure]:
        """Draw on a picture or the next frame."""
        failures: list[Failure] = []
        if item.task.drawing is not None and item.task.number != self._failed:
            with self._attempt(item.task, failures):
                self._draw(item.task.drawing, item, detections)
        return failures

    def _draw(self, path: str, item: Decoded, detections: "Detections") -> None:
        pairs = zip(detections.labels, detections.scores, strict=True)
        captions = [f"{label} {score:.2f}" for label, score in pairs]
        picture = draw_boxes(item.image, detections.boxes, captions)
        if self._task is None:
            self._task = item.task
            make_folders(os.path.dirname(path))
            self.enter_context(claiming(path, item.task.overwrite))
        if item.frame is None:
            with naming(path), replacing(path) as partial:
                picture.save(partial, quality=92, compress_level=1)
            return
        if self._add_frame is None:
            self._add_frame = self.enter_context(writing_video(path, item.frame.fps))
        self._add_frame(np.asarray(picture), item.frame.time)
