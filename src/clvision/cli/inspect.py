"""`clvision inspect`."""

import json
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

from clvision import boxes
from clvision.cli.labelled import AnnotationsArgument, ImagesOption, SplitOption, headline
from clvision.cli.options import OverwriteOption
from clvision.cli.terminal import counted, note, print_table, printable
from clvision.files import claiming, make_folders, replacing
from clvision.io.annotations import LabelledSet, read_set
from clvision.io.annotations.reading import by_topic
from clvision.io.annotations.sheet import chosen_photos, contact_sheet
from clvision.io.messages import naming

_NO_SPLIT = "(none)"


def _splits(found: LabelledSet) -> dict[str, dict[str, int]]:
    splits: dict[str, Counter[str]] = {}
    for photo, names in found.photos.items():
        for name in names or [_NO_SPLIT]:
            counts = {"photos": 1, "boxes": len(photo.boxes), "background": not len(photo.boxes)}
            splits.setdefault(name, Counter()).update({k: int(n) for k, n in counts.items()})
    return {name: dict(splits[name]) for name in sorted(splits)}


def _classes(found: LabelledSet) -> dict[str, dict[str, Any]]:
    """Widths and heights are given as the least, the median and the greatest."""
    sides = boxes.sides(np.concatenate([photo.boxes for photo in found.photos]))
    labels = np.concatenate([photo.labels for photo in found.photos])
    ignored = np.concatenate([photo.ignored for photo in found.photos])
    photos = Counter(label for photo in found.photos for label in set(photo.labels.tolist()))
    classes = {}
    for name in found.classes:
        mine = labels == name
        sizes = sides[mine & ~ignored]
        spans = np.quantile(sizes, [0, 0.5, 1], 0).T.round(1).tolist() if len(sizes) else [[], []]
        counts = {"boxes": len(sizes), "ignored": int((mine & ignored).sum())}
        classes[name] = counts | {"photos": photos[name], "width": spans[0], "height": spans[1]}
    return classes


def _print_section(title: str, rows: dict[str, dict[str, Any]]) -> None:
    def cell(value: int | list[float]) -> str:
        return f"{value:,}" if isinstance(value, int) else " / ".join(f"{x:.0f}" for x in value)

    if rows:
        print()
        header = [title, *next(iter(rows.values()))]
        print_table([header, *([name, *map(cell, row.values())] for name, row in rows.items())])


def _print_summary(found: LabelledSet) -> None:
    print(printable(headline(found)))
    _print_section("split", _splits(found))
    _print_section("class", _classes(found))
    print("Widths and heights are in pixels: least / median / greatest.")
    for topic, texts in by_topic(found.remarks).items():
        print(f"\n{topic.capitalize()} ({len(texts):,}):")
        for text in texts:
            print(f"  {printable(text)}")
    if not found.remarks:
        print("\nNothing was repaired, assumed or left out.")


def command(
    annotations: AnnotationsArgument,
    split: SplitOption = None,
    images: ImagesOption = None,
    draw: Annotated[
        Path | None,
        typer.Option(metavar="FILE|DIR", help="Draw a sheet of photos with their boxes."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")] = False,
    overwrite: OverwriteOption = False,
) -> None:
    """Show a set of labelled photos as clvision reads it.

    Prints its format, splits, classes and box sizes, and all that was repaired or left out.
    """
    if draw and draw.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        draw /= "sheet.png"
    found = read_set(annotations, split=split, images=images)
    if draw:
        make_folders(draw.parent)
    with claiming(draw, overwrite) if draw else nullcontext():
        if as_json:
            summary = {"format": found.format, "photos": len(found.photos)}
            details = {"splits": _splits(found), "classes": _classes(found)}
            print(json.dumps(summary | details | {"remarks": by_topic(found.remarks)}, indent=2))
        else:
            _print_summary(found)
        if draw:
            with naming(draw), replacing(draw) as partial:
                contact_sheet(photos := chosen_photos(found)).save(partial, quality=92)
            note(f"Drew {counted(len(photos), 'photo')} in {draw}")
