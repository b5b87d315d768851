"""Cascades beside OpenCV's: `detectMultiScale` at step 1.1 and all sizes, from NumPy to boxes.

LBPCASCADES names the folder with lbpcascade_frontalface.xml, if it is not Debian's (opencv-data).
"""

import os
from pathlib import Path

import numpy as np
from PIL import Image

import clvision as clv
from benchmarks import measure
from clvision.compat.opencv import CascadeClassifier, data

HAAR = Path(data.haarcascades, "haarcascade_frontalface_default.xml")
LBP = Path(
    os.environ.get("LBPCASCADES", "/usr/share/opencv4/lbpcascades"), "lbpcascade_frontalface.xml"
)
CASES = {
    "Haar faces, grey 1080p": (HAAR, (1080, 1920), 4),
    "LBP faces, grey 1080p": (LBP, (1080, 1920), 3),
    "Haar faces, grey 640x480": (HAAR, (480, 640), 3),
}


def row(case, path, size, at_least):
    if not path.exists():
        return measure.Row(case, f"needs {path}")
    image, ours = measure.frame(*size), CascadeClassifier(path)
    cv2, name = measure.opencv()
    theirs = cv2.CascadeClassifier(str(path))
    calls = lambda: ours.detectMultiScale(image), lambda: theirs.detectMultiScale(image)
    if not measure.on_gpu():
        return measure.faster(case, *calls, name, at_least, rounds=5)
    (mine,), (other,) = measure.medians(calls[0]), measure.medians(calls[1], rounds=3)
    result = measure.within(case, mine, 2.5e-3)
    result.peer, result.result = f"{measure.duration(other)} ({name})", f"{other / mine:.0f}x"
    return result


def agreement(path, photos):
    cv2, _ = measure.opencv()
    pair = CascadeClassifier(path), cv2.CascadeClassifier(str(path))
    found = [[set(map(tuple, one.detectMultiScale(photo))) for one in pair] for photo in photos]
    share = sum(mine == theirs for mine, theirs in found) / len(photos)
    boxes = f"{sum(len(theirs) for _, theirs in found):,} boxes in {len(photos)} photos"
    return measure.Row(
        f"the same boxes: {path.stem}", "", boxes, f"{share:.1%}", "98%", share >= 0.98
    )


def rows(wanted):
    yield from (row(case, *settings) for case, settings in CASES.items() if wanted(case))
    if wanted(case := "stages of Haar faces, grey 1080p"):
        image = measure.frame()
        plan = clv.plan(clv.Detector.load(HAAR), clv.Spec(image.shape, image.dtype))
        steps = (f"{name} {measure.duration(spent)}" for name, spent in plan.profile(image))
        yield measure.Row(case, ", ".join(steps))
    paths = [*sorted(HAAR.parent.glob("*.xml")), *[LBP] * LBP.exists()]
    if paths := [path for path in paths if wanted(f"the same boxes: {path.stem}")]:
        names = (name for name in measure.DATA.rglob("*") if name.suffix in (".jpg", ".png"))
        photos = [np.asarray(Image.open(name).convert("L")) for name in sorted(names)]
        yield from (agreement(path, photos) for path in paths if photos)
