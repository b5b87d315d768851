"""CVAT's own XML, for images (shapes within each image) and for video (tracks over frames)."""

import re
from pathlib import Path

from clvision.io.annotations.entries import Contents, Entry, Mark
from clvision.io.annotations.markup import Element, parse, text
from clvision.io.annotations.shapes import around, centred
from clvision.io.annotations.values import flag, is_ignored, label, number, stated_size


def read_cvat(path: Path, contents: Contents) -> list[Entry]:
    """The entries of a CVAT file. Of a video, those are the frames that a track passes through."""
    root, entries = parse(path), list[Entry]()
    contents.classes += [
        label(text(each, "name"))
        for each in root.iterfind("meta//labels/label")
        if each.find("parent") is None  # else it is a point of a skeleton
    ]
    for image in root.iterfind("image"):
        with contents.skipping("unreadable entries", f"{path}: line {image.sourceline}"):
            size = stated_size(image.get("height"), image.get("width"))
            entries.append(_entry(path, image.attrib["name"], size, image))
            for shape in image.iterfind("*"):
                _add(entries[-1], shape, shape.get("label"))

    frames: dict[tuple[str | None, int], Entry] = {}
    for track in root.iterfind("track"):
        for shape in track.iterfind("*"):
            with contents.skipping("unreadable entries", f"{path}: line {shape.sourceline}"):
                if not flag("outside", shape.get("outside")):
                    key = track.get("subset"), int(shape.attrib["frame"])
                    if key not in frames:
                        frames[key] = _entry(path, f"frame_{key[1]:06}", None, track)
                    _add(frames[key], shape, track.get("label"))
    return [*entries, *frames.values()]


def _entry(path: Path, name: str, size: tuple[float, float] | None, owner: Element) -> Entry:
    subset = owner.get("subset")  # a project keeps the photos of each in a folder of its name
    names, splits = ([f"{subset}/{name}"], {subset}) if subset else ([name], set())
    return Entry(path, names, size, splits, drawn_on="upright")


def _add(entry: Entry, shape: Element, name: str | None) -> None:
    def numbers(*names: str) -> list[float]:
        return [number(each, shape.attrib[each]) for each in names]

    with entry.reading(where := f"line {shape.sourceline}"):
        if shape.tag == "box":
            x0, y0, x1, y1 = numbers("xtl", "ytl", "xbr", "ybr")
            box = x0, y0, x1, y1
        elif shape.tag == "polygon":
            box = around([number("points", x) for x in re.split("[,;]", shape.attrib["points"])])
        elif shape.tag == "ellipse":
            x, y, across, down = numbers("cx", "cy", "rx", "ry")
            box = centred(x, y, 2 * across, 2 * down)
        elif shape.tag == "mask":
            x, y, width, height = numbers("left", "top", "width", "height")
            box = x, y, x + width, y + height
        else:
            entry.pass_over(where, shape.tag)
            return
        fields = {each.get("name", "").lower(): each.text for each in shape.iterfind("attribute")}
        crowd = flag("iscrowd", fields.get("iscrowd"))
        degrees = number("rotation", shape.get("rotation") or 0)
        mark = Mark(where, box, label(name), is_ignored(fields), crowd)
        entry.add(mark, degrees, ellipse=shape.tag == "ellipse")
