"""Drawn scenes with known boxes, and the same boxes as each labelling tool exports them."""

import functools
import json
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import clvision as clv

# Rows and columns of each thing. The last two are one class in two shapes.
SHAPES = {"ring": (40, 40), "tall": (72, 24), "wide": (24, 72)}
LABELS = {"ring": "ring", "tall": "ladder", "wide": "ladder"}


def draw(pen, kind, box):
    x0, y0, x1, y1 = box
    if kind == "ring":
        pen.ellipse((x0, y0, x1 - 1, y1 - 1), (20, 20, 30), (250, 240, 90), max((x1 - x0) // 7, 1))
        return
    pen.rectangle((x0, y0, x1 - 1, y1 - 1), (240, 240, 240), (10, 10, 10), 3)
    for part in np.linspace(0, 1, 5):
        x, y = x0 + part * (x1 - x0 - 1), y0 + part * (y1 - y0 - 1)
        pen.line((x0, y, x1 - 1, y) if kind == "tall" else (x, y0, x, y1 - 1), (10, 10, 10), 3)


def scene(seed, kinds=("ring", "ring")):
    """(image, boxes, labels): the things side by side, on clutter."""
    rng = np.random.default_rng(seed)
    width, height = 120 * max(len(kinds), 1) + int(rng.integers(30)), 130 + int(rng.integers(30))
    picture = Image.fromarray(rng.integers(60, 200, (9, 13, 3), np.uint8)).resize((width, height))
    pen = ImageDraw.Draw(picture)
    for _ in range(12):
        pen.line(rng.uniform(0, (width, height) * 2).tolist(), tuple(rng.integers(0, 255, 3)), 2)
    boxes = []
    for place, kind in enumerate(kinds):
        size = np.rint(np.multiply(SHAPES[kind][::-1], rng.uniform(1.2, 1.6))).astype(int)
        corner = rng.integers(0, (120, height) - size) + np.array([120 * place, 0])
        boxes.append([*corner.tolist(), *(corner + size).tolist()])
        draw(pen, kind, boxes[-1])
    return np.asarray(picture), boxes, [LABELS[kind] for kind in kinds]


def scenes(seeds, kinds=("ring", "ring")):
    return [scene(seed, kinds) for seed in seeds]


def _save(folder, items):
    """Gives each photo's name, width, height and (x, y, width, height, label) rows."""
    folder.mkdir(parents=True, exist_ok=True)
    saved = []
    for index, (image, boxes, labels) in enumerate(items):
        Image.fromarray(image).save(folder / f"p{index}.png", compress_level=1)
        rows = [(x, y, u - x, v - y, n) for (x, y, u, v), n in zip(boxes, labels, strict=True)]
        saved.append((f"p{index}.png", image.shape[1], image.shape[0], rows))
    return saved


def _classes(items):
    return sorted({label for _, _, labels in items for label in labels}, reverse=True)


def coco(folder: Path, items):
    """The photos are listed backwards, and the odd ones are the split "val"."""
    classes, images, annotations = _classes(items), [], []
    for at, (name, width, height, rows) in enumerate(_save(folder / "images", items)):
        size = {"width": width, "height": height, "split": ("train", "val")[at % 2]}
        images.insert(0, {"id": at, "file_name": f"images/{name}", **size})
        for *box, label in rows[::-1]:
            ids = {"id": len(annotations) + 1, "image_id": at, "category_id": classes.index(label)}
            annotations.append({**ids, "bbox": box, "area": box[2] * box[3], "iscrowd": 0})
    categories = [{"id": at, "name": name} for at, name in enumerate(classes)]
    content = {"images": images, "annotations": annotations, "categories": categories}
    (folder / "coco.json").write_text(json.dumps(content, indent=1, ensure_ascii=False), "utf-8")
    return folder / "coco.json"


def voc(folder: Path, items):
    (folder / "Annotations").mkdir(parents=True)
    for name, width, height, rows in _save(folder / "JPEGImages", items):
        things = "".join(
            f"<object>\n<name>{label}</name>\n<difficult>0</difficult>\n<bndbox>\n"
            f"<xmin>{x + 1}</xmin><ymin>{y + 1}</ymin><xmax>{x + w}</xmax><ymax>{y + h}</ymax>\n"
            "</bndbox>\n</object>\n"
            for x, y, w, h, label in rows
        )
        size = f"<size><width>{width}</width><height>{height}</height></size>"
        text = f"<annotation>\n<filename>{name}</filename>\n{size}\n{things}</annotation>\n"
        (folder / "Annotations" / name).with_suffix(".xml").write_text(text, "utf-8")
    return folder


def yolo(folder: Path, items):
    (folder / "labels").mkdir(parents=True)
    classes = _classes(items)
    (folder / "classes.txt").write_text("".join(f"{name}\n" for name in classes), "utf-8")
    for name, width, height, rows in _save(folder / "images", items):
        text = "".join(
            f"{classes.index(label)} {(x + w / 2) / width:.6f} {(y + h / 2) / height:.6f} "
            f"{w / width:.6f} {h / height:.6f}\n"
            for x, y, w, h, label in rows
        )
        if text:
            (folder / "labels" / name).with_suffix(".txt").write_text(text)
    return folder


def imglab(folder: Path, items):
    text = "<?xml version='1.0' encoding='UTF-8'?>\n<dataset>\n<images>\n"
    for name, _, _, rows in _save(folder, items):
        text += f"<image file='{name}'>\n"
        for x, y, w, h, label in rows:
            text += (
                f"<box top='{y}' left='{x}' width='{w}' height='{h}'><label>{label}</label></box>\n"
            )
        text += "</image>\n"
    (folder / "boxes.xml").write_text(text + "</images>\n</dataset>\n", "utf-8")
    return folder / "boxes.xml"


def cvat(folder: Path, items):
    text = '<?xml version="1.0" encoding="utf-8"?>\n<annotations>\n<version>1.1</version>\n'
    for at, (name, width, height, rows) in enumerate(_save(folder / "images", items)):
        text += f'<image id="{at}" name="{name}" width="{width}" height="{height}">\n'
        for x, y, w, h, label in rows:
            text += f'<box label="{label}" xtl="{x}" ytl="{y}" xbr="{x + w}" ybr="{y + h}"></box>\n'
        text += "</image>\n"
    (folder / "annotations.xml").write_text(text + "</annotations>\n", "utf-8")
    return folder / "annotations.xml"


def labelme(folder: Path, items):
    for name, width, height, rows in _save(folder, items):
        shapes = [
            {"label": label, "points": [[x + w, y], [x, y + h]], "shape_type": "rectangle"}
            for x, y, w, h, label in rows
        ]
        content = {"shapes": shapes, "imagePath": name, "imageHeight": height, "imageWidth": width}
        text = json.dumps(content, indent=1, ensure_ascii=False)
        (folder / name).with_suffix(".json").write_text(text, "utf-8")
    return folder


def darknet(folder: Path, items):
    """As CVAT exports it. The odd photos are the split "valid"."""
    yolo(folder, items)
    (folder / "images").rename(folder / "obj")
    for path in list((folder / "labels").iterdir()):
        path.rename(folder / "obj" / path.name)
    (folder / "labels").rmdir()
    (folder / "classes.txt").rename(folder / "obj.names")
    for first, split in enumerate(["train", "valid"]):
        names = (f"data/obj/p{at}.png\n" for at in range(first, len(items), 2))
        (folder / f"{split}.txt").write_text("".join(names))
    keys = "train = data/train.txt\nvalid = data/valid.txt\nnames = data/obj.names\n"
    (folder / "obj.data").write_text(f"classes = {len(_classes(items))}\n{keys}backup = backup/\n")
    return folder / "obj.data"


FORMATS = [coco, voc, yolo, imglab]
ALL_FORMATS = [*FORMATS, cvat, labelme, darknet]


def edit(path, old, new):
    """Replace the first `old` in a file, which must have one."""
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


@functools.cache
def ring_detector():
    return clv.train(scenes(range(5)))
