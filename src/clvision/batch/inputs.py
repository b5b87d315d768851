"""Turning files, folders and patterns into a list of files, in an order that repeats."""

import glob
import os
import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

PathText = str | os.PathLike[str]

# HEIC needs a plug-in for Pillow. It is listed so that such photos are reported, not passed over.
PICTURES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".tif", ".tiff", ".bmp", ".gif"}
    | {".pbm", ".pgm", ".ppm", ".pnm", ".avif", ".jp2", ".tga", ".heic", ".heif"}
)
VIDEOS = frozenset(
    {".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".ts", ".mts", ".m2ts"}
    | {".wmv", ".asf", ".flv", ".3gp", ".ogv", ".mxf", ".vob", ".y4m", ".h264", ".hevc", ".mjpeg"}
)


class Source(NamedTuple):
    """A file to read or, with `error`, an input that gave none."""

    path: str
    inner: int  # path[inner:] is the part below the folder that was given, or the bare name
    error: OSError | None = None


def suffix(path: str) -> str:
    """The extension, in lower case."""
    return os.path.splitext(path)[1].lower()


def is_video(path: str) -> bool:
    return suffix(path) in VIDEOS


def _named(path: str, error: OSError | None = None) -> Source:
    return Source(path, len(path) - len(os.path.basename(path)), error)


def _walk(
    folder: str, inner: int, suffixes: Collection[str], barred: frozenset[str]
) -> Iterator[Source]:
    """Links are followed, but never into `barred`, which holds the folders that we are within."""
    barred |= {os.path.realpath(folder)}
    try:
        with os.scandir(folder) as entries:
            names = sorted(entry.name for entry in entries if not entry.name.startswith("."))
    except OSError as error:
        yield Source(folder, inner, error)
        return
    for name in names:
        path = os.path.join(folder, name)
        if os.path.isdir(path):
            if os.path.realpath(path) not in barred:
                yield from _walk(path, inner, suffixes, barred)
        elif suffix(name) in suffixes:
            yield Source(path, inner)


def _matches(pattern: str, suffixes: Collection[str], barred: frozenset[str]) -> Iterator[Source]:
    literal_brackets = pattern.replace("[", "[[]")  # as in "trip [2024]/*.jpg"
    paths = glob.glob(literal_brackets, recursive=True) or glob.glob(pattern, recursive=True)
    inside = tuple(os.path.join(folder, "") for folder in barred)
    for path in sorted(paths):
        if inside and os.path.join(os.path.realpath(path), "").startswith(inside):
            continue
        if os.path.isdir(path):
            yield from _walk(path, _named(path).inner, suffixes, barred)
        elif suffix(path) in suffixes:
            yield _named(path)


def _expand(given: str, suffixes: Collection[str], barred: frozenset[str]) -> list[Source]:
    kinds = "pictures or videos" if ".mp4" in suffixes else "pictures"
    if os.path.isdir(given):
        found = list(_walk(given, len(os.path.join(given, "")), suffixes, barred))
        why = f"the folder holds no {kinds}"
    elif os.path.lexists(given):
        return [_named(given)]
    elif re.search(r"[*?[]", given):
        found = list({source.path: source for source in _matches(given, suffixes, barred)}.values())
        why = f"no such file, and as a pattern it matches no {kinds}"
    else:
        found, why = [], "no such file or folder"
    return found or [_named(given, FileNotFoundError(f"{given or repr(given)}: {why}"))]


def find_sources(
    inputs: PathText | Iterable[PathText],
    suffixes: Collection[str] = PICTURES | VIDEOS,
    avoid: PathText | None = None,
) -> list[Source]:
    """List the files of all inputs. Raises FileNotFoundError if there is none at all.

    A file that is named is always taken. Folders and patterns give the files that have one of
    `suffixes` and are not hidden, sorted by name, and do not reach into the folder `avoid`.
    """
    many = isinstance(inputs, Iterable) and not isinstance(inputs, str | bytes)
    barred = frozenset([] if avoid is None else [os.path.realpath(avoid)])
    sources: list[Source] = []
    for given in inputs if many else [inputs]:  # type: ignore[union-attr]
        if not isinstance(given, str | os.PathLike):
            raise TypeError(f"inputs must be a path or several paths, got {type(given).__name__}")
        sources += _expand(os.fspath(given), suffixes, barred)
    if sources and sources[0].error and all(source.error for source in sources):
        raise sources[0].error
    return sources
