"""`clvision evaluate`."""

import json
import sys
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from clvision.cli.labelled import AnnotationsArgument, ImagesOption, SplitOption, stages
from clvision.cli.options import DeviceOption, OverwriteOption, on_device
from clvision.cli.terminal import counted, note, print_table
from clvision.detection import Detector
from clvision.files import claiming, make_folders
from clvision.training import Evaluation, evaluate
from clvision.training.report import FILES

_COLUMNS = {
    "ap": "AP@0.5",
    "miss_rate": "miss rate",
    "precision": "precision",
    "recall": "recall",
    "objects": "objects",
    "found": "found",
    "false_alarms": "false alarms",
    "ap_50_95": "AP@0.5:0.95",
}


def _print_table(result: Evaluation, threshold: float) -> None:
    named = [*result.classes.items(), *[("(all)", result)] * (len(result.classes) > 1)]
    rows = [["class", *_COLUMNS.values()]]
    for name, one in named:
        values = (getattr(one, column) for column in _COLUMNS)
        rows.append([name, *(f"{v:.3f}" if type(v) is float else str(v) for v in values)])
    print_table(rows)
    print(f"{counted(result.photos, 'photo')}, at threshold {threshold:g}")
    if len(result.classes) > 1:
        print()
        counts = zip([*result.classes, "(nothing)"], result.confusion, strict=True)
        rows = [[name, *map(str, row)] for name, row in counts]
        print_table([["labelled \\ found as", *result.classes, "(missed)"], *rows])


def _print_json(result: Evaluation, threshold: float) -> None:
    figures = asdict(result)
    for one in figures["classes"].values():
        del one["classes"], one["confusion"]
    finite = max(-sys.float_info.max, min(threshold, sys.float_info.max))  # JSON has no infinity
    print(json.dumps({"threshold": finite, **figures}, indent=2))


def command(
    model: Annotated[
        str, typer.Argument(metavar="MODEL", help="pedestrians, people, faces, or a model file.")
    ],
    annotations: AnnotationsArgument,
    split: SplitOption = None,
    images: ImagesOption = None,
    threshold: Annotated[
        float | None, typer.Option(help="For precision and recall. Default: the model's own.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
    report: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Draw the curve, the templates and the worst mistakes."),
    ] = None,
    device: DeviceOption = None,
    overwrite: OverwriteOption = False,
) -> None:
    """Measure a detector on labelled photos.

    Prints AP, the log-average miss rate, precision and recall at the threshold, and for several
    classes their confusion matrix.
    """
    detector = Detector.load(model)
    if threshold is not None:
        detector = detector.replace(threshold=threshold)
    with ExitStack() as claims, on_device(device), stages(named=False) as progress:
        if report:
            make_folders(report)
            for name in FILES:
                claims.enter_context(claiming(report / name, overwrite))
        result = evaluate(
            detector, annotations, split=split, images=images, report=report, progress=progress
        )
    (_print_json if as_json else _print_table)(result, detector.threshold)
    if report:
        note(f"Drew {', '.join(FILES)} in {report}")
