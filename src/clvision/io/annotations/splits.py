"""The names of splits: telling them in paths, and matching the one that a user asks for."""

import re
from collections.abc import Collection
from pathlib import Path

_SPLIT = re.compile(
    r"(train(?:ing|val)?|(?:mini)?val(?:id|idate|idation)?|test(?:ing|-dev)?|eval|dev)[-_]?\d*",
    re.I,
)
_SYNONYMS = {"training": "train", "testing": "test"} | dict.fromkeys(
    ["valid", "validate", "validation"], "val"
)


def is_split(word: str) -> bool:
    """Whether a word is one of the usual names, such as val or train2017."""
    return bool(_SPLIT.fullmatch(word))


def folder_splits(path: Path, root: Path) -> set[str]:
    """The splits that the folders from `root` down to a file name."""
    return set(filter(is_split, path.parent.parts[len(root.parts) - 1 :]))


def file_splits(path: Path) -> set[str]:
    """The splits that a file's own name gives, as instances_val2017.json does."""
    return set(filter(is_split, re.split(r"[\W_]+", path.stem)))


def _meaning(word: str) -> str:
    plain = word.casefold().rstrip("0123456789-_") or word
    return _SYNONYMS.get(plain, plain)


def matching_splits(wanted: str, known: Collection[str]) -> set[str]:
    """The splits of that name in any case, or else the one that means the same: valid for val."""
    if same := {name for name in known if name.casefold() == wanted.casefold()}:
        return same
    alike = {name for name in known if _meaning(name) == _meaning(wanted)}
    return alike if len(alike) == 1 and not wanted[-1:].isdigit() else set()
