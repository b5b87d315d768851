"""COCO JSON: lists of images, annotations and categories, tied together by ids."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from clvision.io.annotations.entries import Entry, Mark, flag, label, number, stated_size, within


def is_coco(path: Path) -> bool:
    """Whether a JSON file has COCO's form, however damaged it may be."""
    text = path.read_bytes().replace(b"\0", b"")
    return b'"images"' in text and b'"file_name"' in text


def read_coco(path: Path) -> list[Entry]:
    """The entries of a COCO file."""
    with within(path):
        content = json.loads(path.read_bytes())
        if not isinstance(content, dict) or not {"images", "annotations"} <= content.keys():
            raise ValueError('it is JSON, but not COCO\'s, which has "images" and "annotations"')
        labels, entries = {}, dict[str, Entry]()
        for where, category in _items(content, "categories"):
            with within(where):
                labels[_key(category["id"])] = label(category["name"])
        for where, image in _items(content, "images"):
            with within(where):
                if (key := _key(image["id"])) in entries:
                    raise ValueError(f"its id, {key}, is also that of {entries[key].names[0]}")
                size = stated_size(image.get("height"), image.get("width"))
                splits = {str(image["split"]).strip()} if image.get("split") else set()
                entries[key] = Entry(path, [str(image["file_name"])], size, splits)
        for where, annotation in _items(content, "annotations"):
            with within(where):
                if (key := _key(annotation["image_id"])) not in entries:
                    raise ValueError(f"no image has its image_id, {key}")
                entries[key].marks.append(_mark(where, annotation, labels))
    return list(entries.values())


def _items(content: dict[str, Any], name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    items = content.get(name) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise ValueError(f'"{name}" must be a list of objects, got {items!r:.60}')
    return ((f"{name}[{index}]", item) for index, item in enumerate(items))


def _key(value: Any) -> str:
    """An id, which one file may write as 1, 1.0 and "1"."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


def _mark(where: str, annotation: dict[str, Any], labels: dict[str, str]) -> Mark:
    box, category = annotation["bbox"], _key(annotation["category_id"])
    if not isinstance(box, list) or len(box) != 4:
        raise ValueError(f"bbox must be [x, y, width, height], got {box!r:.60}")
    if labels and category not in labels:
        raise ValueError(f"no category has its category_id, {category}")
    x, y, width, height = (number("bbox", value) for value in box)
    attributes = annotation.get("attributes")  # where CVAT puts marks of the user's own
    marks = annotation | attributes if isinstance(attributes, dict) else annotation
    crowd, *others = (flag(name, marks.get(name)) for name in ("iscrowd", "ignore", "difficult"))
    corners = x, y, x + width, y + height
    return Mark(where, corners, labels.get(category, category), crowd or any(others), crowd)
