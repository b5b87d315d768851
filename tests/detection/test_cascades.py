"""A cascade as a detector's model, and its files."""

import json
import os
import pickle
import re

import numpy as np
import pytest

import clvision as clv
from clvision.compat.opencv import CascadeClassifier, data
from clvision.detection import scanning
from tests.cli.invoke import clvision
from tests.detection.cascade_files import random_cascade
from tests.detection.reference import assert_identical
from tests.media import save_picture
from tests.support import photo

FACES = data.haarcascades + "haarcascade_frontalface_default.xml"
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 150))
IMAGE = photo("astronaut")[:301, 60:437]


@pytest.mark.parametrize("threshold", [2, 4])
def test_a_detector_finds_what_opencv_finds_and_scores_by_neighbours(threshold):
    cv2 = pytest.importorskip("cv2")
    found = clv.Detector.load(FACES)(photo("astronaut"), threshold)
    bgr = np.ascontiguousarray(photo("astronaut")[..., ::-1])
    boxes, counts = cv2.CascadeClassifier(FACES).detectMultiScale2(bgr, 1.1, threshold - 1)
    want = np.c_[boxes[:, :2], boxes[:, :2] + boxes[:, 2:], counts]
    assert sorted(np.c_[found.boxes, found.scores].tolist()) == sorted(want.tolist())
    assert list(found.scores) == sorted(found.scores, reverse=True)
    assert set(found.labels) == {"frontalface_default"}


@pytest.mark.usefixtures("both_bodies")
def test_batches_plans_and_parts_equal_single_calls(monkeypatch):
    detector = clv.Detector.load(FACES, threshold=1)
    images = [IMAGE, IMAGE[:200, 50:260], IMAGE[:9, :9], IMAGE[20:180, 80:260]]
    want = list(map(detector, images))
    assert all(map(len, want[:2]))
    for found in (detector.batch(images), detector.stream(images)):
        for got, expected in zip(found, want, strict=True):
            assert_identical(got, expected)
    assert_identical(clv.plan(detector, clv.Spec(IMAGE.shape, np.uint8))(IMAGE), want[0])
    monkeypatch.setattr(scanning, "budget", lambda target: 300_000)
    assert_identical(detector(IMAGE), want[0])


def test_heights_choose_the_levels():
    faces = clv.Detector.load(FACES, threshold=3)
    found = faces.replace(min_height=80)(IMAGE)
    assert (found.boxes[:, 3] - found.boxes[:, 1]).min() >= 80
    assert not len(faces.replace(max_height=60)(IMAGE[:200, 80:260]))
    small = clv.resize(IMAGE, (60, 75), interpolation="area")
    np.testing.assert_allclose(
        faces.replace(min_height=12)(small).boxes[0] * 5, found.boxes[0], atol=12
    )


def test_it_is_saved_and_pickled(tmp_path):
    detector = clv.Detector.load(random_cascade(tmp_path / "a.xml", "LBP", 3, (9, 9)), threshold=2)
    detector.save(tmp_path / "a.safetensors")
    assert clv.Detector.load(tmp_path / "a.safetensors") == detector
    assert pickle.loads(pickle.dumps(detector)) == detector


def test_the_command_takes_a_cascade(tmp_path):
    done = clvision("detect", save_picture(tmp_path / "a.png", IMAGE), "--model", FACES)
    scores = [each["score"] for each in json.loads(done.out)["detections"]]
    assert scores == clv.Detector.load(FACES)(IMAGE).scores.tolist() != []


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"pyramid": "linear"}, 'pyramid must be "cascade" for cascades'),
        ({"suppression": clv.Overlap()}, "suppression must be None"),
        ({"padding": 8}, 'padding has no meaning with pyramid="cascade"'),
        ({"models": clv.Model(clv.OpenCVHOG(), 16, np.zeros(36))}, "and for no other models"),
    ],
)
def test_settings_that_it_cannot_follow(settings, message):
    with pytest.raises(ValueError, match=message):
        clv.Detector.load(FACES, **settings)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: b"\xef\xbb\xbf" + text,
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: b"<!-- by -- someone \xe9 -->\n" + text,
    ],
)
def test_a_file_as_people_save_it(saved, tmp_path):
    path = random_cascade(tmp_path / "a.xml", "old", 2, (9, 9))
    want = clv.Detector.load(path)
    path.write_bytes(saved(path.read_bytes()))
    assert clv.Detector.load(path) == want


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</opencv_storage>", "", "cut short or damaged"),
        (r"<rects><_>\d+", "<rects><_>9", "must lie within the window of 9 x 9"),
        (r"<rects><_>\d+", "<rects><_>-1", "must lie within the window"),
        (r"<rects><_>\d+", "<rects><_>0.5", "rectangles must be integers"),
        ("<width>9", "<width>900", "window must be an integer from 3 to 192"),
        (r"<internalNodes> \S+", "<internalNodes> 7", "must lead to a later node"),
        (r"(<internalNodes> \S+ \S+) \S+", r"\1 999", "names feature 999, and there are"),
        (r"<leafValues>\S+", "<leafValues>nan", "leaves must be finite"),
        ("HAAR", "HOG", "must be HAAR or LBP, got 'HOG'"),
        ("(?s)<stages>.*</stages>", "<stages></stages>", "it has no trees"),
    ],
)
def test_a_damaged_file_is_refused(old, new, message, tmp_path):
    path = random_cascade(tmp_path / "a.xml", "HAAR", 2, (9, 9))
    path.write_text(re.sub(old, new, path.read_text(), count=1))
    for load in (clv.Detector.load, CascadeClassifier):
        with pytest.raises(ValueError, match=rf"a\.xml is not a usable model file: .*{message}"):
            load(path)


def mutated(text, rng):
    """A file with a number changed, a piece cut out, or its end missing."""
    number = rng.choice(list(re.finditer(r"-?[\d.]+(?:e-?\d+)?", text)))
    start, end = sorted(rng.integers(len(text), size=2))
    odd = rng.choice(
        ["-1", "0", "1", "2", "8", "10", "1e30", "1e400", "nan", "x", "", "2147483648"]
    )
    changed = text[: number.start()] + odd + text[number.end() :]
    return rng.choice([changed, changed, changed, text[:start] + text[end:], text[:end]])


@pytest.mark.parametrize("family", ["HAAR", "LBP", "old"])
def test_fuzzing_gives_an_error_or_a_cascade_that_stays_in_its_window(family, tmp_path):
    path, rng, refused = tmp_path / "a.xml", np.random.default_rng(1), 0
    text = random_cascade(path, family, 3, (9, 12)).read_text()
    for _ in range(ROUNDS):
        path.write_text(mutated(text, rng))
        try:
            (model,) = clv.Detector.load(path).models
        except ValueError as error:
            refused += "a.xml is not a usable" in str(error)
            assert "a.xml" in str(error)  # noqa: PT017
            continue
        x, y = model.corners()
        assert 0 <= min(x.min(), y.min()) <= x.max() <= model.window[1]
        assert y.max() <= model.window[0]
    assert 0.3 * ROUNDS < refused < ROUNDS
