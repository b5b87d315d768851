"""The "pedestrians" model: its time beside "people", and its scores on unseen photos."""

import itertools
import warnings
from pathlib import Path

import numpy as np
from PIL import Image

import clvision as clv
from benchmarks import labelled, measure
from benchmarks.labelled import at_least
from benchmarks.measure import Row, duration, faster, frame, medians, on_gpu, within
from benchmarks.suites import detection

STREET = Path(__file__).parents[2] / "examples" / "street.jpg"


def _detector():
    return clv.Detector.load("pedestrians", min_height=96)


def _street():
    return np.asarray(Image.fromarray(clv.read_image(STREET)).resize((1920, 1080)))


def _one_frame(case, image):
    ours, people = _detector(), clv.Detector.load("people")
    if on_gpu():
        yield within(case, *medians(lambda: ours(image), rounds=15), 0.7e-3)
        resident = clv.to_device(image)
        yield within(f"{case}, on the device", *medians(lambda: ours(resident), rounds=15), 0.3e-3)
    else:
        yield faster(case, lambda: ours(image), lambda: people(image), '"people"', 4)


def _beside_opencv(case):
    ours, image, (theirs, name) = _detector(), frame(colour=True), detection.peer()
    yield faster(case, lambda: ours(image), lambda: theirs(image), name, 30, rounds=3)


def _stages(case):
    image = _street()
    steps = clv.plan(_detector(), clv.Spec(image.shape, image.dtype)).profile(image)
    yield Row(case, ", ".join(f"{name} {duration(spent)}" for name, spent in steps))


def _video():
    tracks = np.loadtxt(measure.DATA / "video" / "tracks.txt", delimiter=",")
    boxes = np.c_[tracks[:, 2:4], tracks[:, 2:4] + tracks[:, 4:6]]
    frames = itertools.islice(clv.read_frames(measure.DATA / "video" / "vtest.avi"), 400)
    return [(one.image, boxes[tracks[:, 0] == one.index + 1]) for one in frames]


def _accuracy(case, photos, least, at_threshold=False):
    with warnings.catch_warnings(action="ignore"):
        found = photos() if measure.DATA.exists() else None
    if not found:
        yield labelled.missing(case)
        return
    result = clv.evaluate(clv.Detector.load("pedestrians", min_height=55), found)
    yield at_least(f"{case}, AP@0.5", result.ap, least)
    if at_threshold:
        yield at_least(f"{case}, precision", result.precision, 0.9)
        yield at_least(f"{case}, recall", result.recall, 0.75)
    else:
        yield Row(f"{case}, precision and recall", f"{result.precision:.3f}, {result.recall:.3f}")


CASES = {
    "speed: colour 1080p, the test frame": lambda case: _one_frame(case, frame(colour=True)),
    "speed: colour 1080p, a street": lambda case: _one_frame(case, _street()),
    "speed: stages on the street": _stages,
    "beside OpenCV's people detector": _beside_opencv,
    "accuracy: INRIA's test photos": lambda case: _accuracy(
        case, lambda: labelled.inria("TEST"), 0.88
    ),
    "accuracy: Penn-Fudan": lambda case: _accuracy(case, lambda: labelled.PENN_FUDAN, 0.85, True),
    "accuracy: 400 frames of vtest.avi": lambda case: _accuracy(case, _video, 0.89),
}


def rows(wanted):
    for case, measured in CASES.items():
        if wanted(case):
            yield from measured(case)
