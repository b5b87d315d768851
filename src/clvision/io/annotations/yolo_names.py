"""Choosing the class names for a folder of YOLO label files."""

import functools
import os
from collections import Counter
from pathlib import Path

from clvision.io.annotations.entries import Contents
from clvision.io.annotations.values import content
from clvision.io.annotations.yolo_settings import (
    Names,
    Settings,
    is_darknet_settings,
    is_yaml_settings,
    lists_names,
    read_names,
    read_settings,
)
from clvision.io.folders import Walker, suffix


def _settings_in(folder: Path) -> list[Settings]:
    """What the files of a folder say of names. Darknet's .data says which of them counts."""
    try:
        paths = [folder / name for name in sorted(os.listdir(folder)) if _may_give_names(name)]
    except OSError:
        return []
    darknet, others = [], []
    for path in filter(os.path.isfile, paths):
        if lists_names(path.name):
            others.append(Settings(path, read_names(path)))
        elif suffix(path) == ".data" and is_darknet_settings(content(path, 10_000)):
            darknet.append(read_settings(path))
        elif suffix(path) != ".data" and is_yaml_settings(content(path)):
            others.append(read_settings(path))
    return [each for each in darknet or others if each.names] or darknet


def _may_give_names(name: str) -> bool:
    return name[0] != "." and (lists_names(name) or suffix(name) in (".data", ".yaml", ".yml"))


def _agreed(candidates: list[Settings]) -> Settings:
    first, *others = sorted(candidates, key=lambda each: each.keypoints is None)
    for other in others:
        if (first.names and first.names.labels) != (other.names and other.names.labels):
            raise ValueError(
                f"{first.source} and {other.source} name the classes differently; "
                "remove the one that is wrong, or give a data.yaml or an obj.data"
            )
    return first


class ClassNames:
    """The names that a set's own settings give, or else those of the nearest file that has any."""

    def __init__(self, root: Path, given: Settings | None, contents: Contents) -> None:
        self._root, self._given, self._contents = root, given, contents
        self._settings_in = functools.cache(_settings_in)
        self.near = functools.cache(self._near)

    @property
    def darknet(self) -> Settings | None:
        """The .data file in the set's folder."""
        found = [] if self._given else self._settings_in(self._root)
        return found[0] if found and suffix(found[0].source) == ".data" else None

    @functools.cached_property
    def _anywhere(self) -> list[Settings]:
        """labelImg leaves its classes.txt in whichever folder was labelled last."""
        paths = (item.path for item in Walker().walk(self._root) if not item.is_folder)
        folders = {Path(path).parent for path in paths if lists_names(os.path.basename(path))}
        return [each for folder in sorted(folders) for each in self._settings_in(folder)]

    def _nearest(self, folder: Path) -> Settings | None:
        inside = [each for each in folder.parents if each.is_relative_to(self._root)]
        beside = Path(*("images" if step == "labels" else step for step in folder.parts))
        for base in (folder, beside, *inside, *self._root.parents[:2]):
            if found := self._settings_in(base):
                return _agreed(found)
        return _agreed(self._anywhere) if self._anywhere else None

    def _near(self, folder: Path) -> tuple[Names | None, bool | None]:
        """The names for a folder's label files, and whether their rows have key points."""
        given = self._given
        settings = given if given and given.names else self._nearest(folder) or given
        if settings is None:
            return None, None
        names, count = settings.names, (given or settings).count
        if names is None and count:
            names = Names(settings.source, {number: str(number) for number in range(count)})
        if names and not names.labels:
            self._contents.remark(
                "class names", f"{names.source} is empty; took the numbers as names"
            )
            names = None
        if names:
            self._check(names, count, folder)
            self._contents.classes += filter(None, names.labels.values())
        return names, (given or settings).keypoints

    def _check(self, names: Names, count: int | None, folder: Path) -> None:
        doubts = []
        if count not in (None, len(names.labels)):
            doubts.append(f"it has {len(names.labels)} names, but {count} classes are declared")
        if blank := [str(number) for number, name in names.labels.items() if not name]:
            doubts.append(
                f"class {', '.join(blank[:9])} is blank; the later ones keep their numbers"
            )
        if twice := [x for x, times in Counter(names.labels.values()).items() if x and times > 1]:
            doubts.append(f"{twice[0]!r} names several numbers, which are taken as one class")
        own = folder / "classes.txt"
        if os.path.isfile(own) and read_names(own).labels != names.labels:
            doubts.append(f"its names were used, but {own} has others")
        for doubt in doubts:
            self._contents.remark("class names", f"{names.source}: {doubt}")
