"""labelme's JSON: a file of shapes for each photo, which may hold a copy of the photo."""

import base64
import math
from pathlib import Path
from typing import Any

from clvision.io.annotations.entries import Contents, Entry, Mark
from clvision.io.annotations.finding import photo_names
from clvision.io.annotations.shapes import Box, around, centred
from clvision.io.annotations.values import (
    is_ignored,
    json_list,
    json_object,
    label,
    number,
    stated_size,
)

_OPEN_SHAPES = ("point", "points", "line", "linestrip")
_IGNORED = "__ignore__"


def read_labelme(path: Path, contents: Contents) -> list[Entry]:
    """The entry of a labelme file. Outlines with one label and one group_id are one object."""
    file = json_object(path)
    size = stated_size(file.get("imageHeight"), file.get("imageWidth"))
    entry = Entry(path, photo_names(path, [str(file["imagePath"])]), size, drawn_on="upright")
    if file.get("imageData"):  # read again only if needed, since a set of these is large
        entry.embedded = lambda: base64.b64decode(str(json_object(path)["imageData"]))
    objects: dict[object, Mark] = {}
    for index, shape in enumerate(json_list(file, "shapes"), 1):
        with entry.reading(where := f"shape {index}"):
            kind = str(shape.get("shape_type") or "polygon").lower()
            if kind in _OPEN_SHAPES:
                entry.pass_over(where, kind)
                continue
            name, flags = label(shape["label"]), shape.get("flags")
            ignored = name == _IGNORED or is_ignored(shape | flags if flags else shape)
            box, group = _box(kind, shape["points"]), shape.get("group_id")
            key = where if group is None or kind == "rectangle" else (name, str(group))
            if key in objects:
                box = around([*objects[key].box, *box])
            objects[key] = Mark(where, box, name, ignored)
    entry.marks += objects.values()
    return [entry]


def _box(kind: str, points: Any) -> Box:
    values = [number("each coordinate", value) for x, y in points for value in (x, y)]
    if kind == "circle":  # its centre, and a point on it
        x, y, rim_x, rim_y = values
        diameter = 2 * math.hypot(rim_x - x, rim_y - y)
        return centred(x, y, diameter, diameter)
    return around(values)
