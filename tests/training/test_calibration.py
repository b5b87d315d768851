import numpy as np
import pytest

from clvision.training.calibration import best_threshold, fit_calibration
from clvision.training.metrics import Ranking


def test_the_curve_is_the_one_that_made_the_detections():
    rng = np.random.default_rng(0)
    scores = np.sort(rng.uniform(-1, 2, 20_000))[::-1]
    correct = rng.random(len(scores)) < 1 / (1 + np.exp(-(3 * scores - 1)))
    curve = fit_calibration(Ranking(scores, correct, int(correct.sum()), 100))
    assert curve == pytest.approx((3, -1), abs=0.1)


@pytest.mark.parametrize("count", [0, 3])
def test_a_few_right_detections_promise_no_certainty(count):
    scores = np.linspace(0.6, 0.5, count)
    slope, offset = fit_calibration(Ranking(scores, np.ones(count, bool), 3, 1))
    assert slope > 0
    assert 1 / (1 + np.exp(-(slope * scores + offset))) == pytest.approx([0.8] * count, abs=0.02)


def test_the_threshold_lies_midway_between_right_and_wrong():
    ranking = Ranking(np.array([0.6, 0.6, 0.2, 0.2]), np.array([True, True, False, False]), 2, 1)
    assert best_threshold(ranking, -1, 1) == pytest.approx(0.4, abs=0.03)
