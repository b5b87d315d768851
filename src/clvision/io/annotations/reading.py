"""Telling the formats apart, and picking a split."""

import errno
import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from clvision.io.annotations import coco, markup, yolo
from clvision.io.annotations.entries import Entry
from clvision.io.annotations.photos import Photo, from_entries, from_memory

Annotations = str | os.PathLike[str] | Iterable[Any]

_READERS = {
    ".json": coco.read_coco,
    ".xml": markup.read_xml,
    ".yaml": yolo.read_yolo_settings,
    ".yml": yolo.read_yolo_settings,
}
_FORMS = (
    "give a COCO .json, an imglab .xml, a YOLO data.yaml, or the folder of Pascal VOC .xml files "
    "or of YOLO .txt files"
)


def read_annotations(
    annotations: Annotations,
    *,
    split: str | None = None,
    images: str | os.PathLike[str] | None = None,
) -> list[Photo]:
    """The photos of a file, of a folder, or of (image, boxes) pairs: see `clvision.train`."""
    if not isinstance(annotations, str | os.PathLike):
        if not isinstance(annotations, Iterable):
            raise TypeError(
                f"annotations must be a path or a list of (image, boxes), got {annotations!r:.60}"
            )
        if split is not None or images is not None:
            raise ValueError("split and images are for annotation files, but a list was given")
        photos = [from_memory(index, item) for index, item in enumerate(annotations)]
        if not photos:
            raise ValueError("annotations must hold at least one (image, boxes), got none")
        return photos

    path = Path(os.path.abspath(annotations))
    for given in filter(None, (annotations, images)):
        if not os.path.exists(given):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(given))
    if path.is_dir():
        entries = _read_folder(path)
    elif reader := _READERS.get(path.suffix.lower()):
        entries = reader(path)
    else:
        raise ValueError(f"{path} is of no known format; {_FORMS}")
    if not entries:
        raise ValueError(f"{path} names no photo")
    if split is not None:
        known = sorted({name for entry in entries for name in entry.splits})
        if split not in known:
            others = f"it has {', '.join(known)}" if known else "it has none, so leave split out"
            raise ValueError(f"{path} has no split {split!r}; {others}")
        entries = [entry for entry in entries if split in entry.splits]
    return from_entries(entries, None if images is None else Path(images))


def _read_folder(folder: Path) -> list[Entry]:
    """The entries of the one set of annotations that a folder holds."""
    inner = [path for path in folder.iterdir() if path.name.lower() == "annotations"]
    files = sorted(path for base in (folder, *inner) for path in base.glob("[!.]*.*"))
    sets: dict[str, Callable[[], list[Entry]]] = {}
    voc, has_settings = [], False
    for path in filter(Path.is_file, files):
        suffix = path.suffix.lower()
        form = markup.xml_form(path) if suffix == ".xml" else None
        settings = yolo.is_yolo_settings(path)
        has_settings |= settings
        if form == markup.VOC:
            voc.append(path)
        elif form == markup.IMGLAB or settings or (suffix == ".json" and coco.is_coco(path)):
            sets[str(path.relative_to(folder))] = partial(_READERS[suffix], path)
    if voc:
        sets["Pascal VOC files"] = partial(markup.read_voc, voc)
    if not has_settings and yolo.is_yolo(folder):
        sets["YOLO files"] = partial(yolo.read_yolo_folder, folder)
    if len(sets) == 1:
        return sets.popitem()[1]()
    if sets:
        raise ValueError(
            f"{folder} holds several sets of annotations ({', '.join(sets)}); "
            "give one file, or a folder with one set"
        )
    raise ValueError(f"{folder} holds no annotations; {_FORMS}")
