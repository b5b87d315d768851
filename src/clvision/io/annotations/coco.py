"""COCO JSON: lists of images, annotations and categories, tied together by ids."""

from pathlib import Path
from typing import Any

from clvision.io.annotations.entries import Contents, Entry, Mark
from clvision.io.annotations.shapes import around
from clvision.io.annotations.values import (
    flag,
    is_ignored,
    json_list,
    json_object,
    label,
    number,
    stated_size,
    within,
)


def read_coco(path: Path, contents: Contents) -> list[Entry]:
    """The entries of a COCO file."""
    coco = json_object(path)
    if not {"images", "annotations"} <= coco.keys():
        raise ValueError('it is JSON, but not COCO\'s, which has "images" and "annotations"')
    labels, entries = _labels(coco), list[Entry]()
    by_id: dict[str, list[Entry]] = {}
    for index, image in enumerate(json_list(coco, "images")):
        with contents.skipping("unreadable entries", f"{path}: images[{index}]"):
            key, size = _key(image["id"]), stated_size(image.get("height"), image.get("width"))
            splits = {str(image["split"]).strip()} if image.get("split") else set()
            entries.append(Entry(path, [str(image["file_name"])], size, splits))
            by_id.setdefault(key, []).append(entries[-1])
    for key, namesakes in by_id.items():
        if len({entry.names[0] for entry in namesakes}) > 1:
            for entry in namesakes:
                entry.leave_out("repeated ids", f"{entry.names[0]} shares its id, {key}")
    for index, annotation in enumerate(json_list(coco, "annotations")):
        where = f"annotations[{index}]"
        with contents.skipping("boxes with no photo", f"{path}: {where}"):
            if (key := _key(annotation["image_id"])) not in by_id:
                raise ValueError(f"no image has its image_id, {key}")
            with (entry := by_id[key][0]).reading(where):
                _add(entry, where, annotation, labels)
    contents.classes += labels.values()
    return entries


def _labels(coco: dict[str, Any]) -> dict[str, str]:
    labels: dict[str, str] = {}
    for index, category in enumerate(json_list(coco, "categories")):
        with within(f"categories[{index}]"):
            key, name = _key(category["id"]), label(category["name"])
            if labels.setdefault(key, name) != name:
                raise ValueError(f"{name} has the id {key}, and so has {labels[key]}")
    return labels


def _key(value: Any) -> str:
    """An id, which one file may write as 1, 1.0 and "1"."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


def _add(entry: Entry, where: str, annotation: dict[str, Any], labels: dict[str, str]) -> None:
    attributes = annotation.get("attributes")  # where CVAT puts the rotation and users' own marks
    fields = annotation | attributes if isinstance(attributes, dict) else annotation
    box, outlines = annotation.get("bbox"), annotation.get("segmentation")
    if not box and outlines and isinstance(outlines, list):
        corners = around([number("segmentation", value) for part in outlines for value in part])
    elif not annotation["bbox"]:
        entry.pass_over(where, "tag, with an empty bbox")
        return
    elif not isinstance(box, list) or len(box) != 4:
        raise ValueError(f"bbox must be [x, y, width, height], got {box!r:.60}")
    else:
        x, y, width, height = (number("bbox", value) for value in box)
        corners = x, y, x + width, y + height
    category = _key(annotation["category_id"])
    if labels and category not in labels:
        raise ValueError(f"no category has its category_id, {category}")
    crowd = flag("iscrowd", fields.get("iscrowd"))
    # Beside an outline or a mask, bbox is already the box around it.
    degrees = 0 if outlines else number("rotation", fields.get("rotation") or 0)
    entry.add(
        Mark(where, corners, labels.get(category, category), is_ignored(fields), crowd), degrees
    )
