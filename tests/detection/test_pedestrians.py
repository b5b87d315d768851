import numpy as np
import pytest

import clvision as clv
from clvision import boxes
from clvision.detection.formats import files
from clvision.io.annotations import read_annotations
from tests.support import ROOT, data, photo


def street():
    return clv.read_image(ROOT / "examples" / "street.jpg")


def test_it_finds_the_people_that_the_older_model_finds_in_colour_and_grey():
    expected, detector = clv.Detector.load("people")(street()), clv.Detector.load("pedestrians")
    for image in street(), clv.convert_color(street(), "rgb", "gray"):
        found = detector(image)
        assert len(found) >= len(expected) == 4
        assert (boxes.iou(expected.boxes, found.boxes).max(1) > 0.5).all()
        assert (set(found.labels), found.confidences[0] > 0.9) == ({"person"}, True)


def test_it_finds_nobody_in_photos_of_things():
    detector = clv.Detector.load("pedestrians")
    assert [len(detector(photo(name))) for name in ("coins", "chelsea", "coffee")] == [0, 0, 0]


def test_a_person_may_fill_the_photo():
    detector = clv.Detector.load("pedestrians")
    x0, y0, x1, y1 = detector(street()).boxes[0].astype(int)
    (box,) = detector(street()[y0:y1, x0:x1].repeat(2, 0).repeat(2, 1)).boxes
    assert box[3] - box[1] > 1.7 * (y1 - y0)


def test_its_file_is_small():
    assert files.locate("pedestrians").stat().st_size < 2_000_000


@pytest.mark.parametrize("name", ["pedestrians", "people", "faces"])
def test_the_built_in_models_are_calibrated(name):
    assert None not in [model.calibration for model in clv.Detector.load(name).models]


def test_real_photos_and_their_confidences():
    detector, path = clv.Detector.load("pedestrians", min_height=55), data("pennfudan/coco.json")
    result = clv.evaluate(detector, path, split="train")
    assert result.ap >= 0.85
    assert result.precision >= 0.9
    assert result.recall >= 0.75
    photos = read_annotations(path, split="train")
    confidences = np.concatenate([detector(one.pixels()).confidences for one in photos])
    assert confidences.mean() == pytest.approx(result.precision, abs=0.05)
