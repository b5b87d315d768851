"""A small set, and what each reader should make of it."""

import pytest

from clvision.io.annotations import read_set
from tests.labelled import ALL_FORMATS
from tests.support import noise

ITEMS = [
    (noise((60, 80, 3)), [[0, 5, 30, 45], [41, 10, 80, 60]], ["cat", "café table"]),
    (noise((50, 70)), [[10, 20, 33, 41]], ["cat"]),
    (noise((40, 40, 3)), [], []),
]
EXPECTED = [sorted(zip(boxes, labels, strict=True)) for _, boxes, labels in ITEMS]
each_format = pytest.mark.parametrize("write", ALL_FORMATS)


def read(path, **options):
    """The boxes and labels of each photo, tallest photo first, and all remarks as one text."""
    found = read_set(path, **options)
    photos = sorted(found.photos, key=lambda photo: -photo.size[0])
    boxes = [sorted(zip(p.boxes.round(3).tolist(), p.labels, strict=True)) for p in photos]
    return boxes, "\n".join(remark.text for remark in found.remarks)


def content(path, **options):
    """The boxes of a set about which there is nothing to say."""
    boxes, remarks = read(path, **options)
    assert not remarks
    return boxes
