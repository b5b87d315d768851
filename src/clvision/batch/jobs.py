"""Detection over files, folders and videos."""

import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing

from clvision import check
from clvision.batch.cluster import run_on_cluster
from clvision.batch.inputs import PathText, Source, find_sources
from clvision.batch.local import run_here
from clvision.batch.tasks import Failure, Outcome, Targets, Task
from clvision.detection import Detector
from clvision.io.messages import explain
from clvision.io.results import FileResult


def tasks_of(
    sources: Sequence[Source],
    targets: Sequence[Targets] | None = None,
    start: tuple[int, int] = (0, 0),
    labels: Sequence[str] | None = None,
    landmarks: str | None = None,
) -> Iterator[Task]:
    """A task for each source, from the file and frame numbers `start` on."""
    first, frame = start
    for number in range(first, len(sources)):
        path, _, error, video, live = sources[number]
        own = targets[number] if targets else Targets()
        first_frame = frame if number == first else 0
        yield Task(number, path, error, video, live, first_frame, own, labels, landmarks)


def _warn(path: str, error: Exception) -> None:
    warnings.warn(f"skipped {explain(error)}", RuntimeWarning, stacklevel=3)


def _results(
    outcomes: Generator[Outcome, None, None],
    sources: Sequence[Source],
    on_error: Callable[[str, Exception], object],
) -> Iterator[FileResult]:
    with closing(outcomes):
        for outcome in outcomes:
            if isinstance(outcome, Failure):
                on_error(sources[outcome.number].path, outcome.error)
            else:
                yield outcome.result


def detect_files(
    inputs: PathText | Iterable[PathText],
    detector: Detector,
    *,
    every: int = 1,
    scheduler: object = None,
    on_error: Callable[[str, Exception], object] | None = None,
) -> Iterator[FileResult]:
    """Detect in pictures and videos, which are decoded while the device works.

    Parameters
    ----------
    inputs : path, or several
        Files, folders and glob patterns. Folders are searched recursively, in the order of names,
        for the usual picture and video extensions. Hidden files are left out. For a camera or
        a URL, use `read_frames`.
    detector : Detector
    every : int
        Of a video, take frames 0, `every`, 2 * `every` and so on.
    scheduler : str or distributed.Client, optional
        Run on this Dask cluster, whose workers must see the files under the same paths. Otherwise
        the work is done on the device of the thread that iterates.
    on_error : function of (path, exception), optional
        Called for each file that is missing or bad, after which the job goes on unless it raises.
        The default issues a RuntimeWarning. A damaged video first yields the frames that it has.

    Returns
    -------
    iterator of FileResult
        One for each picture and frame, in order. Only a few are computed ahead.

    Raises
    ------
    FileNotFoundError
        No input gives any file.
    """
    if not isinstance(detector, Detector):
        raise TypeError(
            f'detector must be a Detector, such as Detector.load("people"), got {detector!r}'
        )
    if on_error is not None and not callable(on_error):
        raise TypeError(f"on_error must be a function of (path, exception), got {on_error!r}")
    every = check.integer("every", every, 1)
    sources = find_sources(inputs)
    if scheduler is None:
        outcomes = run_here(tasks_of(sources), detector, every)
    else:
        outcomes = run_on_cluster(tasks_of(sources), detector, every, scheduler)
    return _results(outcomes, sources, on_error or _warn)
