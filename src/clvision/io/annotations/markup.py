"""The XML formats: Pascal VOC, with a file for each photo, and dlib's imglab, with one for all."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from clvision.io.annotations.entries import (
    Entry,
    Mark,
    flag,
    label,
    lines,
    number,
    stated_size,
    within,
)

VOC, IMGLAB = "annotation", "dataset"  # their root elements


def _root(path: Path) -> ElementTree.Element:
    with within(path):
        root = ElementTree.parse(path).getroot()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def xml_form(path: Path) -> str:
    """The name of a file's root element."""
    return _root(path).tag


def read_xml(path: Path) -> list[Entry]:
    """The entries of a file of either format."""
    root = _root(path)
    with within(path):
        if root.tag == VOC:
            return [_voc_entry(path, root)]
        if root.tag == IMGLAB:
            return [_imglab_entry(path, image) for image in root.iterfind("images/image")]
        raise ValueError(
            f"it begins with <{root.tag}>, but Pascal VOC has <{VOC}> and imglab <{IMGLAB}>"
        )


def read_voc(paths: Sequence[Path]) -> list[Entry]:
    """The entries of Pascal VOC files, in the splits that ImageSets/Main lists."""
    entries = {path: read_xml(path)[0] for path in paths}
    for listing in (paths[0].parent.parent / "ImageSets" / "Main").glob("[!.]*.txt"):
        stems = set(lines(listing))
        for path, entry in entries.items():
            if path.stem in stems:
                entry.splits.add(listing.stem)
    return list(entries.values())


def _voc_entry(path: Path, root: ElementTree.Element) -> Entry:
    # Renaming a photo along with its file leaves the old name inside, so the file's comes first.
    stated = [text for name in ("filename", "path") if (text := root.findtext(name, "").strip())]
    size = stated_size(*(root.findtext(f"size/{side}", "").strip() for side in ("height", "width")))
    own = path.stem + Path(stated[0] if stated else "").suffix
    entry = Entry(path, [own, *stated, path.stem], size)
    for index, thing in enumerate(root.iterfind("object"), 1):
        with within(where := f"object {index}"):
            x0, y0, x1, y1 = (
                number(name, thing.findtext(f"bndbox/{name}"))
                for name in ("xmin", "ymin", "xmax", "ymax")
            )
            ignored = flag("difficult", thing.findtext("difficult"))
        corners = x0 - 1, y0 - 1, x1, y1  # VOC counts from 1, and includes both ends
        entry.marks.append(Mark(where, corners, label(thing.findtext("name")), ignored))
    return entry


def _imglab_entry(path: Path, image: ElementTree.Element) -> Entry:
    with within("an <image>"):
        name = image.attrib["file"]
    with within(name):
        entry = Entry(path, [name], stated_size(image.get("height"), image.get("width")))
        for index, box in enumerate(image.iterfind("box"), 1):
            with within(where := f"box {index}"):
                x, y, width, height = (
                    number(side, box.attrib[side]) for side in ("left", "top", "width", "height")
                )
                ignored = any(flag(mark, box.get(mark)) for mark in ("ignore", "difficult"))
            corners = x, y, x + width, y + height
            entry.marks.append(Mark(where, corners, label(box.findtext("label")), ignored))
    return entry
