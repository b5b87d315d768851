"""Telling the formats apart by their content, and finding the set that a folder holds."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from clvision.io.annotations import markup, yolo
from clvision.io.annotations.coco import read_coco
from clvision.io.annotations.cvat import read_cvat
from clvision.io.annotations.entries import Contents, Entry
from clvision.io.annotations.finding import folded
from clvision.io.annotations.imglab import read_imglab
from clvision.io.annotations.labelme import read_labelme
from clvision.io.annotations.splits import file_splits, folder_splits
from clvision.io.annotations.values import content
from clvision.io.annotations.voc import add_image_sets, read_voc
from clvision.io.annotations.yolo_rows import has_rows
from clvision.io.annotations.yolo_settings import is_darknet_settings, is_yaml_settings
from clvision.io.folders import PICTURES, Walker, suffix
from clvision.io.messages import explain


class Format(NamedTuple):
    """With `per_photo`, each photo has a file of its own with that extension."""

    name: str
    read: Callable[[Path, Contents], list[Entry]]
    per_photo: str | None = None


COCO = Format("COCO", read_coco)
LABELME = Format("labelme", read_labelme, ".json")
VOC = Format("Pascal VOC", read_voc, ".xml")
IMGLAB = Format("imglab", read_imglab)
CVAT = Format("CVAT", read_cvat)
YOLO = Format("YOLO", yolo.read_yolo_file, ".txt")
YOLO_SETTINGS = Format("YOLO", yolo.read_yolo_settings)
DARKNET_SETTINGS = Format("Darknet", yolo.read_yolo_settings)
DARKNET_LIST = Format("Darknet", yolo.read_yolo_list)

_BY_ROOT = {markup.VOC: VOC, markup.IMGLAB: IMGLAB, markup.CVAT: CVAT}
_START = 1 << 16  # bytes that tell a format, but for JSON, whose keys come in any order
_FORMS = (
    "give a COCO .json, a CVAT or imglab .xml, a YOLO data.yaml, a Darknet .data or list, "
    "or a folder that holds one of those or Pascal VOC, YOLO or labelme files"
)


def format_of(path: Path) -> Format | None:
    """The format of a file, however damaged it may be, and whatever its name."""
    start = content(path, _START).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if start.startswith(b"<"):
        return _BY_ROOT.get(markup.root_name(start))
    if start.startswith(b"{"):
        whole = content(path).replace(b"\0", b"")
        if b'"shapes"' in whole and b'"imagePath"' in whole:
            return LABELME
        if b'"images"' in whole and (b'"file_name"' in whole or b'"annotations"' in whole):
            return COCO
    if is_darknet_settings(start):
        return DARKNET_SETTINGS
    if is_yaml_settings(start):
        return YOLO_SETTINGS
    if has_rows(path):
        return YOLO
    names = (os.fsdecode(line).strip('" \t') for line in start.splitlines()[:5])
    return DARKNET_LIST if any(suffix(name) in PICTURES for name in names) else None


def read_file(path: Path) -> tuple[str, Contents]:
    """The name of a file's format, and what it says."""
    if (form := format_of(path)) is None:
        if content(path, 4) == b"PK\3\4":
            raise ValueError(f"{path} is a zip archive; unpack it, and give its folder")
        raise ValueError(f"{path} is of no known format; {_FORMS}")
    return form.name, _read(form, {path: set() if form.per_photo else file_splits(path)})


def _read(form: Format, splits: dict[Path, set[str]], contents: Contents | None = None) -> Contents:
    contents = contents or Contents()
    for path, names in splits.items():
        if form.read in (yolo.read_yolo_settings, yolo.read_yolo_list):  # these read many files
            contents.entries += form.read(path, contents)
            continue
        with contents.skipping("unreadable files", path):
            for entry in (entries := form.read(path, contents)):
                entry.splits |= names
            contents.entries += entries
    if form == VOC:
        add_image_sets(contents)
    return contents


class _Survey:
    """The annotation files in and below a folder, by format."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.contents = folder, Contents()
        self.files = defaultdict[Format, list[Path]](list)
        self.photos: list[Path] = []
        self.unknown: list[Path] = []
        for name, is_folder, error in Walker().walk(folder):
            path, ending = Path(name), suffix(name)
            if error and is_folder:
                self.contents.remark("unreadable files", f"{explain(error)}; left it out")
            elif is_folder:
                continue
            elif ending in PICTURES:
                self.photos.append(path)
            elif has_rows(path):
                self.files[YOLO].append(path)
            elif ending in (".json", ".xml", ".yaml", ".yml"):
                self._classify(path)

    def _classify(self, path: Path) -> None:
        try:
            form = format_of(path)
        except OSError:
            form = None
        is_yaml = suffix(path) in (".yaml", ".yml")
        if form in ((YOLO_SETTINGS,) if is_yaml else (COCO, LABELME, VOC, IMGLAB, CVAT)):
            assert form is not None
            self.files[form].append(path)
        else:
            self.unknown.append(path)

    def depth(self, path: Path) -> int:
        """How far down a file lies. The folder that a format keeps its files in does not count."""
        steps = path.relative_to(self.folder).parent.parts
        return sum(step.lower() not in ("annotations", "labels") for step in steps)

    def main_format(self) -> Format:
        """The format that lies nearest to the top."""
        depths = {form: min(map(self.depth, paths)) for form, paths in self.files.items()}
        if YOLO_SETTINGS in depths and depths.get(YOLO, -1) >= depths[YOLO_SETTINGS]:
            del depths[YOLO]
        nearest = [form for form, depth in depths.items() if depth == min(depths.values())]
        if len(nearest) > 1:
            raise self.several([path for form in nearest for path in self.files[form][:1]])
        return nearest[0]

    def several(self, paths: list[Path]) -> ValueError:
        """The error for sets that we cannot choose between."""
        names = sorted(str(path.relative_to(self.folder)) for path in paths)
        return ValueError(
            f"{self.folder} holds several sets of annotations ({', '.join(names[:9])}); "
            "give one file, or a folder with one set"
        )

    def leave_out(self, topic: str, paths: list[Path], why: str) -> None:
        """Report files that are not used, with a line for each folder."""
        firsts = {path.parent: path for path in reversed(paths)}
        for folder, count in Counter(path.parent for path in paths).items():
            more = f" and {count - 1:,} more there" * (count > 1)
            self.contents.remark(topic, f"{firsts[folder]}{more}: {why}; left out")

    def splits(self, form: Format) -> dict[Path, set[str]]:
        """The files to read. Those for many photos make one set only if each is a split."""
        paths = self.files[form]
        if form.per_photo:  # a damaged one can be told only by its company
            folders = {path.parent for path in paths}
            damaged = (path for path in self.unknown if suffix(path) == form.per_photo)
            others = [path for path in damaged if path.parent in folders]
            self.leave_out("unreadable files", others, f"not a {form.name} file")
            return {path: folder_splits(path, self.folder) for path in paths}
        top = min(map(self.depth, paths))
        chosen = [path for path in paths if path.name.startswith("instances_")] or paths  # COCO's
        chosen = [path for path in chosen if self.depth(path) == top] or chosen
        self.leave_out("other sets", [path for path in paths if path not in chosen], "another set")
        splits = {path: self._split_names(path, len(chosen) > 1) for path in chosen}
        distinct = {frozenset(names) for names in splits.values() if names}
        if len(chosen) > 1 and (len(distinct) < len(chosen) or form == YOLO_SETTINGS):
            raise self.several(chosen)
        return splits

    def _split_names(self, path: Path, needed: bool) -> set[str]:
        names = file_splits(path) or folder_splits(path, self.folder)
        if names or not needed:
            return names
        if path.stem.startswith("instances_"):
            return {path.stem.removeprefix("instances_")}
        return set(path.relative_to(self.folder).parent.parts[:1]) - {"annotations"}


def read_folder(folder: Path) -> tuple[str, Contents]:
    """The name of the format of the one set that a folder holds, and what its files say."""
    survey = _Survey(folder)
    if not survey.files:  # the photos of a YOLO set will do for its labels
        contents = Contents()
        contents.entries += yolo.read_yolo_folder(folder, contents)
        if any(entry.marks or not entry.usable for entry in contents.entries):
            return YOLO.name, contents
        odd = f", and {survey.unknown[0].name} is of no known format" if survey.unknown else ""
        raise ValueError(f"{folder} holds no annotations{odd}; {_FORMS}")
    form, contents = survey.main_format(), survey.contents
    for other, paths in survey.files.items():
        if other.name != form.name:
            survey.leave_out("other sets", paths, f"in {other.name}'s format, not {form.name}'s")
    if form == YOLO:
        contents.entries += yolo.read_yolo_folder(folder, contents)
        return form.name, contents
    _read(form, survey.splits(form), contents)
    if form.per_photo:
        files = (*survey.files[form], *survey.unknown)
        names = (Path(name) for entry in contents.entries for name in entry.names)
        stems = {folded(path.stem) for path in (*files, *names)}
        bare = [path for path in survey.photos if folded(path.stem) not in stems]
        survey.leave_out("photos with no annotations", bare, f"no {form.per_photo} file")
    return form.name, contents
