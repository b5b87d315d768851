"""YOLO text: a file of rows for each photo, beside it or in labels/ where it is in images/."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from clvision.io.annotations.entries import Entry, Mark, label, lines, number, within
from clvision.io.annotations.finding import PICTURES, Finder, files_under

_SPLITS = ("train", "val", "valid", "test")
_NAME_LISTS = ("classes.txt", "[!.]*.names", "data.yaml", "dataset.yaml")
_ROW = re.compile(rb"\W*\d+([ \t]+[-+.,\deE]+){4}")
_OVERHANG = 1.5  # a fraction beyond this is a number of pixels


def _swapped(path: Path, old: str, new: str) -> Path:
    """The path with its last step `old` as `new`, if that folder exists."""
    for parent in (path, *path.parents):
        if parent.name.lower() == old and (other := Finder().below(parent.parent, [new])):
            return other / path.relative_to(parent)
    return path


def _has_rows(path: Path) -> bool:
    if path.suffix.lower() != ".txt":
        return False
    with path.open("rb") as file:
        return bool(_ROW.match(file.read(200)))


def is_yolo(folder: Path) -> bool:
    """Whether the photos in and below a folder have YOLO's rows."""
    return any(map(_has_rows, files_under(_swapped(folder, "images", "labels"))))


def read_yolo_folder(folder: Path) -> list[Entry]:
    """The entries in and below a folder. A photo's split is a folder on its way, such as val/."""
    entries = list(_folder_entries(folder, _names_near(folder)))
    for entry in entries:
        steps = Path(entry.names[0]).parent.parts[len(folder.parts) - 1 :]
        entry.splits.update(step for step in steps if step in _SPLITS)
    return entries


def is_yolo_settings(path: Path) -> bool:
    """Whether a file has the form of a data.yaml."""
    return path.suffix.lower() in (".yaml", ".yml") and b"names" in path.read_bytes()


def _settings(path: Path) -> dict[str, Any]:
    import yaml

    with within(path):
        try:
            settings = yaml.load(path.read_bytes(), yaml.BaseLoader)  # a class "no" stays text
        except yaml.YAMLError as error:
            raise ValueError(" ".join(str(error).split())) from None
        if not isinstance(settings, dict) or not isinstance(settings.get("names"), list | dict):
            raise ValueError('it is YAML, but not YOLO\'s, which has a list of "names"')
        return settings | {"names": _names(settings["names"])}


def _names_near(folder: Path) -> dict[int, str]:
    """The names of the classes, from the nearest file that lists them."""
    labels = _swapped(folder, "images", "labels")
    for base in (labels, folder / "labels", *sorted(labels.glob("labels/*/")), *labels.parents[:2]):
        for path in (path for name in _NAME_LISTS for path in sorted(base.glob(name))):
            return _names(_settings(path)["names"] if path.suffix == ".yaml" else lines(path))
    return {}


def read_yolo_settings(path: Path) -> list[Entry]:
    """The entries of a data.yaml, whose splits are folders of photos, or files that list them."""
    finder, entries, settings = Finder(), dict[str, Entry](), _settings(path)
    names = settings["names"]
    roots = finder.find(str(settings.get("path", "")), [path.parent]), path.parent
    folders = [root for root in roots if root]
    for split in _SPLITS:
        places = settings.get(split) or []
        for place in places if isinstance(places, list) else [places]:
            # Exports name splits that they do not hold.
            if found := finder.find(str(place), folders):
                for entry in _place_entries(found, folders, names):
                    entries.setdefault(entry.names[0], entry).splits.add(split)
    return list(entries.values() or _folder_entries(path.parent, names))


def _names(names: list[Any] | dict[str, Any]) -> dict[int, str]:
    pairs = names.items() if isinstance(names, dict) else enumerate(filter(None, names))
    return {int(index): label(name) for index, name in pairs}


def _place_entries(place: Path, folders: list[Path], names: dict[int, str]) -> Iterator[Entry]:
    if place.is_dir():
        yield from _folder_entries(place, names)
        return
    finder = Finder()
    for name in filter(None, lines(place)):
        photo = finder.photo([name], [place.parent, *folders])
        yield _entry(photo, names, finder) if photo else Entry(place, [name])


def _folder_entries(folder: Path, names: dict[int, str]) -> Iterator[Entry]:
    """A folder in which no photo has a file of rows is unlabelled, and not background."""
    finder, files = Finder(), files_under(_swapped(folder, "labels", "images"))
    found = {path: _entry(path, names, finder) for path in files if path.suffix.lower() in PICTURES}
    labelled = {photo.parent for photo, entry in found.items() if entry.source != photo}
    yield from (entry for photo, entry in found.items() if photo.parent in labelled)
    used = {entry.source for entry in found.values()}
    for path in files_under(_swapped(folder, "images", "labels")):
        if path not in used and _has_rows(path):  # its photo is elsewhere, or missing
            name = str(_swapped(path, "labels", "images").with_suffix(""))
            yield Entry(path, [name], marks=_marks(path, names), relative=True)


def _entry(photo: Path, names: dict[int, str], finder: Finder) -> Entry:
    """A photo with no file of rows has no object."""
    for folder in (_swapped(photo.parent, "images", "labels"), photo.parent):
        if path := finder.below(folder, [f"{photo.stem}.txt"]):
            return Entry(path, [str(photo)], marks=_marks(path, names), relative=True)
    return Entry(photo, [str(photo)])


def _marks(path: Path, names: dict[int, str]) -> list[Mark]:
    marks = []
    for index, line in enumerate(lines(path), 1):
        if not (words := line.partition("#")[0].split()):
            continue
        with within(f"{path}: line {index}"):
            if len(words) != 5:
                raise ValueError(
                    f"a row must be `class x y width height`, got {line!r:.60}; "
                    "export boxes, not outlines or keypoints"
                )
            kind, x, y, width, height = (number("each value", word) for word in words)
            if not kind.is_integer() or kind < 0 or (names and kind not in names):
                known = f"one of the {len(names)} named" if names else "a whole number"
                raise ValueError(f"the class must be {known}, counted from 0, got {words[0]}")
            if max(x, y, width, height) > _OVERHANG:
                raise ValueError(f"values must be fractions of the photo's size, got {line!r}")
        corners = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        marks.append(Mark(f"line {index}", corners, names.get(int(kind), str(int(kind)))))
    return marks
