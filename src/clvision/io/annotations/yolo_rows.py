"""A YOLO label file: a row of numbers for each object, in fractions of the photo's size."""

import re
from collections.abc import Sequence
from pathlib import Path

from clvision.io.annotations.entries import Entry, Mark
from clvision.io.annotations.shapes import around, centred
from clvision.io.annotations.values import content, lines, number
from clvision.io.annotations.yolo_settings import Names
from clvision.io.folders import suffix

_ROW = re.compile(rb"^\W{0,8}\d+(\.0*)?([ \t]+[-+.,\deE]+){4}", re.M)
_OVERHANG = 1.5  # a fraction beyond this is a number of pixels


def has_rows(path: Path) -> bool:
    """Whether a file looks like a label file."""
    try:
        return suffix(path) == ".txt" and bool(_ROW.search(content(path, 400).replace(b"\0", b"")))
    except OSError:
        return False


def add_rows(entry: Entry, names: Names | None, keypoints: bool | None) -> None:
    """Read the entry's file. `keypoints` says whether the set has them, if that is known."""
    rows: list[str] = []
    with entry.reading("the labels"):
        try:
            rows = lines(entry.source)
        except OSError as error:
            raise ValueError(error.strerror) from None
    used = []
    for index, row in enumerate(rows, 1):
        if not (words := row.partition("#")[0].split()):
            continue
        where = f"line {index}"
        if not any(word.lstrip("+-.")[:1].isdigit() for word in words):
            entry.remark("rows with no numbers", f"{where} is {row!r:.60}; left it out")
            continue
        with entry.reading(where):
            if len(words) < 5:
                raise ValueError(f"a row must be `class x y width height`, got {row!r:.60}")
            kind, *values = (number("each value", word) for word in words)
            if not kind.is_integer() or kind < 0 or (names and kind not in names.labels):
                known = f"one of the {len(names.labels)} in {names.source}" if names else "whole"
                raise ValueError(f"the class must be {known}, counted from 0, got {words[0]}")
            outline = not keypoints and _is_outline(values)
            box = around(values[: len(values) // 2 * 2]) if outline else centred(*values[:4])
            if outline and keypoints is None:
                entry.remark("outlines", "with no data.yaml to tell, took long rows for outlines")
            if max(box) > 2 * _OVERHANG or max(values[:4]) > _OVERHANG:
                raise ValueError(f"values must be fractions of the photo's size, got {row!r:.60}")
            used.append((where, box, int(kind)))
    for where, box, kind in used:
        entry.add(Mark(where, box, names.of(kind) if names else str(kind)))


def _is_outline(values: Sequence[float]) -> bool:
    """Whether a row has the x and y of an outline, such as a rotated box's four corners.

    Otherwise it has a box, perhaps with a score or key points. Either may end in a track's number.
    """
    flags = values[6::3]  # of key points as x, y and visibility
    visible = len(values) % 3 == 1 and all(flag in (0, 1, 2) for flag in flags)
    scored = len(values) < 6 or (len(values) == 6 and values[5] > _OVERHANG)
    return not (scored or (visible and (2 in flags or len(flags) > 3)))
