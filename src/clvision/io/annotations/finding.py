"""Finding the file that an annotation means, which may have been named on another machine."""

import functools
import os
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

PICTURES = (".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff", ".gif", ".ppm", ".pgm")


def parts(name: str) -> tuple[str, ...]:
    """The steps of a path, be it Windows's or not."""
    return tuple(part for part in name.strip().replace("\\", "/").split("/") if part not in ".")


def files_under(folder: Path) -> Iterator[Path]:
    """All files in and below a folder, but for hidden ones and what macOS adds to archives."""
    for root, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        yield from (Path(root, name) for name in sorted(names) if not name.startswith("."))


def photo_folders(source: Path) -> list[Path]:
    """Where the tools put the photos of an annotation file, the likeliest first."""
    here, above = source.parent, source.parent.parent
    subset = source.stem.partition("_")[2] or source.stem  # instances_train2017.json
    beside = "images", "JPEGImages", f"images/{subset}", subset, ""
    return [here, *(base / name for base in (here, above) for name in beside)]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _listing(folder: Path) -> dict[str, str]:
    try:
        return {_folded(name): name for name in sorted(os.listdir(folder))}
    except OSError:
        return {}


class Finder:
    """Looks paths up as Windows and macOS do, whatever their case. It lists each folder once."""

    def __init__(self) -> None:
        self._listing = functools.cache(_listing)

    def below(self, folder: Path, steps: Iterable[str]) -> Path | None:
        """What lies at these steps from a folder."""
        for step in steps:
            name = (
                step if os.path.exists(folder / step) else self._listing(folder).get(_folded(step))
            )
            if name is None:
                return None
            folder /= name
        return folder

    def find(self, name: str, folders: Iterable[Path]) -> Path | None:
        """The path itself if it is absolute and exists, else its longest tail in any folder."""
        if os.path.isabs(name) and os.path.exists(name):
            return Path(name)
        steps = parts(name)
        tails = (steps[first:] for first in range(len(steps)))
        found = (self.below(folder, tail) for tail in tails for folder in folders)
        return next(filter(None, found), None)

    def photo(self, names: Iterable[str], folders: Iterable[Path]) -> Path | None:
        """The first of the names that is a file. A name may lack its extension."""
        for name in names:
            for suffix in [""] if name.lower().endswith(PICTURES) else [*PICTURES, ""]:
                if (found := self.find(name + suffix, folders)) and found.is_file():
                    return found
        return None
