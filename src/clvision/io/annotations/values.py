"""Reading the files of a set, and the numbers, marks and names in them."""

import json
import math
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from clvision.files import require_regular

UNNAMED = "object"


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


def content(path: Path, size: int = -1) -> bytes:
    """A file's bytes, or the first `size` of them."""
    require_regular(path)
    with path.open("rb") as file:
        return file.read(size)


def lines(path: Path) -> list[str]:
    """The lines of a text file, without the space around them."""
    return [line.decode("utf-8-sig").strip() for line in content(path).splitlines()]


def json_object(path: Path) -> dict[str, Any]:
    """The object that a JSON file holds."""
    found = json.loads(content(path))
    if not isinstance(found, dict):
        raise ValueError(f"it must hold a JSON object, got {found!r:.60}")
    return found


def json_list(owner: dict[str, Any], name: str) -> list[dict[str, Any]]:
    """A list of JSON objects. One that is absent is empty."""
    items = owner.get(name) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise ValueError(f'"{name}" must be a list of objects, got {items!r:.60}')
    return items


def number(name: str, value: Any) -> float:
    """A finite number, or the text of one."""
    try:
        if math.isfinite(result := float(value)):
            return result
    except (ValueError, TypeError, OverflowError):
        pass
    raise ValueError(f"{name} must be a number such as 12.5, got {value!r:.60}")


def flag(name: str, value: Any) -> bool:
    """A mark that is set or not. One that is absent is not."""
    word = "" if value is None else str(value).strip().lower()
    if word in ("1", "1.0", "true", "yes"):
        return True
    if word in ("", "0", "0.0", "false", "no", "unspecified"):
        return False
    raise ValueError(f"{name} must be 0 or 1, got {value!r:.60}")


def is_ignored(attributes: dict[str, Any]) -> bool:
    """Whether an object's attributes make it neither object nor background."""
    return any(flag(name, attributes.get(name)) for name in ("ignore", "difficult", "iscrowd"))


def label(value: Any) -> str:
    """A class's name, spelt one way whichever system wrote it."""
    text = unicodedata.normalize("NFC", "" if value is None else str(value))
    return " ".join(text.split()) or UNNAMED


def stated_size(height: Any, width: Any) -> tuple[float, float] | None:
    """A photo's size. Tools that do not know it write nothing, zeros or -1."""
    size = number("height", height or 0), number("width", width or 0)
    return size if min(size) > 0 else None
