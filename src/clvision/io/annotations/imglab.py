"""The XML of dlib's imglab: one file for all photos."""

from pathlib import Path

from clvision.io.annotations.entries import Contents, Entry, Mark
from clvision.io.annotations.markup import parse, text
from clvision.io.annotations.values import is_ignored, label, number, stated_size


def read_imglab(path: Path, contents: Contents) -> list[Entry]:
    """The entries of an imglab file.

    dlib knows nothing of EXIF. A box's `angle` is that of the object within it, and turns no box.
    """
    entries = []
    for image in parse(path).iterfind("images/image"):
        with contents.skipping("unreadable entries", f"{path}: line {image.sourceline}"):
            size = stated_size(image.get("height"), image.get("width"))
            entries.append(entry := Entry(path, [image.attrib["file"]], size, drawn_on="stored"))
            for index, box in enumerate(image.iterfind("box"), 1):
                with entry.reading(where := f"box {index}"):
                    sides = "left", "top", "width", "height"
                    x, y, width, height = (number(side, box.attrib[side]) for side in sides)
                    corners = x, y, x + width, y + height
                    entry.add(
                        Mark(where, corners, label(text(box, "label")), is_ignored(box.attrib))
                    )
    return entries
