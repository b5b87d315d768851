import json
import shutil

import numpy as np
import pytest
from PIL import Image

from clvision.io.annotations import read_annotations
from tests.labelled import FORMATS, coco, edit, imglab, voc, yolo
from tests.support import data, noise

ITEMS = [
    (noise((60, 80, 3)), [[0, 5, 30, 45], [41, 10, 80, 60]], ["cat", "café table"]),
    (noise((50, 70)), [[10, 20, 33, 41]], ["cat"]),
    (noise((40, 40, 3)), [], []),
]
EXPECTED = [sorted(zip(boxes, labels, strict=True)) for _, boxes, labels in ITEMS]
each_format = pytest.mark.parametrize("write", FORMATS)


def content(path, **options):
    photos = sorted(read_annotations(path, **options), key=lambda photo: -photo.size[0])
    return [sorted(zip(p.boxes.round(3).tolist(), p.labels, strict=True)) for p in photos]


def texts(folder):
    return [path for path in folder.rglob("*") if path.suffix in (".json", ".xml", ".txt")]


@each_format
def test_each_format_gives_the_boxes_from_its_file_or_its_folder(write, tmp_path):
    assert content(write(tmp_path, ITEMS)) == content(str(tmp_path)) == EXPECTED
    photo = max(read_annotations(tmp_path), key=lambda photo: photo.size)
    assert np.array_equal(photo.pixels(), ITEMS[0][0])


@each_format
def test_byte_order_marks_crlf_odd_spaces_and_what_macos_adds(write, tmp_path):
    write(tmp_path, ITEMS)
    for path in texts(tmp_path):
        text = path.read_text("utf-8").replace("é t", "e\u0301\u00a0t")
        path.write_text(text + "\n", "utf-8-sig", newline="\r\n")
    for path in list(tmp_path.rglob("*.*")):
        path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7")
    assert content(tmp_path) == EXPECTED


@pytest.mark.parametrize(
    "name", ["images\\p0.png", "C:\\Users\\me\\set\\images\\P0.PNG", "/gone/p0.png", "./p0.png"]
)
def test_paths_from_another_machine(name, tmp_path):
    edit(coco(tmp_path / "a", ITEMS), '"images/p0.png"', json.dumps(name))
    edit(imglab(tmp_path / "b", ITEMS), "p0.png", name)
    assert content(tmp_path / "a") == content(tmp_path / "b") == EXPECTED


def test_two_photos_of_one_name_are_not_taken_for_one(tmp_path):
    edit(path := imglab(tmp_path, ITEMS), "p0.png", "C:\\monday\\p0.png")
    edit(path, "p1.png", "C:\\friday\\p0.png")
    with pytest.raises(FileNotFoundError, match=r"for both .*monday.* and .*friday"):
        read_annotations(path)


def test_a_voc_photo_that_was_renamed_with_its_file(tmp_path):
    edit(voc(tmp_path, ITEMS) / "Annotations/p0.xml", "p0.png", "IMG_0042.jpg")
    assert content(tmp_path / "Annotations") == EXPECTED


@pytest.mark.parametrize("write", [coco, voc, imglab])
def test_photos_elsewhere(write, tmp_path):
    path = write(tmp_path / "set", ITEMS)
    (tmp_path / "far").mkdir()
    for photo in list(tmp_path.rglob("*.png")):
        photo.rename(tmp_path / "far" / photo.name)
    assert content(path, images=tmp_path / "far") == EXPECTED


@each_format
def test_a_missing_photo_is_named_with_its_file(write, tmp_path):
    path = write(tmp_path, ITEMS)
    next(tmp_path.rglob("p1.png")).unlink()
    with pytest.raises(FileNotFoundError, match=r"\.(json|xml|txt): the photo \S*p1\S* is missing"):
        read_annotations(path)


@each_format
@pytest.mark.parametrize(
    ("box", "why"),
    [([9, 9, 9, 20], "above 0"), ([9, 20, 15, 9], "above 0"), ([72, 0, 80, 9], "outside")],
)
def test_an_impossible_box_is_named_with_its_file(write, box, why, tmp_path):
    path = write(tmp_path, [ITEMS[0], (ITEMS[1][0], [box], ["cat"])])
    with pytest.raises(
        ValueError, match=rf"\.(json|xml|txt): .*\d.*: the box .* of p1.png .*{why}"
    ):
        read_annotations(path)


def test_marks(tmp_path):
    def marks(path):
        (photo,) = read_annotations(path)
        order = photo.boxes[:, 0].argsort()
        return photo.ignored[order].tolist(), photo.crowd[order].tolist()

    edit(path := coco(tmp_path / "a", ITEMS[:1]), '"iscrowd": 0', '"iscrowd": 1')
    assert marks(path) == ([False, True], [False, True])
    edit(path, '"iscrowd": 0', '"ignore": true')
    assert marks(path) == ([True, True], [False, True])
    edit(path := voc(tmp_path / "b", ITEMS[:1]) / "Annotations/p0.xml", "cult>0", "cult>1")
    assert marks(path) == ([True, False], [False, False])
    edit(path := imglab(tmp_path / "c", ITEMS[:1]), "<box", "<box ignore='1'")
    assert marks(path) == ([True, False], [False, False])


def test_the_parts_of_a_voc_object_are_not_objects(tmp_path):
    part = "<part><name>ear</name><bndbox><xmin>2</xmin></bndbox></part>"
    edit(voc(tmp_path, ITEMS) / "Annotations/p0.xml", "<object>", f"<object>{part}")
    assert content(tmp_path) == EXPECTED


def test_splits_of_coco_and_voc(tmp_path):
    path = coco(tmp_path / "a", ITEMS)
    assert content(path, split="val") == EXPECTED[1:2]
    with pytest.raises(ValueError, match="no split 'test'; it has train, val"):
        read_annotations(path, split="test")
    with pytest.raises(ValueError, match="it has none"):
        read_annotations(path := voc(tmp_path / "b", ITEMS), split="train")
    (path / "ImageSets/Main").mkdir(parents=True)
    (path / "ImageSets/Main/train.txt").write_text("p0\np2\n")
    assert content(path, split="train") == EXPECTED[::2]


@pytest.mark.parametrize("layout", ["{kind}/{split}", "{split}/{kind}"])
def test_yolo_splits_with_and_without_settings(layout, tmp_path):
    yolo(tmp_path, ITEMS)
    for path in list(tmp_path.glob("*/p*")):
        split = "val" if path.stem == "p1" else "train"
        folder = tmp_path / layout.format(kind=path.parent.name, split=split)
        folder.mkdir(parents=True, exist_ok=True)
        path.rename(folder / path.name)
    for folder in tmp_path.iterdir():
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()
    train, val = (layout.format(kind="images", split=split) for split in ("train", "val"))
    assert content(tmp_path, split="val") == content(tmp_path / val) == EXPECTED[1:2]
    (tmp_path / "classes.txt").unlink()
    (tmp_path / "val.txt").write_text(f"./{val}/p1.png\n")
    settings = f"path: D:\\sets\ntrain: ../{train}\nval: val.txt\nnames:\n  0: cat\n  1: café table"
    (tmp_path / "data.yaml").write_text(settings, "utf-8")
    assert content(tmp_path / "data.yaml", split="train") == EXPECTED[::2]
    assert content(tmp_path / val) == EXPECTED[1:2]
    assert content(tmp_path) == EXPECTED


def test_yolo_rows_beside_their_photos_and_without_names(tmp_path):
    yolo(tmp_path / "a", ITEMS)
    assert content(tmp_path / "a/labels") == EXPECTED
    (tmp_path / "b").mkdir()
    for path in (tmp_path / "a").glob("*/p*"):
        shutil.copy(path, tmp_path / "b")
    assert content(tmp_path / "b")[1] == [([10, 20, 33, 41], "0")]
    shutil.copy(tmp_path / "a/classes.txt", tmp_path / "b")
    assert content(tmp_path / "b") == EXPECTED


def test_yolo_takes_no_unlabelled_folder_for_background(tmp_path):
    shutil.copytree(yolo(tmp_path, ITEMS) / "images", tmp_path / "drawn")
    assert content(tmp_path) == EXPECTED


def test_a_photo_that_is_not_as_it_was_labelled(tmp_path):
    path, photo = coco(tmp_path, ITEMS), tmp_path / "images/p1.png"
    turned = Image.Exif()
    turned[274] = 6
    Image.fromarray(ITEMS[1][0]).save(photo, exif=turned)
    with pytest.raises(ValueError, match=r"p1.png is said to be 70 x 50 .* EXIF"):
        read_annotations(path)
    Image.new("L", (35, 25)).save(photo)
    with pytest.raises(ValueError, match=r"but is 35 x 25.* resized"):
        read_annotations(path)


@pytest.mark.parametrize(
    ("write", "name", "old", "new", "message"),
    [
        (coco, "coco.json", '"bbox"', '"box"', r"annotations\[0\]: 'bbox' is missing"),
        (coco, "coco.json", '"image_id": 0', '"image_id": 9', "no image has its image_id, 9"),
        (coco, "coco.json", '"category_id": 1', '"category_id": 9', "no category has"),
        (coco, "coco.json", '"id": 2', '"id": 1', "its id, 1, is also that of"),
        (coco, "coco.json", "    41,", "    NaN,", "is not in any photo"),
        (coco, "coco.json", "]", "", "line"),
        (voc, "Annotations/p1.xml", ">11<", ">11,5<", "object 1: xmin must be a number"),
        (voc, "Annotations/p1.xml", "</object>", "", "mismatched tag"),
        (imglab, "boxes.xml", "top=", "y=", "p0.png: box 1: 'top' is missing"),
        (yolo, "labels/p1.txt", "\n", " 0.9\n", "line 1: a row must be"),
        (yolo, "labels/p1.txt", "0 ", "2 ", "line 1: the class must be one of the 2"),
        (yolo, "labels/p1.txt", " 0.", " 21.", "line 1: values must be fractions"),
    ],
)
def test_a_malformed_file_is_named(write, name, old, new, message, tmp_path):
    path = write(tmp_path, ITEMS)
    edit(tmp_path / name, old, new)
    with pytest.raises(ValueError, match=f"{name}: .*{message}"):
        read_annotations(path)


def test_folders_with_no_set_or_several(tmp_path):
    with pytest.raises(ValueError, match="holds no annotations; give a COCO"):
        read_annotations(tmp_path)
    with pytest.raises(FileNotFoundError, match="nothing"):
        read_annotations(tmp_path / "nothing.json")
    coco(tmp_path, ITEMS), imglab(tmp_path, ITEMS)
    with pytest.raises(ValueError, match=r"several sets of annotations \(boxes.xml, coco.json\)"):
        read_annotations(tmp_path)


def test_lists():
    assert content(ITEMS) == EXPECTED
    assert content([ITEMS[1][:2]]) == [[([10, 20, 33, 41], "object")]]
    for item, message in [
        ((ITEMS[1][0], [1, 2, 3, 4]), "rows of x0, y0, x1, y1"),
        ((ITEMS[1][0], [[1, 2, 3, 4]], []), "1 boxes, but 0 labels"),
        ((ITEMS[1][0] / 255, []), "uint8"),
        (ITEMS[1][0], r"must be \(image, boxes\)"),
    ]:
        with pytest.raises((ValueError, TypeError), match=rf"annotations\[0\].*{message}"):
            read_annotations([item])


def test_real_files_agree():
    faces = content(data("faces/training.xml"))
    same = content(data("faces/coco.json"), split="train")
    assert sorted(box for photo in faces for box, _ in photo) == sorted(
        box for photo in same for box, _ in photo
    )
    assert sum(map(len, faces)) == 18
