"""The files that give a YOLO set's class names and splits: data.yaml, obj.data and classes.txt."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from clvision.io.annotations.finding import Finder
from clvision.io.annotations.splits import is_split
from clvision.io.annotations.values import content, label, lines, within
from clvision.io.folders import suffix

_MAX_CLASSES = 100_000
_YAML_KEY = re.compile(rb"^\W{0,4}(names|nc|train)\W?\s*:", re.M | re.I)
_MODEL_KEY = re.compile(rb"^(backbone|epochs):", re.M)  # of a network's or a run's settings
_DARKNET_KEY = re.compile(rb"^\W{0,4}(names|train|valid)\s*=", re.M | re.I)


class Names(NamedTuple):
    """The name of each class number, as the file `source` gives them. A blank one is ""."""

    source: Path
    labels: dict[int, str]

    def of(self, number: int) -> str:
        """A class's name. A blank one may be a slip that shifts the rest, so it is refused."""
        if not self.labels[number]:
            raise ValueError(
                f"{self.source}: class {number} is used, but its name is blank; "
                "fill it in, or remove the blank if the later names should move up"
            )
        return self.labels[number]


@dataclass
class Settings:
    """What a data.yaml or Darknet's .data says.

    `splits` are folders of photos or files that list them, below `root`. `others` are the keys
    that we have no use for. `keypoints` says whether rows have them, if the file can tell.
    """

    source: Path
    names: Names | None = None
    count: int | None = None
    root: str = ""
    splits: dict[str, list[str]] = field(default_factory=dict)
    keypoints: bool | None = None
    others: dict[str, str] = field(default_factory=dict)


def is_yaml_settings(data: bytes) -> bool:
    """Whether a file has the form of a data.yaml."""
    return bool(_YAML_KEY.search(data)) and not _MODEL_KEY.search(data)


def is_darknet_settings(data: bytes) -> bool:
    """Whether a file has the form of an obj.data."""
    return bool(_DARKNET_KEY.search(data))


def lists_names(name: str) -> bool:
    """Whether a file of this name has a class on each line."""
    return name.lower() == "classes.txt" or suffix(name) in (".names", ".labels")


def read_names(path: Path) -> Names:
    """The lines of a file of names. Blank ones keep their numbers, as in Darknet."""
    with within(path):
        names = lines(path)
    while names and not names[-1]:
        names.pop()
    return Names(path, {index: name and label(name) for index, name in enumerate(names)})


def _yaml(path: Path) -> dict[str, Any]:
    import yaml

    class Loader(yaml.BaseLoader):
        """Leaves a class "no" as text, and lets no key hide an earlier one."""

        def construct_mapping(self, node: Any, deep: bool = False) -> Any:
            keys = Counter(key.value for key, _ in node.value if isinstance(key.value, str))
            if twice := [key for key, times in keys.items() if times > 1]:
                raise ValueError(f"it has the key {twice[0]!r:.60} twice; remove one")
            return super().construct_mapping(node, deep)

    try:
        settings = yaml.load(content(path), Loader)
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).split())) from None
    if not isinstance(settings, dict):
        raise ValueError('it is YAML, but not YOLO\'s, which has "names" or "nc"')
    return settings


def _darknet(path: Path) -> dict[str, Any]:
    pairs = (line.partition("=") for line in lines(path) if not line.startswith(("#", ";")))
    return {key.strip(): value.strip() for key, sign, value in pairs if sign}


def _text(key: str, value: Any) -> str:
    """Nothing else is ever spelt out: a few lines of YAML aliases can stand for terabytes."""
    if not isinstance(value, str):
        raise ValueError(f"{key} must be plain text, got a nested {type(value).__name__}")
    return "" if value in ("~", "null") else value.strip()


def _names(path: Path, names: Any) -> Names:
    if isinstance(names, str):
        if not (found := Finder().find(names, [path.parent])):
            raise ValueError(f"its file of names, {names:.200}, is missing")
        return read_names(found)
    pairs = names.items() if isinstance(names, dict) else enumerate(names)
    texts = {int(index): _text("each of the names", name) for index, name in pairs}
    return Names(path, {index: text and label(text) for index, text in texts.items()})


def read_settings(path: Path) -> Settings:
    """Read a data.yaml or an obj.data."""
    settings = Settings(path)
    with within(path):
        stored = _darknet(path) if is_darknet_settings(content(path)) else _yaml(path)
        settings.keypoints = False
        for key, value in stored.items():
            if not value or value in ("~", "null"):
                continue
            if (word := key.lower()) == "names":
                settings.names = _names(path, value)
            elif word in ("nc", "classes") and _text(key, value).isdecimal():
                settings.count = min(int(value), _MAX_CLASSES)
            elif word == "path":
                settings.root = _text(key, value)
            elif word == "kpt_shape":
                settings.keypoints = True
            elif is_split(word) and word != "eval":  # Darknet's way of scoring
                places = value if isinstance(value, list) else [value]
                settings.splits[word] = list(dict.fromkeys(_text(key, each) for each in places))
            elif isinstance(value, str):
                settings.others[key] = value
    return settings
