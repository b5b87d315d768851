"""What the commands that read annotations share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from clvision.cli.terminal import note, progress
from clvision.training.pictures import Progress

AnnotationsArgument = Annotated[
    Path,
    typer.Argument(
        metavar="ANNOTATIONS",
        help="A COCO .json, an imglab .xml, a YOLO data.yaml, or a folder of VOC or YOLO files.",
    ),
]
SplitOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="Use only this split, such as train or val.")
]
ImagesOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The folder of the photos, if they are not found."),
]


@contextmanager
def stages(named: bool) -> Iterator[Progress]:
    """Show a bar on a terminal, and with `named` a line for each stage wherever stderr goes."""
    last = ""
    with progress(1, "scan") as advance:

        def report(stage: str, done: float) -> None:
            nonlocal last
            if named and stage != last:
                note(f"{done:4.0%}  {stage}")
                last = stage
            advance(done)

        yield report
