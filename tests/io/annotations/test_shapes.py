"""Boxes in another frame than the pixels, and shapes that are not boxes."""

import json

import numpy as np
import pytest
from PIL import Image, ImageDraw

from clvision.io.annotations import read_set
from clvision.io.annotations.shapes import turned
from tests.io.annotations.sets import EXPECTED, ITEMS, content, each_format, read
from tests.labelled import coco, cvat, edit, imglab, labelme, voc, yolo
from tests.media import STORED, exif

ONE, BOX = ITEMS[1:2], [10, 20, 33, 41]


def lit(image):
    """The box around the pixels that are not black."""
    return list(Image.fromarray(image).getbbox())


def spot():
    image = np.zeros((50, 70), np.uint8)
    image[20:41, 10:33] = 255
    return image


def tag(folder, name, stored, orientation):
    Image.fromarray(stored).save(next(folder.rglob(name)), exif=exif(orientation))


@pytest.mark.parametrize("orientation", range(2, 9))
def test_imglab_boxes_lie_on_the_stored_pixels(orientation, tmp_path):
    stored = STORED[orientation](spot())
    imglab(tmp_path, [(stored, [lit(stored)], ["cat"])])
    tag(tmp_path, "p0.png", stored, orientation)
    (photo,) = read_set(tmp_path).photos
    assert photo.boxes.tolist() == [lit(photo.pixels())] == [BOX]


@each_format
def test_the_other_tools_show_the_photo_upright(write, tmp_path):
    write(tmp_path, ONE)
    tag(tmp_path, "p0.png", STORED[6](spot()), 6)
    assert (read(tmp_path) == (EXPECTED[1:2], "")) == (write != imglab)


@pytest.mark.parametrize("write", [coco, voc, cvat, labelme])
def test_a_stated_size_shows_that_the_tool_ignored_exif_in_all_photos(write, tmp_path):
    stored = {orientation: STORED[orientation](spot()) for orientation in (6, 3)}
    write(tmp_path, [(image, [lit(image)], ["cat"]) for image in stored.values()])
    for at, (orientation, image) in enumerate(stored.items()):
        tag(tmp_path, f"p{at}.png", image, orientation)
    boxes, remarks = read(tmp_path)
    assert boxes == EXPECTED[1:2] * 2
    assert remarks.count("without its EXIF orientation") == 2


def test_where_nothing_tells_the_assumption_is_told(tmp_path):
    voc(tmp_path, ONE)
    tag(tmp_path, "p0.png", STORED[3](spot()), 3)
    boxes, remarks = read(tmp_path)
    assert boxes == EXPECTED[1:2]
    assert "p0.png has an EXIF orientation; assumed" in remarks


@pytest.mark.parametrize("ellipse", [False, True])
@pytest.mark.parametrize("degrees", [30, 90, 135, -100, 350])
def test_a_turned_shape_equals_a_turned_drawing(degrees, ellipse):
    picture = Image.new("L", (400, 400))
    getattr(ImageDraw.Draw(picture), "ellipse" if ellipse else "rectangle")(
        (80, 150, 319, 249), 255
    )
    found = turned((80, 150, 320, 250), degrees, ellipse)
    np.testing.assert_allclose(found, picture.rotate(degrees).getbbox(), atol=1.5)


ATTRIBUTE = "<attributes><attribute><name>rotation</name><value>90</value></attribute></attributes>"
ROTATED = (
    "<robndbox><cx>21.5</cx><cy>30.5</cy><w>23</w><h>21</h><angle>1.5707963</angle></robndbox>"
)


@pytest.mark.parametrize(
    ("write", "name", "old", "new"),
    [
        (coco, "coco.json", '"iscrowd"', '"attributes": {"rotation": 90.0}, "iscrowd"'),
        (cvat, "annotations.xml", "<box", '<box rotation="270.00"'),
        (voc, "Annotations/p0.xml", "<bndbox>", f"{ATTRIBUTE}<bndbox>"),
        (voc, "Annotations/p0.xml", "<bndbox>", f"{ROTATED}<bndbox>"),
    ],
)
def test_rotated_boxes(write, name, old, new, tmp_path):
    write(tmp_path, ONE)
    edit(tmp_path / name, old, new)
    assert content(tmp_path) == [[([11, 19, 32, 42], "cat")]]


@pytest.mark.parametrize(
    ("shape", "remark"),
    [
        ('<polygon label="cat" points="10,25;20,20;33,41"/>', ""),
        ('<ellipse label="cat" cx="21.5" cy="30.5" rx="10.5" ry="11.5" rotation="90"/>', ""),
        ('<mask label="cat" rle="483" left="10" top="20" width="23" height="21"/>', ""),
        ('<polygon label="cat" points="10,20;33,41"/><points label="cat"/>', "is a points"),
    ],
)
def test_cvats_shapes(shape, remark, tmp_path):
    edit(cvat(tmp_path, [(spot(), [], [])]), "</image>", f"{shape}</image>")
    boxes, remarks = read(tmp_path)
    assert (boxes, bool(remarks)) == (EXPECTED[1:2], bool(remark))
    assert remark in remarks


def test_labelmes_circles_and_grouped_outlines(tmp_path):
    path = labelme(tmp_path, ONE) / "p0.json"
    shapes = [
        {"label": "cat", "points": [[10, 20], [15, 20], [12, 30]], "group_id": 0},
        {"label": "cat", "points": [[33, 30], [25, 41], [30, 30]], "group_id": 0},
        {"label": "ball", "points": [[50, 20], [53, 24]], "shape_type": "circle"},
        {"label": "edge", "points": [[1, 2], [30, 40]], "shape_type": "line"},
    ]
    path.write_text(json.dumps(json.loads(path.read_text()) | {"shapes": shapes}))
    boxes, remarks = read(tmp_path)
    assert boxes == [[(BOX, "cat"), ([45, 15, 55, 25], "ball")]]
    assert "shape 4 of p0.png is a line" in remarks


def test_a_coco_outline_with_no_bbox(tmp_path):
    edit(coco(tmp_path, ONE), '"bbox"', '"segmentation": [[10, 20, 15, 25], [33, 41, 30, 30]], "x"')
    assert content(tmp_path) == EXPECTED[1:2]


@pytest.mark.parametrize(
    ("row", "settings"),
    [
        (".5 .5 .2 .4 17", ""),
        (".5 .5 .2 .4 .9 17", ""),
        (".4 .3 .6 .5 .5 .7", ""),
        (".5 .3 .6 .5 .5 .7 .4 .5", ""),
        (".5 .3 .6 .5 .5 .7 .4 .5 17", ""),
        (".5 .5 .2 .4 .1 .1 2 0 0 0", ""),
        (".5 .5 .2 .4 .1 .1 .9 .9", "kpt_shape: [2, 2]"),
    ],
)
def test_longer_yolo_rows(row, settings, tmp_path):
    (yolo(tmp_path, ONE) / "labels/p0.txt").write_text(f"0 {row}\n")
    (tmp_path / "data.yaml").write_text(f"names: [cat]\n{settings}")
    assert content(tmp_path) == content(tmp_path / "images") == [[([28, 15, 42, 35], "cat")]]
