import numpy as np
import pytest

from clvision.io.annotations import Photo
from clvision.training.metrics import EXCUSED, FALSE_ALARM, Ranking, match


def labelled(boxes, ignored, crowd):
    marks = np.array(["a"] * len(boxes), str), np.array(ignored, bool), np.array(crowd, bool)
    return Photo("", None, (999, 999), np.array(boxes, float).reshape(-1, 4), *marks)


def test_claims():
    photo = labelled([[0, 0, 10, 10], [20, 0, 30, 10], [0, 50, 90, 90]], [0, 1, 1], [0, 0, 1])
    found = {
        (0, 0, 10, 21): FALSE_ALARM,
        (0, 0, 10, 20): 0,
        (0, 0, 10, 10): FALSE_ALARM,  # its object is taken
        (20, 0, 30, 11): EXCUSED,
        (20, 0, 22, 2): FALSE_ALARM,  # lying within excuses only in a crowd
        (5, 55, 10, 60): EXCUSED,
        (5, 5, 5, 5): FALSE_ALARM,
    }
    assert match(np.array(list(found)), photo, "a").tolist() == list(found.values())
    assert (match(np.array(list(found)), photo, "b") == FALSE_ALARM).all()
    assert match(np.array(list(found)[:1]), labelled([], [], []), "a").tolist() == [FALSE_ALARM]


def test_figures_worked_out_on_paper():
    ranking = Ranking(-np.arange(4.0), np.array([True, False, True, True]), objects=4, photos=5)
    assert ranking.average_precision() == pytest.approx((26 * 1 + 50 * 0.75) / 101)
    # The false alarm is 0.2 a photo, which six of the nine rates lie below.
    assert ranking.miss_rate() == pytest.approx((0.75**6 * 0.25**3) ** (1 / 9))
    nothing = Ranking(np.zeros(0), np.zeros(0, bool), objects=4, photos=5)
    assert (nothing.average_precision(), nothing.miss_rate()) == (0, 1)
