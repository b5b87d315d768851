"""What a job is made of: a task for each file, and what comes of it."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from clvision.io.addresses import Live
from clvision.io.messages import explain
from clvision.io.results import FileResult
from clvision.io.segments import Segment

FILE_ERRORS = (OSError, ValueError, MemoryError)  # these cost one file; any other ends the job


class Targets(NamedTuple):
    """Where a file's exports go: its drawing, and the folders that get files named by `stem`."""

    drawing: str | None = None
    crops: str | None = None
    yolo: str | None = None
    stem: str = ""
    overwrite: bool = False

    def wanted(self) -> bool:
        return bool(self.drawing or self.crops or self.yolo)

    def below(self, folder: str) -> "Targets":
        """The same, with relative paths taken from `folder`."""
        drawing, crops, yolo = (
            path and os.path.join(folder, path) for path in (self.drawing, self.crops, self.yolo)
        )
        return self._replace(drawing=drawing, crops=crops, yolo=yolo)


class Task(NamedTuple):
    """One file or live source of a job."""

    number: int  # its place among the job's files
    path: str
    error: OSError | None = None  # known before reading it
    video: bool = False
    live: Live | None = None
    first_frame: int = 0
    targets: Targets = Targets()
    labels: Sequence[str] | None = None  # the only ones to keep
    landmarks: str | None = None  # the absolute path of a shape predictor
    segment: Segment | None = None  # the only part of the video to take


class Found(NamedTuple):
    """The result of a picture or frame."""

    number: int
    share: float  # of the file that is done, from 0 to 1
    result: FileResult
    dropped: int = 0  # frames of a live source, so far


class Failure(NamedTuple):
    """A file that could not be done, or not all of it."""

    number: int
    error: Exception
    scanned: bool = False  # it has its results, and only its exports failed

    @classmethod
    def of(cls, task: Task, error: Exception, scanned: bool = False) -> "Failure":
        """The failure, with an error that names the file and holds on to no picture."""
        if task.path not in explain(error):
            error = ValueError(f"{task.path}: {explain(error)}")
        error.__context__ = None
        return cls(task.number, error.with_traceback(None), scanned)


Outcome = Found | Failure
