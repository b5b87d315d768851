"""Pascal VOC: an XML file for each photo, and lists of names for the splits."""

import math
import re
from collections import defaultdict
from pathlib import Path

from clvision.io.annotations.entries import Contents, Entry, Mark
from clvision.io.annotations.finding import Finder, folded, parts, photo_names
from clvision.io.annotations.markup import Element, parse, text
from clvision.io.annotations.shapes import around, centred
from clvision.io.annotations.values import flag, is_ignored, label, lines, number, stated_size
from clvision.io.folders import PICTURES, suffix

_CLASS_ROW = re.compile(r"\S+\s+(-1|0|1)")  # of lists such as cat_train.txt, which are no splits


def read_voc(path: Path, contents: Contents) -> list[Entry]:
    """The entry of a Pascal VOC file."""
    root = parse(path)
    stated = [name for tag in ("filename", "path") if (name := text(root, tag))]
    size = stated_size(text(root, "size/height"), text(root, "size/width"))
    entry = Entry(path, photo_names(path, stated), size)
    for index, thing in enumerate(root.iterfind("object"), 1):
        with entry.reading(where := f"object {index}"):
            _add(entry, where, thing)
    return [entry]


def _add(entry: Entry, where: str, thing: Element) -> None:
    def numbers(shape: str, *names: str) -> list[float]:
        return [number(name, thing.findtext(f"{shape}/{name}")) for name in names]

    pairs = thing.iterfind("attributes/attribute")  # CVAT's
    fields = {text(pair, "name").lower(): text(pair, "value") for pair in pairs}
    degrees = number("rotation", fields.get("rotation") or 0)
    if thing.find("robndbox") is not None:  # roLabelImg's
        *place, angle = numbers("robndbox", "cx", "cy", "w", "h", "angle")
        box, degrees = centred(*place), math.degrees(math.remainder(angle, math.tau))
    elif points := thing.findall("polygon/pt") if thing.find("bndbox") is None else []:
        box = around([number(axis, point.findtext(axis)) for point in points for axis in "xy"])
    else:  # VOC counts from 1, and includes both ends
        x0, y0, x1, y1 = numbers("bndbox", "xmin", "ymin", "xmax", "ymax")
        box = x0 - (x0 <= x1), y0 - (y0 <= y1), x1 - (x0 > x1), y1 - (y0 > y1)
    ignored = flag("difficult", text(thing, "difficult")) or is_ignored(fields)
    entry.add(Mark(where, box, label(text(thing, "name")), ignored), degrees)


def add_image_sets(contents: Contents) -> None:
    """Put the entries in the splits that ImageSets/Main lists beside their folder."""
    finder, by_root = Finder(), defaultdict[Path, dict[str, Entry]](dict)
    for entry in contents.entries:
        folders = entry.source.parents
        folder = next((each for each in folders if each.name.lower() == "annotations"), folders[0])
        name = entry.source.relative_to(folder).with_suffix("").as_posix()
        by_root[folder.parent][folded(name)] = entry
    for root, entries in by_root.items():
        main = finder.below(root, ["ImageSets", "Main"]) or finder.below(root, ["ImageSets"])
        for listing in sorted(main.glob("[!.]*.[tT][xX][tT]")) if main else []:
            with contents.skipping("unreadable files", listing):
                _add_split(listing, entries, contents)


def _add_split(listing: Path, entries: dict[str, Entry], contents: Contents) -> None:
    names = list(filter(None, lines(listing)))
    if all(_CLASS_ROW.fullmatch(name) and folded(name) not in entries for name in names):
        return
    for name in names:
        key = folded("/".join(parts(name)))
        stem = key.rpartition(".")[0] if suffix(key) in (*PICTURES, ".xml") else key
        if entry := entries.get(key) or entries.get(stem) or entries.get(stem.rpartition("/")[2]):
            entry.splits.add(listing.stem)
        else:
            contents.remark("missing annotations", f"{listing}: {name} has no .xml; left it out")
