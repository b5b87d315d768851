"""What a job is made of: a task for each file, and what comes of it."""

from typing import NamedTuple

from clvision.io.messages import explain
from clvision.io.results import FileResult

FILE_ERRORS = (OSError, ValueError, MemoryError)  # these cost one file; any other ends the job


class Task(NamedTuple):
    """One file of a job."""

    number: int  # its place among the job's files
    path: str
    error: OSError | None = None  # known before reading it
    video: bool = False
    first_frame: int = 0
    drawing: str | None = None  # where its annotated copy goes
    overwrite: bool = False


class Found(NamedTuple):
    """The result of a picture or frame."""

    number: int
    share: float  # of the file that is done, from 0 to 1
    result: FileResult


class Failure(NamedTuple):
    """A file that could not be done, or not all of it."""

    number: int
    error: Exception
    scanned: bool = False  # it has its results, and only their drawing failed

    @classmethod
    def of(cls, task: Task, error: Exception, scanned: bool = False) -> "Failure":
        """The failure, with an error that names the file and holds on to no picture."""
        if task.path not in explain(error):
            error = ValueError(f"{task.path}: {explain(error)}")
        error.__context__ = None
        return cls(task.number, error.with_traceback(None), scanned)


Outcome = Found | Failure
