import numpy as np
import pytest

import clvision as clv
from clvision.detection import hits, suppression
from clvision.detection.suppression import SEGMENT
from tests.detection.reference import assert_identical, greedy, overlaps, random_model
from tests.support import noise, photo

MODELS = [
    random_model(clv.OpenCVHOG(), (48, 48), seed, label=label, box=(seed, 4, 40, 44))
    for seed, label in enumerate(["a", "b", "a"])
]
RULES = [
    clv.Overlap(iou=0.3),
    clv.Overlap(iou=1, cover=0.65),
    clv.Overlap(iou=0.2, cover=0.8, enclosing=True),
    clv.Overlap(iou=0.9),
    clv.CenterDistance(20),
]


def assert_greedy(detector, image, threshold):
    every = detector.replace(suppression=None)(image, threshold)
    kept = greedy(detector.suppression, every)
    want = clv.Detections(every.boxes[kept], every.scores[kept], every.labels[kept])
    for _ in range(2):  # the second call expects as many hits as the first found
        assert_identical(detector(image, threshold), want)
    return len(every), len(kept)


@pytest.mark.usefixtures("both_bodies")
@pytest.mark.parametrize("rule", RULES, ids=repr)
def test_few_hits_and_many(rule):
    detector, image = clv.Detector(MODELS, suppression=rule, scale_step=1.5), photo("coins")
    scores = detector.replace(suppression=None)(image, -np.inf).scores
    assert len(scores) > 3 * SEGMENT
    for count in (100, len(scores), SEGMENT + 1, SEGMENT, 1):
        assert assert_greedy(detector, image, scores[count - 1])[0] == count


@pytest.mark.oclgrind
def test_equal_scores_fall_in_the_order_of_the_search():
    model = clv.Model(clv.OpenCVHOG(), 16, np.zeros(36))
    detector = clv.Detector(model, scale_step=None, suppression=clv.Overlap(iou=0.3, vote=1))
    assert detector(noise((24, 40))).boxes[:, :2].tolist() == [[0, 0], [16, 0], [8, 8], [24, 8]]


@pytest.mark.oclgrind
def test_more_than_a_segment(monkeypatch):
    monkeypatch.setattr(hits, "USUAL_HITS", 32)
    monkeypatch.setattr(suppression, "SEGMENT", 32)
    monkeypatch.setattr(suppression, "_GROUP", 16)
    kind = clv.OpenCVHOG(cell=2, block=2, stride=2, bins=2)
    models = [random_model(kind, (2, 2), seed) for seed in range(2)]
    detector = clv.Detector(models, scale_step=None, suppression=clv.CenterDistance(5))
    every = detector.replace(suppression=None)(noise((10, 16)), -np.inf)
    assert len(every) == 80
    found = detector(noise((10, 16)), -np.inf)
    np.testing.assert_array_equal(found.boxes, every.boxes[greedy(detector.suppression, every)])


def test_kept_boxes_move_to_the_vote_of_their_neighbours():
    detector = clv.Detector(MODELS, threshold=0.3, suppression=clv.Overlap(iou=0.3, vote=0.5))
    every, found = detector.replace(suppression=None)(photo("coins")), detector(photo("coins"))
    kept = greedy(detector.suppression, every)
    assert len(kept) > 10
    for best, got in zip(kept, found.boxes, strict=True):
        shared, union, _ = overlaps(every.boxes[best], every.boxes)
        weights = np.exp(3 * np.minimum(every.scores - every.scores[best], 0))
        weights *= (shared >= 0.5 * union) & (every.labels == every.labels[best])
        np.testing.assert_allclose(got, np.average(every.boxes, 0, weights), atol=1e-3)


@pytest.mark.parametrize("make", [lambda: clv.Overlap(iou=2), lambda: clv.CenterDistance(-1)])
def test_bad_rules(make):
    with pytest.raises(ValueError, match=r"(iou|pixels) must be a number from 0"):
        make()
