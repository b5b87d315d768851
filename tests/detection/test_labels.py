"""For each label and model: thresholds, rivals, and where the search begins."""

import pickle
from dataclasses import replace

import numpy as np
import pytest

import clvision as clv
from clvision import boxes
from clvision.detection.formats.native import fingerprint
from tests.support import photo


def models():
    weights = np.random.default_rng(0).normal(0, 0.1, (2, 4, 4, 31))
    inner = 8, 8, 40, 40
    return [
        clv.Model(clv.FHOG(), 48, w, 0, name, inner) for w, name in zip(weights, "ab", strict=True)
    ]


def image():
    return photo("camera")[100:260, 150:350]


@pytest.mark.usefixtures("both_bodies")
def test_a_label_may_have_its_own_threshold(tmp_path):
    plain = clv.Detector(models(), scale_step=1.3, suppression=None)
    every = plain(image(), -np.inf)
    low, high = np.quantile(every.scores, [0.3, 0.7]).tolist()
    detector = plain.replace(threshold=low, thresholds={"b": high})
    expected = every.scores[every.scores >= np.where(every.labels == "b", high, low)]
    for found in detector(image()), *detector.batch([image()]), *detector.stream([image()]):
        np.testing.assert_array_equal(found.scores, expected)
    assert set(detector(image(), np.inf).labels) == {"b"}
    detector.save(tmp_path / "two.safetensors")
    assert clv.Detector.load(tmp_path / "two.safetensors") == detector
    assert hash(pickle.loads(pickle.dumps(detector))) == hash(detector)
    assert fingerprint(detector) != fingerprint(detector.replace(thresholds=None))
    with pytest.raises(ValueError, match="a key of thresholds must be 'a' or 'b', got 'c'"):
        plain.replace(thresholds={"c": 0})


@pytest.mark.usefixtures("both_bodies")
def test_rivals_rule_each_other_out():
    detector = clv.Detector(models(), threshold=-np.inf, scale_step=1.1, suppression=None)
    every = detector(image())
    assert len(every) > 2048  # more than one segment
    limits = np.where(every.labels[:, None] == every.labels, 0.3001, 0.6001)
    clash, kept = boxes.iou(every.boxes, every.boxes) > limits, []
    for index in range(len(every)):
        kept += [] if clash[index, kept].any() else [index]
    found = detector.replace(suppression=clv.Overlap(iou=0.3001, rivals=0.6001))(image())
    np.testing.assert_array_equal(found.boxes, every.boxes[kept])
    assert len(found) < len(detector.replace(suppression=clv.Overlap(iou=0.3001))(image()))


def test_each_model_begins_at_its_own_height_unless_the_detector_says():
    def lowest(detector):
        found = detector(image())
        heights = boxes.sides(found.boxes)[:, 1]
        return [heights[found.labels == label].min() for label in "ab"]

    own = [replace(model, min_height=at) for model, at in zip(models(), (16, 64), strict=True)]
    detector = clv.Detector(own, threshold=-np.inf, scale_step=2, suppression=None)
    assert lowest(detector) == pytest.approx([16, 64])
    assert lowest(detector.replace(min_height=40)) == pytest.approx([40, 40])


def test_the_padded_pyramid_is_the_usual_one_on_repeated_edges():
    settings = {"threshold": -np.inf, "scale_step": None, "suppression": None}
    found = clv.Detector(models(), pyramid="padded", **settings)(image())
    expected = clv.Detector(models(), **settings)(np.pad(image(), 16, "edge"))
    np.testing.assert_allclose(np.sort(found.scores), np.sort(expected.scores), atol=1e-5)
    tight = clv.Detector(models(), pyramid="padded", threshold=-np.inf, suppression=None)
    assert [0, 0, 64, 64] in tight(image()[:64, :64]).boxes.tolist()
