"""What an annotation file says, before it is held against the photos themselves."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

UNNAMED = "object"


class Mark(NamedTuple):
    """One box: x0, y0, x1, y1. `where` finds it in its file, such as "line 3"."""

    where: str
    box: tuple[float, float, float, float]
    label: str
    ignored: bool = False
    crowd: bool = False


@dataclass
class Entry:
    """One photo in the file `source`.

    `names` are what the photo may be called, the likeliest first. `size` is the (rows, columns)
    that the file states, if any. With `relative`, boxes are in fractions of the photo's size.
    """

    source: Path
    names: list[str]
    size: tuple[float, float] | None = None
    splits: set[str] = field(default_factory=set)
    marks: list[Mark] = field(default_factory=list)
    relative: bool = False


@contextmanager
def within(place: object) -> Iterator[None]:
    """Begin the message of whatever a malformed file raises with its place."""
    try:
        yield
    except KeyError as error:
        raise ValueError(f"{place}: {error} is missing") from None
    except UnicodeDecodeError as error:
        raise ValueError(f"{place}: {error}; save the file as UTF-8") from None
    except (ValueError, TypeError, LookupError, SyntaxError, RecursionError) as error:
        raise ValueError(f"{place}: {error}") from None


def number(name: str, value: Any) -> float:
    """A number, or the text of one."""
    try:
        return float(value)
    except (ValueError, TypeError, OverflowError):
        raise ValueError(f"{name} must be a number such as 12.5, got {value!r:.60}") from None


def flag(name: str, value: Any) -> bool:
    """A mark that is set or not. One that is absent is not."""
    word = "" if value is None else str(value).strip().lower()
    if word in ("1", "1.0", "true", "yes"):
        return True
    if word in ("", "0", "0.0", "false", "no", "unspecified"):
        return False
    raise ValueError(f"{name} must be 0 or 1, got {value!r:.60}")


def label(value: Any) -> str:
    """A class's name, spelt one way whichever system wrote it."""
    text = unicodedata.normalize("NFC", "" if value is None else str(value))
    return " ".join(text.split()) or UNNAMED


def stated_size(height: Any, width: Any) -> tuple[float, float] | None:
    """A photo's size. Tools that do not know it write nothing, or zeros."""
    size = number("height", height or 0), number("width", width or 0)
    return size if all(size) else None


def lines(path: Path) -> list[str]:
    """The lines of a text file, without the space around them."""
    with within(path):
        return [line.strip() for line in path.read_text("utf-8-sig").splitlines()]
