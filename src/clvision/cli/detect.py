"""`clvision detect`."""

import functools
import logging
import os
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from clvision.batch.cluster import connected, run_on_cluster
from clvision.batch.drawings import drawing_paths
from clvision.batch.inputs import Source, find_sources
from clvision.batch.jobs import tasks_of
from clvision.batch.journal import Position, resumable_output
from clvision.batch.local import run_here
from clvision.batch.outputs import Write, coco_output, csv_output
from clvision.batch.tasks import Failure, Found, Outcome
from clvision.cli.errors import SkippedFiles
from clvision.cli.options import DeviceOption, OverwriteOption, on_device
from clvision.cli.terminal import counted, note, printable, progress
from clvision.detection import Detector
from clvision.detection.formats.native import fingerprint
from clvision.files import claiming
from clvision.io.messages import naming
from clvision.io.results import json_line, listed

_JSON_LINES = (".jsonl", ".ndjson")


def _print_line(outcome: Outcome) -> None:
    if isinstance(outcome, Found):
        with naming("standard output"):
            print(json_line(outcome.result), end="", flush=True)


class _Table:
    """Prints a row for each detection as it comes, so the columns have fixed widths."""

    def __init__(self, labels: Sequence[str]) -> None:
        self._width = max(len(printable(label)) for label in ("label", *labels))
        self._header = f"{'label':{self._width}}    score     x0     y0     x1     y1  source\n"

    def __call__(self, outcome: Outcome) -> None:
        if isinstance(outcome, Found):
            result = outcome.result
            place = printable(result.source)
            if result.frame is not None:
                place += f", frame {result.frame} at {result.time:.2f} s"
            for box, score, label in listed(result):
                corners = " ".join(f"{round(value):6}" for value in box)
                row = f"{printable(label):{self._width}} {score:8.2f} {corners}  {place}"
                print(self._header + row)
                self._header = ""


def _check_output(output: Path | None, resume: bool, overwrite: bool) -> None:
    ending = output.suffix.lower() if output else None
    if ending not in (None, *_JSON_LINES, ".csv", ".json"):
        raise ValueError(f"--output must end in .jsonl, .csv or .json (COCO), got {output}")
    if resume and overwrite:
        raise ValueError("--resume keeps the output and --overwrite replaces it; pass one of them")
    if resume and ending not in _JSON_LINES:
        raise ValueError("--resume needs a JSON Lines output, as in -o results.jsonl")


@contextmanager
def _suggesting_resume(output: Path | None, *kinds: type[BaseException]) -> Iterator[None]:
    try:
        yield
    except kinds as error:
        if output and output.suffix.lower() in _JSON_LINES:
            error.add_note("--resume continues the job")
        raise


def _consume(
    outcomes: Generator[Outcome, None, None],
    write: Write,
    skipped: SkippedFiles,
    sources: Sequence[Source],
    first: int,
) -> tuple[int, int]:
    """Write all outcomes. Gives the numbers of images and of detections."""
    images = detections = 0
    with closing(outcomes), progress(len(sources) - first, _unit(sources)) as advance:
        for outcome in outcomes:
            write(outcome)
            if isinstance(outcome, Failure):
                skipped.add(outcome)
            else:
                images, detections = images + 1, detections + len(outcome.result.detections)
                advance(outcome.number - first + outcome.share)
    return images, detections


def _unit(sources: Sequence[Source]) -> str:
    videos = sum(source.video for source in sources)
    return "picture" if not videos else "frame" if videos == len(sources) else "image"


def command(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH", help="Pictures, videos, folders or glob patterns."),
    ],
    model: Annotated[
        str, typer.Option(metavar="NAME|FILE", help="people, faces, or a model file.")
    ] = "people",
    threshold: Annotated[
        float | None,
        typer.Option(metavar="SCORE", help="The score to reach. Default: the model's own."),
    ] = None,
    min_height: Annotated[
        int | None,
        typer.Option(min=1, metavar="PIXELS", help="The smallest box. Default: the model's own."),
    ] = None,
    every: Annotated[
        int, typer.Option(min=1, metavar="N", help="Take every Nth frame of a video.")
    ] = 1,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write .jsonl, .csv or .json (COCO)."),
    ] = None,
    draw: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write pictures and videos with boxes here.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Continue the job that was writing a .jsonl file.")
    ] = False,
    overwrite: OverwriteOption = False,
    device: DeviceOption = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
) -> None:
    """Find people, or a model's objects, in pictures and videos.

    Prints a table on a terminal, and otherwise a line of JSON for each picture or frame. A bad
    file is reported and skipped, and the exit status is then 3.
    """
    _check_output(output, resume, overwrite)
    given: dict[str, Any] = {"threshold": threshold, "min_height": min_height}
    detector = Detector.load(model, **{k: v for k, v in given.items() if v is not None})
    labels = list(dict.fromkeys(each.label for each in detector.models))
    sources = find_sources(paths, avoid=[draw] if draw else [])
    may_replace = overwrite or bool(resume and output and output.exists())
    drawings = drawing_paths(sources, str(draw), may_replace) if draw else None
    skipped, start = SkippedFiles(), Position()

    with ExitStack() as stack:
        # Whatever can be refused is refused before the output is touched.
        if output:
            with _suggesting_resume(output, FileExistsError):
                stack.enter_context(claiming(output, overwrite or resume))
        if scheduler is None:
            where, run = str(stack.enter_context(on_device(device))), run_here
        else:
            logging.getLogger("distributed.client").disabled = True  # it repeats our errors
            client = stack.enter_context(connected(scheduler))
            where = f"the cluster at {scheduler}"
            run = functools.partial(run_on_cluster, scheduler=client, device=device)

        write: Write
        if output is None:
            write = _Table(labels) if sys.stdout.isatty() else _print_line
        elif output.suffix.lower() == ".csv":
            write = stack.enter_context(csv_output(output))
        elif output.suffix.lower() == ".json":
            write = stack.enter_context(coco_output(output, sources, labels))
        else:
            settings = {
                "--model, --threshold or --min-height": fingerprint(detector),
                "--every": every,
                "--draw": draw and os.path.normpath(draw),
            }
            write, start, failures = stack.enter_context(
                resumable_output(output, sources, settings, resume=resume, whole_videos=bool(draw))
            )
            for failure in failures:
                skipped.add(failure)

        tasks = tasks_of(sources, drawings, (start.file, start.frame), may_replace)
        outcomes = run(tasks, detector, every)
        with _suggesting_resume(output, KeyboardInterrupt, OSError):
            images, detections = _consume(outcomes, write, skipped, sources, start.file)

    if images or start.size:
        scanned = counted(images, f"{'further ' if start.size else ''}{_unit(sources)}")
        note(f"Found {counted(detections, 'object')} in {scanned}, on {where}")
        if output:
            note(f"Wrote {output}")
        if drawings:
            note(f"Drew the boxes in {drawings[0] if len(drawings) == 1 else draw}")
    skipped.finish(of=len(sources))
