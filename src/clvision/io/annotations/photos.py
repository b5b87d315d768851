"""Labelled photos that are known to exist, with boxes that are known to be possible."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from clvision import check
from clvision.io.annotations.entries import UNNAMED, Entry, Mark, within
from clvision.io.annotations.finding import Finder, parts, photo_folders
from clvision.io.images import read_image

_MOST_FAULTS = 5  # that one message spells out
_READERS = 4


@dataclass(frozen=True, eq=False)
class Photo:
    """A photo of `size` (rows, columns), as a file or as pixels, and its boxes.

    An `ignored` box is neither an object nor background. A `crowd` is an ignored box around many.
    """

    name: str
    content: Path | np.ndarray
    size: tuple[int, int]
    boxes: np.ndarray
    labels: np.ndarray
    ignored: np.ndarray
    crowd: np.ndarray

    def pixels(self) -> np.ndarray:
        """The decoded photo."""
        return read_image(self.content) if isinstance(self.content, Path) else self.content


def from_entries(entries: Sequence[Entry], images: Path | None) -> list[Photo]:
    """Find each entry's photo, in `images` if that is given, and check the boxes against it."""
    paths = _paths(entries, images)
    distinct = list(dict.fromkeys(paths))
    with ThreadPoolExecutor(_READERS) as pool:
        sizes = dict(zip(distinct, pool.map(_size, distinct), strict=True))
    photos, faults = [], []
    for entry, path in zip(entries, paths, strict=True):
        height, width = size = sizes[path]
        if entry.size and entry.size != size:
            turned = entry.size == (width, height)
            faults.append(
                f"{entry.source}: {path.name} is said to be {entry.size[1]:g} x {entry.size[0]:g} "
                f"pixels, but is {width} x {height}, so it was "
                + ("labelled without its EXIF rotation" if turned else "resized after labelling")
            )
            continue
        unit = (width, height) * 2 if entry.relative else 1
        photos.append(photo := _photo(str(path), path, size, entry.marks, unit))
        faults += [f"{entry.source}: {fault}" for fault in _impossible(photo, entry.marks)]
    _refuse(ValueError, faults)
    return photos


def from_memory(index: int, item: Any) -> Photo:
    """A photo from (image or path, boxes) or (image or path, boxes, labels)."""
    if isinstance(item, Photo):
        return item
    name = f"annotations[{index}]"
    if not isinstance(item, tuple | list) or len(item) not in (2, 3):
        raise TypeError(
            f"{name} must be (image, boxes) or (image, boxes, labels), got {item!r:.60}"
        )
    content: Path | np.ndarray
    if isinstance(item[0], str | Path):
        name, content = str(item[0]), Path(item[0])
        size = _size(content)
    else:
        content = np.asarray(item[0])
        size = check.image(f"the image of {name}", content, channels=(1, 3), stacks=False)[1:3]
        content = content[..., 0] if content.shape[2:] == (1,) else content
    with within(name):
        boxes = np.asarray(item[1], float)
        if boxes.size and boxes.shape[1:] != (4,):
            raise ValueError(f"boxes must be rows of x0, y0, x1, y1, got shape {boxes.shape}")
        labels = item[2] if len(item) == 3 else UNNAMED
        labels = [labels] * len(boxes) if isinstance(labels, str) else list(labels)
        if len(labels) != len(boxes):
            raise ValueError(f"there are {len(boxes)} boxes, but {len(labels)} labels")
    marks = [Mark(f"box {at}", box, str(labels[at])) for at, box in enumerate(boxes)]
    photo = _photo(name, content, size, marks, 1)
    _refuse(ValueError, _impossible(photo, marks))
    return photo


def _size(path: Path) -> tuple[int, int]:
    """Decoding the whole photo finds a damaged one before any long work begins."""
    height, width = read_image(path).shape[:2]
    return height, width


def _paths(entries: Sequence[Entry], images: Path | None) -> list[Path]:
    finder, paths, missing = Finder(), [], []
    first_names: dict[Path, str] = {}
    for entry in entries:
        name = entry.names[0]
        path = finder.photo(entry.names, [images] if images else photo_folders(entry.source))
        if path is None:
            stated = entry.names[min(1, len(entry.names) - 1)]
            missing.append(f"{entry.source}: the photo {stated} is missing")
            continue
        other = first_names.setdefault(path, name)
        if any(a != b for a, b in zip(parts(other)[-2::-1], parts(name)[-2::-1], strict=False)):
            missing.append(f"{entry.source}: only {path} is there for both {other} and {name}")
        paths.append(path)
    advice = "if the photos are elsewhere, give their folder as images (--images)"
    _refuse(FileNotFoundError, missing, f"looked in {images}" if images else advice)
    return paths


def _photo(
    name: str, content: Path | np.ndarray, size: tuple[int, int], marks: Sequence[Mark], unit: Any
) -> Photo:
    return Photo(
        name,
        content,
        size,
        np.array([mark.box for mark in marks], float).reshape(-1, 4) * unit,
        np.array([mark.label for mark in marks], str),
        np.array([mark.ignored for mark in marks], bool),
        np.array([mark.crowd for mark in marks], bool),
    )


def _impossible(photo: Photo, marks: Sequence[Mark]) -> list[str]:
    height, width = photo.size
    faults = []
    for mark, box in zip(marks, photo.boxes, strict=True):
        x0, y0, x1, y1 = box
        if not (abs(box) < 1e9).all():
            why = "is not in any photo"
        elif x1 <= x0 or y1 <= y0:
            why = "must have a width and a height above 0"
        elif x0 >= width or y0 >= height or x1 <= 0 or y1 <= 0:
            why = f"lies outside the photo's {width} x {height} pixels"
        else:
            continue
        faults.append(f"{mark.where}: the box {describe(box)} of {Path(photo.name).name} {why}")
    return faults


def describe(box: np.ndarray) -> str:
    """A box, for a message."""
    x0, y0, x1, y1 = (round(value, 1) for value in box.tolist())
    return f"{x1 - x0:g} x {y1 - y0:g} at ({x0:g}, {y0:g})"


def _refuse(kind: type[Exception], faults: list[str], *advice: str) -> None:
    if faults:
        more = [f"and {len(faults) - _MOST_FAULTS:,} more"] * (len(faults) > _MOST_FAULTS)
        raise kind("; ".join([*faults[:_MOST_FAULTS], *more, *advice]))
