"""Finding the file that an annotation means, which may have been named on another machine."""

import functools
import os
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from clvision.io.folders import PICTURES, suffix

_PHOTO_FOLDERS = ("images", "JPEGImages", "imgs", "img", "data")
_ANNOTATION_FOLDERS = ("annotations", "labels")


def parts(name: str) -> tuple[str, ...]:
    """The steps of a path, be it Windows's or not."""
    return tuple(part for part in name.strip().replace("\\", "/").split("/") if part not in ".")


def folded(name: str) -> str:
    """A name as Windows and macOS compare it."""
    return unicodedata.normalize("NFC", name).casefold()


def photo_names(source: Path, stated: Sequence[str]) -> list[str]:
    """What the photo of a file of its own may be called.

    Renaming a photo along with its file leaves the old name inside, so the file's comes first.
    """
    *folders, name = (parts(stated[0]) if stated else ()) or ("",)
    ending = os.path.splitext(name)[1] if suffix(name) in PICTURES else ""
    relative = [] if not folders or os.path.isabs(stated[0]) else folders
    return ["/".join([*relative, source.stem + ending]), *stated, source.stem]


def photo_folders(source: Path) -> list[Path]:
    """Where the tools put the photos of an annotation file, the likeliest first."""
    here, above = source.parent, source.parent.parent
    subset = source.stem.rpartition("_")[2]  # instances_train2017.json
    folders = [f"images/{subset}", subset, f"{subset}/images", "", *_PHOTO_FOLDERS]
    found = [base / name for base in (here, above) for name in folders]
    for parent in here.parents:  # annotations/train/a.xml, with images/train/a.jpg
        if parent.name.lower() in _ANNOTATION_FOLDERS:
            found[3:3] = [parent.parent / name / here.relative_to(parent) for name in folders[3:]]
            break
    return found


def _listing(folder: Path) -> dict[str, str]:
    try:
        return {folded(name): name for name in sorted(os.listdir(folder))}
    except (OSError, ValueError):
        return {}


class Finder:
    """Looks paths up as Windows and macOS do, whatever their case. It lists each folder once."""

    def __init__(self) -> None:
        self._listing = functools.cache(_listing)

    def below(self, folder: Path, steps: Iterable[str]) -> Path | None:
        """What lies at these steps from a folder."""
        for step in steps:
            name = step if step == ".." else self._listing(folder).get(folded(step))
            if name is None:
                return None
            folder /= step if name == step or os.path.lexists(folder / step) else name
        return folder

    def find(self, name: str, folders: Iterable[Path]) -> Path | None:
        """The path itself if it is absolute and exists, else its longest tail in any folder."""
        if os.path.isabs(name) and os.path.exists(name):
            return Path(name)
        steps = parts(name)[-100:]
        tails = (steps[first:] for first in range(len(steps)))
        found = (self.below(folder, tail) for tail in tails for folder in folders)
        return next((Path(os.path.normpath(path)) for path in found if path), None)

    def photo(self, names: Iterable[str], folders: Iterable[Path]) -> Path | None:
        """The first of the names that is a file. A name may lack its extension."""
        folders = [folder for folder in folders if self._listing(folder)]
        for name in names:
            for ending in [""] if suffix(name) in PICTURES else [*PICTURES, ""]:
                if (found := self.find(name + ending, folders)) and os.path.isfile(found):
                    return found
        return None

    def swapped(self, path: Path, old: str, new: str) -> Path:
        """The path with its last step `old` as `new`, if that folder exists."""
        for parent in (path, *path.parents):
            if parent.name.lower() == old and (other := self.below(parent.parent, [new])):
                return other / path.relative_to(parent)
        return path
