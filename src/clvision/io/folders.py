"""Searching folders: the one walker, and the extensions by which their files are picked."""

import glob
import os
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import NamedTuple

from clvision.files import require_regular

# HEIC needs a plug-in for Pillow. It is listed so that such photos are reported, not passed over.
PICTURES = (
    *(".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff", ".gif", ".ppm", ".pgm", ".pbm"),
    *(".pnm", ".jpe", ".jfif", ".mpo", ".apng", ".dib", ".avif", ".jp2", ".j2k", ".jpx", ".tga"),
    *(".pcx", ".qoi", ".heic", ".heif"),
)
VIDEOS = (
    *(".mp4", ".m4v", ".mov", ".qt", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".m2v", ".ts"),
    *(".mts", ".m2ts", ".m2t", ".wmv", ".asf", ".flv", ".f4v", ".3gp", ".3g2", ".ogv", ".mxf"),
    *(".vob", ".dv", ".dav", ".ivf", ".y4m", ".h264", ".264", ".h265", ".265", ".hevc", ".mjpeg"),
    ".mjpg",
)


def suffix(path: str | os.PathLike[str]) -> str:
    """The extension, in lower case."""
    return os.path.splitext(path)[1].lower()


class Item(NamedTuple):
    """A file or folder that a walk met, with the `error` that will keep it from being read."""

    path: str
    is_folder: bool
    error: OSError | None = None


class Walker:
    """Walks through links and to any depth, but enters no folder twice, nor one to `avoid`."""

    def __init__(self, avoid: Iterable[str | os.PathLike[str]] = ()) -> None:
        self._seen = {_identity(folder) for folder in avoid if os.path.isdir(folder)}

    def walk(self, top: str | os.PathLike[str]) -> Iterator[Item]:
        """`top` and all below it, in the order of names, but for what is hidden or macOS added."""
        above = {_identity(folder) for folder in PurePath(os.path.realpath(top)).parents}
        pending = [Item(os.fspath(top), True)]
        while pending:
            item = pending.pop()
            if item.is_folder:
                try:
                    if (identity := _identity(item.path)) in self._seen or identity in above:
                        continue
                    self._seen.add(identity)
                    with os.scandir(item.path or os.curdir) as entries:
                        inner = [_item(item.path, entry) for entry in entries if _shown(entry.name)]
                    pending += sorted(inner, key=lambda each: each.path, reverse=True)
                except OSError as error:
                    item = item._replace(error=error)
            yield item


def _identity(folder: str | os.PathLike[str]) -> object:
    status = os.stat(folder or os.curdir)  # some network file systems number no file
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(folder)


def _shown(name: str) -> bool:
    return not name.startswith((".", "__MACOSX"))


def _item(folder: str, entry: os.DirEntry[str]) -> Item:
    path = os.path.join(folder, entry.name)
    try:
        if not (entry.is_dir() or entry.is_file()):
            require_regular(path)
        return Item(path, entry.is_dir())
    except OSError as error:
        return Item(path, False, error)


def matching(pattern: str) -> list[str]:
    """The sorted paths that match a glob pattern. `**` stands for the folders of one walk."""
    steps = pattern.replace(os.altsep or os.sep, os.sep).split(os.sep)
    if steps[-1] == "**":
        steps.append("*")
    paths = [""]
    while "**" in steps:
        at, walker = steps.index("**"), Walker()
        tops = _below(paths, os.sep.join([*steps[:at], ""])) if at else paths
        paths = [item.path for top in tops for item in walker.walk(top) if item.is_folder]
        steps = steps[at + 1 :]
    return _below(paths, os.sep.join(steps))


def _below(folders: list[str], pattern: str) -> list[str]:
    patterns = (os.path.join(glob.escape(folder), pattern) for folder in folders)
    return sorted({path for each in patterns for path in glob.glob(each)})
