"""Holding the entries against their photos: which file, which way up, and at which size."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from clvision.io.annotations.entries import Entry, Mark, Remark
from clvision.io.annotations.finding import Finder, parts, photo_folders
from clvision.io.annotations.photos import MISSING, Photo, examine, photo_of
from clvision.io.annotations.shapes import upright

_READERS = 4
_SLACK = 2  # pixels by which a stated size may be off through rounding


class _Picture(NamedTuple):
    path: Path
    size: tuple[int, int]
    orientation: int
    pixels: np.ndarray | None


def labelled_photos(
    entries: Sequence[Entry], images: Path | None, remarks: list[Remark]
) -> dict[Photo, set[str]]:
    """Each photo, from the folder `images` if that is given, and the splits that it is in."""
    by_path = _by_path([entry for entry in entries if entry.usable], images)
    pool = ThreadPoolExecutor(_READERS)
    try:
        pictures = list(filter(None, pool.map(_picture, by_path, by_path.values())))
    finally:
        pool.shutdown(cancel_futures=True)
    shown = {_shown(entry, picture) for picture in pictures for entry in by_path[picture.path]}
    usual = shown - {None}  # how this set's tool treats EXIF, where the stated sizes tell

    photos = {}
    for picture in pictures:
        first, *others = group = by_path[picture.path]
        marks = [mark for entry in group for mark in _marks(entry, picture, usual)]
        if any(entry.source == first.source or entry.splits == first.splits for entry in others):
            first.remark("repeated photos", f"{picture.path.name} is listed twice; took it once")
        if all(entry.usable for entry in group):
            content = picture.path if picture.pixels is None else picture.pixels
            photo = photo_of(str(picture.path), content, picture.size, marks, first.remarks)
            photos[photo] = {split for entry in group for split in entry.splits}
    remarks += (remark for entry in entries for remark in entry.remarks)
    return photos


def _by_path(entries: Sequence[Entry], images: Path | None) -> dict[Path, list[Entry]]:
    finder, found = Finder(), dict[Path, list[Entry]]()
    advice = f"looked in {images}" if images else "if it is elsewhere, give images (--images)"
    folders: dict[Path, list[Path]] = {}
    for entry in entries:
        if entry.source not in folders:
            folders = {entry.source: [images] if images else photo_folders(entry.source)}
        path = finder.photo(entry.names, folders[entry.source])
        if path == entry.source and entry.marks:  # a name without its extension found the labels
            path = None
        if path := path or (entry.source if entry.embedded else None):
            found.setdefault(path, []).append(entry)
        else:
            stated = entry.names[min(1, len(entry.names) - 1)]
            entry.leave_out(MISSING, f"the photo {stated} is missing ({advice})")
    for path, group in list(found.items()):
        if any(_differ(group[0].names[0], entry.names[0]) for entry in group[1:]):
            found[path] = [entry for entry in group if not _differ(entry.names[0], str(path))]
            names = " and ".join(entry.names[0] for entry in group[:2])
            for entry in group:
                if _differ(entry.names[0], str(path)):
                    entry.leave_out(MISSING, f"only {path} is there for both {names}")
    return {path: group for path, group in found.items() if group}


def _differ(name: str, other: str) -> bool:
    """Whether two paths have different folders, as far up as both go."""
    pairs = zip(parts(name)[-2::-1], parts(other)[-2::-1], strict=False)
    return any(one.casefold() != two.casefold() for one, two in pairs if ".." not in (one, two))


def _picture(path: Path, group: list[Entry]) -> _Picture | None:
    entry, content = group[0], None
    if entry.embedded and path == entry.source:
        with entry.reading("the imageData"):
            content = entry.embedded()
    found = examine(path, content, entry.remarks) if entry.usable else None
    return _Picture(path, *found) if found else None


def _fits(stated: tuple[float, float], size: tuple[int, int]) -> bool:
    """Whether a photo is of the stated size, or a scaled copy of it."""
    return abs(stated[0] * size[1] - stated[1] * size[0]) <= _SLACK * max(*stated, *size)


def _shown(entry: Entry, picture: _Picture) -> str | None:
    """How the tool showed a photo that EXIF lays on its side, if its stated size tells."""
    if entry.size is None or picture.orientation <= 4:
        return None
    as_upright, as_stored = _fits(entry.size, picture.size), _fits(entry.size[::-1], picture.size)
    return None if as_upright == as_stored else "upright" if as_upright else "stored"


def _marks(entry: Entry, picture: _Picture, usual: set[str | None]) -> list[Mark]:
    """The entry's marks in the pixels of the upright photo, each with its file in `where`."""
    name, orientation = os.path.basename(picture.path), picture.orientation
    shown = _shown(entry, picture) or (next(iter(usual)) if len(usual) == 1 else entry.drawn_on)
    if orientation > 1 and entry.marks and shown != "upright":
        topic, what = (
            ("boxes turned with their photo", "was labelled without its EXIF orientation; turned")
            if shown
            else ("doubtful orientations", "has an EXIF orientation; assumed that it holds for")
        )
        entry.remark(topic, f"{name} {what} its boxes")
    turn = orientation if shown == "stored" else 1
    height, width = size = picture.size[::-1] if turn > 4 else picture.size

    scale = np.array([width, height] if entry.relative else [1, 1], float)
    if entry.size and entry.size != size:
        said = f"{name} is said to be {entry.size[1]:g} x {entry.size[0]:g} pixels"
        said += f", but is {width} x {height}"
        if max(abs(entry.size[0] - height), abs(entry.size[1] - width)) <= _SLACK:
            entry.remark("wrong sizes", f"{said}; kept its boxes")
        elif _fits(entry.size, size) and min(entry.size) > 4 * _SLACK:
            entry.remark("resized photos", f"{said}; scaled its boxes")
            scale = np.array([width / entry.size[1], height / entry.size[0]])
        else:
            entry.leave_out("wrong sizes", f"{said}, so it was cropped, stretched or turned since")
    stated = np.clip(np.reshape([mark.box for mark in entry.marks], (-1, 4)), -1e12, 1e12)
    boxes = upright(np.nan_to_num(stated, nan=1e12) * np.tile(scale, 2), turn, picture.size)
    return [
        mark._replace(where=f"{entry.source}: {mark.where}", box=tuple(box))
        for mark, box in zip(entry.marks, boxes.tolist(), strict=True)
    ]
