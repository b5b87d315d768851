"""YOLO and Darknet sets: a label file for each photo, beside it or in labels/ for images/."""

import functools
import itertools
import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from clvision.io.annotations.entries import Contents, Entry
from clvision.io.annotations.finding import Finder, folded, parts
from clvision.io.annotations.splits import file_splits, folder_splits, is_split
from clvision.io.annotations.values import lines
from clvision.io.annotations.yolo_names import ClassNames
from clvision.io.annotations.yolo_rows import add_rows, has_rows
from clvision.io.annotations.yolo_settings import Settings, read_settings
from clvision.io.folders import PICTURES, Walker, suffix
from clvision.io.messages import explain

_LABEL_FOLDERS = ("labels", "annotations")
_LOCAL_PATH = re.compile(r"(?!\w+://)\S*(/\S*|\.txt)")
_USUAL_STEPS = ("..", "data")  # with which Roboflow and Darknet begin paths within the set


def read_yolo_settings(path: Path, contents: Contents) -> list[Entry]:
    """The entries of a data.yaml or an obj.data."""
    reader = _Reader(path.parent, read_settings(path), contents)
    if not reader.add_named_splits():
        reader.add_whole_folder()
    return list(reader.entries.values())


def read_yolo_folder(folder: Path, contents: Contents) -> list[Entry]:
    """The entries in and below a folder, in the splits that folders, lists or obj.data give."""
    reader = _Reader(folder, None, contents)
    reader.add_whole_folder()
    return list(reader.entries.values())


def read_yolo_list(path: Path, contents: Contents) -> list[Entry]:
    """The entries of a file that lists photos, such as Darknet's train.txt."""
    reader = _Reader(path.parent, None, contents)
    reader.add_split(file_splits(path), [path], [path.parent])
    return list(reader.entries.values())


def read_yolo_file(path: Path, contents: Contents) -> list[Entry]:
    """The entry of one label file."""
    return [_Reader(path.parent, None, contents).entry_of_rows(path)]


class _Reader:
    def __init__(self, root: Path, settings: Settings | None, contents: Contents) -> None:
        self.entries: dict[str, Entry] = {}
        self._root, self._contents, self._finder = root, contents, Finder()
        self._swapped = functools.cache(self._finder.swapped)
        self._names = ClassNames(self._swapped(root, "images", "labels"), settings, contents)
        self._settings = settings

    def _files(self, folder: Path) -> Iterator[Path]:
        for path, is_folder, error in Walker().walk(folder):
            if error and (is_folder or suffix(path) in PICTURES):
                self._contents.remark("unreadable files", f"{explain(error)}; left it out")
            elif not is_folder:
                yield Path(path)

    def _labelled(self, rows: Path, photo: Path) -> Entry:
        entry = Entry(rows, [str(photo)], relative=True, drawn_on="upright")
        add_rows(entry, *self._names.near(rows.parent))
        return entry

    def entry_of_rows(self, rows: Path) -> Entry:
        """The entry of a label file whose photo is yet to be found."""
        return self._labelled(rows, self._swapped(rows.parent, "labels", "images") / rows.stem)

    def _entry(self, photo: Path) -> Entry:
        """A photo with no label file has no object."""
        if str(photo) in self.entries:
            return self.entries[str(photo)]
        folders = [self._swapped(photo.parent, "images", name) for name in _LABEL_FOLDERS]
        for folder, name in itertools.product([*folders, photo.parent], [photo.stem, photo.name]):
            if rows := self._finder.below(folder, [f"{name}.txt"]):
                return self._labelled(rows, photo)
        return Entry(photo, [str(photo)], drawn_on="upright")

    def _folder_entries(self, folder: Path) -> list[Entry]:
        files = self._files(self._swapped(folder, "labels", "images"))
        found = [self._entry(path) for path in files if suffix(path) in PICTURES]
        used = {entry.source for entry in found}
        others = self._files(self._swapped(folder, "images", "labels"))
        return found + [self.entry_of_rows(x) for x in others if x not in used and has_rows(x)]

    def _listed_entries(self, listing: Path, folders: list[Path]) -> list[Entry]:
        names: list[str] = []
        with self._contents.skipping("unreadable files", listing):
            names = [name.strip('"') for name in lines(listing) if name and name[0] != "#"]
        folders = [listing.parent, *folders, listing.parent / "images", listing.parent.parent]
        photos = ((name, self._finder.photo([name], folders)) for name in names)
        return [self._entry(photo) if photo else Entry(listing, [name]) for name, photo in photos]

    def _keep(self, found: list[Entry], background: bool) -> list[Entry]:
        """Record entries. Those of a folder with no label file at all need `background`."""
        labelled = {os.path.dirname(entry.names[0]) for entry in found if entry.relative}
        bare = [entry for entry in found if str(entry.source) == entry.names[0]]
        folders = Counter(str(entry.source.parent) for entry in bare)
        for folder in sorted(folders.keys() - labelled):
            done = "took them as background" if background else "left them out"
            text = f"{folder}: none of its {folders[folder]:,} photos has a label file; {done}"
            self._contents.remark("folders with no labels", text)
        unlabelled = {entry.names[0] for entry in bare if str(entry.source.parent) not in labelled}
        kept = (entry for entry in found if background or entry.names[0] not in unlabelled)
        return [self.entries.setdefault(entry.names[0], entry) for entry in kept]

    def add_split(self, splits: set[str], places: list[Path], folders: list[Path]) -> None:
        """Add the photos of some folders and lists."""
        found: list[Entry] = []
        for place in places:
            is_folder = os.path.isdir(place)
            found += (
                self._folder_entries(place) if is_folder else self._listed_entries(place, folders)
            )
        for entry in self._keep(found, background=any(entry.relative for entry in found)):
            entry.splits |= splits

    def _place(self, source: Path, key: str, name: str, folders: list[Path]) -> Path | None:
        """What a path from another machine means here. Its end must say more than "images"."""
        found, steps = self._finder.find(name, folders), parts(name)
        if not steps:
            return folders[0]
        if found and found != Path(name):
            pairs = zip(reversed(steps), reversed(found.parts), strict=False)
            kept = len(
                [*itertools.takewhile(lambda pair: folded(pair[0]) == folded(pair[1]), pairs)]
            )
            # The step before the end that matched, unless that end reaches up to the set's folder.
            inside = len(found.parts) - kept >= len(source.parent.parts)
            lost = steps[-kept - 1] if inside and kept < len(steps) else ".."
            if (
                kept == 1
                and lost not in _USUAL_STEPS
                and (is_split(lost) or self._has_folders(found))
            ):
                found = None
            elif lost not in _USUAL_STEPS:
                text = f"{source}: {key} is {name}, which is absent; took {found} for it"
                self._contents.remark("moved folders", text)
        if not found:
            self._contents.remark("missing folders", f"{source}: {key} is {name}, which is absent")
        return found

    def _has_folders(self, path: Path) -> bool:
        return path.name.lower() == "images" and any(map(os.path.isdir, path.glob("[!.]*")))

    def add_named_splits(self) -> bool:
        """Add the splits that the settings name. False if they name none."""
        if not (settings := self._settings or self._names.darknet):
            return False
        home = settings.source.parent
        folders = [root for root in (self._finder.find(settings.root, [home]), home) if root]
        for key, names in settings.splits.items():
            places = (self._place(settings.source, key, name, folders) for name in names)
            self.add_split({key}, [place for place in places if place], folders)
        for key, name in settings.others.items():
            exists = parts(name) and self._finder.below(folders[0], parts(name))
            if key not in ("backup", "download") and (exists or _LOCAL_PATH.fullmatch(name[:999])):
                text = f"{settings.source}: {key} is no name of a split; left out {name}"
                self._contents.remark("unused settings", text)
        return bool(settings.splits)

    def add_whole_folder(self) -> None:
        """Add every labelled photo, with the splits that its folders and the lists give it."""
        for entry in self._keep(self._folder_entries(self._root), background=False):
            entry.splits |= folder_splits(Path(entry.names[0]), self._root)
        if (darknet := self._names.darknet) and darknet.source.parent == self._root:
            self.add_named_splits()
        for path in sorted(self._root.glob("*.[tT][xX][tT]")):
            if is_split(path.stem) and not has_rows(path) and os.path.getsize(path):
                self.add_split({path.stem}, [path], [self._root])
