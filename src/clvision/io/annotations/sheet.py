"""A contact sheet of labelled photos, on which a wrong box is seen at a glance."""

import math
from collections.abc import Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING

import numpy as np

from clvision.detection import Detections
from clvision.io.annotations.photos import Photo
from clvision.io.annotations.reading import LabelledSet
from clvision.io.drawing import draw_boxes

if TYPE_CHECKING:
    from PIL import Image

MAX_PHOTOS = 48
_TILE, _GAP, _CAPTION = 320, 8, 18


def chosen_photos(found: LabelledSet) -> list[Photo]:
    """Photos to show: some that have remarks, one of each class, and others evenly spread."""
    photos = list(found.photos)
    words = {word.strip(":;,") for remark in found.remarks for word in remark.text.split()}
    doubtful = [photo for photo in photos if {photo.name, PurePath(photo.name).name} & words]
    examples = {label: photo for photo in reversed(photos) for label in photo.labels.tolist()}
    spread = [photos[at] for at in np.linspace(0, len(photos) - 1, MAX_PHOTOS).astype(int)]
    chosen = dict.fromkeys([*doubtful[: MAX_PHOTOS // 3], *examples.values(), *spread])
    return list(chosen)[:MAX_PHOTOS]


def contact_sheet(photos: Sequence[Photo]) -> "Image.Image":
    """The photos in a grid, each with its boxes and its name."""
    from PIL import Image, ImageDraw

    across = math.ceil(math.sqrt(len(photos) * 4 / 3)) if len(photos) > 3 else len(photos)
    tallest = max(min(photo.size[0] / photo.size[1], 1) for photo in photos)
    width, height = _TILE + _GAP, math.ceil(_TILE * tallest) + _CAPTION + _GAP
    size = across * width + _GAP, math.ceil(len(photos) / across) * height + _GAP
    sheet = Image.new("RGB", size, "white")
    names = sorted({label for photo in photos for label in photo.labels.tolist()})
    for index, photo in enumerate(photos):
        scale = _TILE / max(photo.size)
        shape = [max(1, round(side * scale)) for side in photo.size[::-1]]
        small = np.asarray(Image.fromarray(photo.pixels()).resize(shape))
        pairs = zip(photo.labels.tolist(), photo.ignored, strict=True)
        captions = [f"{label} (ignored)" if ignored else label for label, ignored in pairs]
        tile = Image.new("RGB", (_TILE, height - _GAP), "white")
        classes = [names.index(label) for label in photo.labels.tolist()]
        found = Detections(photo.boxes * scale, 1, photo.labels, class_ids=classes)
        tile.paste(Image.fromarray(draw_boxes(small, found, captions=captions)), (0, _CAPTION))
        ImageDraw.Draw(tile).text((0, 2), ascii(PurePath(photo.name).name)[1:-1], "black")
        sheet.paste(tile, (_GAP + index % across * width, _GAP + index // across * height))
    return sheet
