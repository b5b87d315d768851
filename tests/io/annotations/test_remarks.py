"""A blemish costs only itself, and nothing is dropped or guessed in silence."""

import random
import re
import shutil

import pytest
from PIL import Image

from clvision.io.annotations import read_annotations, read_set
from tests.io.annotations.sets import EXPECTED, ITEMS, content, each_format, read
from tests.labelled import coco, cvat, darknet, edit, imglab, labelme, voc, yolo
from tests.media import cut_short


def check(path, boxes, pattern, **options):
    found, remarks = read(path, **options)
    assert found == boxes
    assert re.search(pattern, remarks), remarks


@each_format
def test_a_photo_that_is_damaged_or_missing(write, tmp_path):
    path = write(tmp_path, ITEMS)
    photo = cut_short(next(tmp_path.rglob("p1.png")))
    check(path, EXPECTED[::2], "p1.png: cannot be read.*left out")
    photo.unlink()
    check(path, EXPECTED[::2], r"\.(json|xml|txt): the photo \S*p1\S* is missing")
    for photo in list(tmp_path.rglob("*.png")):
        photo.unlink()
    with pytest.raises(FileNotFoundError, match=r"no photo that can be used.*p0.*--images"):
        read_annotations(path)


@each_format
@pytest.mark.parametrize(
    ("box", "why"),
    [
        ([9, 9, 9, 20], "no area"),
        ([9, 9, 10, 10], "no area"),
        ([72, 0, 80, 9], "outside"),
        ([10, 20, 33, 41], "duplicate"),
    ],
)
def test_a_box_that_cannot_be(write, box, why, tmp_path):
    if write == voc and box[0] == box[2]:
        box = [9, 9, 10, 20]  # its corners include both ends
    path = write(tmp_path, [ITEMS[0], (ITEMS[1][0], [*ITEMS[1][1], box], ["cat"] * 2)])
    check(path, EXPECTED[:2], rf"\.(json|xml|txt): .*\d.*: the box .* of p1.png .*{why}")


@pytest.mark.parametrize("write", [coco, yolo, imglab, cvat])
def test_reversed_corners(write, tmp_path):
    check(write(tmp_path, [(ITEMS[1][0], [[33, 41, 10, 20]], ["cat"])]), EXPECTED[1:2], "reversed")


@pytest.mark.parametrize("write", [coco, voc, cvat, labelme])
def test_a_photo_of_another_size_than_stated(write, tmp_path):
    path, photo = write(tmp_path, ITEMS[:2]), next(tmp_path.rglob("p1.png"))
    Image.new("L", (71, 50)).save(photo)
    check(path, EXPECTED[:2], "p1.png is said to be 70 x 50 pixels, but is 71 x 50; kept")
    Image.new("L", (35, 25)).save(photo)
    check(path, [EXPECTED[0], [([5, 10, 16.5, 20.5], "cat")]], "scaled its boxes")
    Image.new("L", (50, 70)).save(photo)
    check(path, EXPECTED[:1], "p1.png .* or turned since; left out")


@pytest.mark.parametrize(
    ("write", "name", "old", "new", "message"),
    [
        (
            coco,
            "coco.json",
            '"bbox": [\n    10',
            '"box": [10',
            r"\[2\] of p1.png: 'bbox' is missing",
        ),
        (coco, "coco.json", "    10,\n    20", "NaN, 20", "bbox must be a number"),
        (coco, "coco.json", '"images/p1.png"', '"p1.png"}, {"id": 1, "file_name": "b"', "shares"),
        (voc, "Annotations/p1.xml", ">11<", ">11,5<", "object 1 of p1.png: xmin must be a number"),
        (voc, "Annotations/p1.xml", "</object>", "", "mismatch"),
        (voc, "Annotations/p1.xml", "<annotation>", "", "not a Pascal VOC file"),
        (imglab, "boxes.xml", "top='20'", "", "box 1 of p1.png: 'top' is missing"),
        (cvat, "annotations.xml", 'ytl="20"', "", "'ytl' is missing"),
        (labelme, "p1.json", "]", "", "line"),
        (yolo, "labels/p1.txt", "\n", "\n0 .5 .5\n", "line 2 of p1.png: a row must be"),
        (yolo, "labels/p1.txt", "0 ", "2 ", "the class must be one of the 2"),
        (yolo, "labels/p1.txt", " 0.", " 21.", "values must be fractions"),
    ],
)
def test_an_unreadable_object_costs_its_photo(write, name, old, new, message, tmp_path):
    path = write(tmp_path, ITEMS)
    edit(tmp_path / name, old, new)
    check(path, EXPECTED[::2], f"{name}: .*{message}")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [("]", "", "line"), ('"id": 1,\n   "name', '"id": 0, "name', "so has")],
)
def test_a_file_that_cannot_be_read_at_all(old, new, message, tmp_path):
    edit(path := coco(tmp_path, ITEMS), old, new)
    with pytest.raises(ValueError, match=f"coco.json: .*{message}"):
        read_annotations(path)


def test_a_photo_that_is_listed_twice(tmp_path):
    text = (path := imglab(tmp_path, ITEMS)).read_text("utf-8")
    edit(path, "</images>", text[text.index("<image ") : text.index("</images>")] + "</images>")
    check(path, EXPECTED, "p0.png is listed twice")


def test_a_common_fault_hides_no_rare_one(tmp_path):
    boxes = [*([x, 9, x, 20] for x in range(30)), [33, 41, 10, 20]]
    with pytest.warns(UserWarning, match="box") as caught:
        read_annotations(coco(tmp_path, [(ITEMS[1][0], boxes[::-1], ["cat"] * 31)]))
    texts = [str(each.message) for each in caught]
    assert (len(texts), texts[5][:25]) == (7, "impossible boxes: 25 more")
    assert "reversed" in texts[6]


@pytest.fixture
def split_set(tmp_path):
    yolo(tmp_path / "train", ITEMS[::2]), yolo(tmp_path / "test", ITEMS[1:2])

    def settings(text):
        (tmp_path / "data.yaml").write_text(f"names: [cat, café table]\n{text}", "utf-8")
        return tmp_path / "data.yaml"

    return settings


def test_what_data_yaml_names_is_used_or_reported(split_set):
    assert content(split_set("train: ../train/images\nValidation: test")) == EXPECTED
    check(split_set("train: /gone/train/images"), EXPECTED[::2], "absent; took .*train/images")
    check(split_set("train: train\nextra: images/gone"), EXPECTED[::2], "extra is no name")
    with pytest.raises(ValueError, match="the key 'train' twice"):
        read_set(split_set("train: train\ntrain: test"))
    check(split_set("train: [train/images, tset/images]"), EXPECTED[::2], "tset/images.* absent")
    check(split_set("train: train\nextra: test"), EXPECTED[::2], "extra is no name of a split")
    check(split_set("train: train\nnc: 3"), EXPECTED[::2], "2 names, but 3 classes")
    check(split_set("train: train\nvalid: test"), EXPECTED[1:2], "took 'valid'", split="val")
    with pytest.raises(ValueError, match=r"no split 'val'.*val is valid/images, which is absent"):
        read_set(split_set("train: train\nval: valid/images"), split="val")
    with pytest.raises(ValueError, match="train is gone, which is absent"):
        read_set(split_set("train: gone"))


def test_a_named_folder_of_background(split_set, tmp_path):
    (tmp_path / "empty").mkdir()
    shutil.move(tmp_path / "train/images/p1.png", tmp_path / "empty")
    check(split_set("train: [train, empty]"), EXPECTED[::2], "empty: .* took them as background")
    check(split_set("train: train\nval: empty"), EXPECTED[:1], "empty: .* left them out")


def test_each_folder_has_its_own_order_of_classes(tmp_path):
    yolo(tmp_path / "day", [(*ITEMS[0][:2], ["cat", "dog"])]), yolo(tmp_path / "night", ITEMS[1:2])
    assert [[label for _, label in photo] for photo in content(tmp_path)] == [
        ["cat", "dog"],
        ["cat"],
    ]


def test_label_files_under_other_names(tmp_path):
    (yolo(tmp_path, ITEMS) / "labels/p1.txt").rename(tmp_path / "labels/p1.png.txt")
    assert content(tmp_path) == EXPECTED
    (tmp_path / "labels").rename(tmp_path / "annotations")
    assert content(tmp_path) == EXPECTED


@pytest.mark.parametrize(
    ("names", "name", "remark"), [("", "0", "empty"), ("a\na", "a", "several")]
)
def test_doubtful_files_of_names(tmp_path, names, name, remark):
    (yolo(tmp_path, ITEMS[1:2]) / "classes.txt").write_text(names)
    check(tmp_path, [[([10, 20, 33, 41], name)]], f"classes.txt.* {remark}")


def test_blank_names_shift_no_class(tmp_path):
    (yolo(tmp_path, ITEMS[1:2]) / "classes.txt").write_text("cat\n\ndog\n")
    edit(tmp_path / "labels/p0.txt", "0 ", "2 ")
    check(tmp_path, [[([10, 20, 33, 41], "dog")]], "class 1 is blank")
    edit(tmp_path / "labels/p0.txt", "2 ", "1 ")
    with pytest.raises(ValueError, match=r"classes\.txt: class 1 is used, but its name is blank"):
        read_set(tmp_path)


def test_two_files_of_names(tmp_path):
    path = darknet(tmp_path, ITEMS)
    (tmp_path / "coco.names").write_text("person\nbicycle\n")
    assert content(tmp_path) == EXPECTED
    path.unlink()
    with pytest.raises(ValueError, match=r"coco\.names and .*obj\.names name the classes"):
        read_set(tmp_path)


def test_names_that_may_be_slips(tmp_path):
    coco(tmp_path, [(*ITEMS[0][:2], ["cat", "Cat"]), (*ITEMS[1][:2], [""])])
    assert re.search("(?s)'Cat' and 'cat' are taken as two.*no name", read(tmp_path)[1])


def test_what_a_voc_set_has_besides(tmp_path):
    (voc(tmp_path, ITEMS) / "ImageSets/Main").mkdir(parents=True)
    (tmp_path / "ImageSets/Main/train.txt").write_text("p0.png\np9\n")
    (tmp_path / "ImageSets/Main/cat_train.txt").write_text("p0  1\np1 -1\n")
    (tmp_path / "Annotations/p2.xml").unlink()
    coco(tmp_path / "old", [])
    check(
        tmp_path, EXPECTED[:1], "(?s)old/coco.json.*p9 has no .xml.*p2.png: no .xml", split="train"
    )


@each_format
def test_damaged_bytes_give_a_set_or_a_message(write, tmp_path):
    write(tmp_path, ITEMS)
    files = sorted(path for path in tmp_path.rglob("*.*") if path.suffix != ".png")
    chance, words = random.Random(0), [b"", b"null", b"[]", b"-1e308", b"\0", b"\xff", b"..", b"{}"]
    for _ in range(60):
        sound = (path := chance.choice(files)).read_bytes()
        token = chance.choice([*re.finditer(rb'"[^"]*"|[\w.]+|\S', sound)])
        path.write_bytes(sound[: token.start()] + chance.choice(words) + sound[token.end() :])
        try:
            outcome = all(len(photo.boxes) <= 3 for photo in read_set(tmp_path).photos)
        except (ValueError, OSError) as error:
            outcome = str(tmp_path) in str(error)
        assert outcome
        path.write_bytes(sound)
