"""The grouping against OpenCV's, and the mean shift against its formula."""

import cv2
import numpy as np
import pytest

from clvision.compat.opencv.grouping import grouped, mean_shifted


def hits(seed, count, objects, extent):
    """Boxes, scores and scales, scattered around some objects."""
    rng = np.random.default_rng(seed)
    owner = rng.integers(objects, size=count)
    scales = 1.05 ** (rng.integers(0, 25, objects)[owner] + rng.integers(0, 8, count))
    corners = rng.uniform(-50, extent, (objects, 2))[owner] + rng.normal(0, 20, (count, 2))
    corners = np.rint(corners / scales[:, None] / 4) * 4
    boxes = np.rint(np.c_[corners, np.tile((64, 128), (count, 1))] * scales[:, None])
    return boxes.astype(np.int64), rng.uniform(0.1, 2, count), scales


@pytest.mark.parametrize(
    ("count", "objects", "extent"),
    [(1, 1, 9), (30, 2, 300), (400, 60, 900), (3000, 900, 9000), (6000, 9, 999)],
)
def test_grouping_equals_opencv(count, objects, extent):
    for seed in range(6 if count < 1000 else 1):
        boxes, scores, _ = hits(seed, count, objects, extent)
        threshold = 1 + seed % 3
        expected = np.reshape(cv2.groupRectangles(boxes.tolist(), threshold, 0.2)[0], (-1, 4))
        got, _ = grouped(boxes, scores, threshold)
        assert got.shape == expected.shape
        # groupRectangles averages in float32, and the detector in float64.
        assert abs(got - expected).max(initial=0) <= 1


def test_a_cluster_has_its_best_score():
    boxes = np.array([[500, 0, 64, 128], [0, 0, 64, 128], [19, 0, 64, 128], [39, 0, 64, 128]])
    got, weights = grouped(boxes, np.array([9.0, -2, -1, 5]), 1)
    assert (got.tolist(), weights.tolist()) == ([[10, 0, 64, 128]], [-1])


def plain_mean_shift(boxes, scores, scales):
    def bandwidth(p):
        return np.exp(p[..., 2:] * (1, 1, 0)) * (8, 16, np.log(1.3))

    def distance(a, b):
        return (((a - b) / bandwidth(b)) ** 2).sum(-1)

    points = np.c_[np.rint(boxes[:, :2] + boxes[:, 2:] / 2), np.log(scales)]
    widths = bandwidth(points)

    def pull(q):
        return scores * np.exp(-0.5 * (((points - q) / widths) ** 2).sum(1)) / widths.sum(1) ** 0.5

    modes = []
    for end in points:
        for step in range(101):
            pulls = pull(end)
            old, end = end, pulls @ (points / widths) / (pulls @ (1 / widths))
            if step and distance(end, old) <= 1e-5:
                break
        if not any(distance(end, mode) < 1 for mode in modes):
            modes.append(end)
    sides = np.trunc(np.exp(np.array(modes)[:, 2:]) * (64, 128))
    found = np.c_[np.trunc(np.array(modes)[:, :2] - sides // 2), sides]
    return found, np.array([pull(mode).sum() for mode in modes])


def test_mean_shift_equals_its_formula():
    boxes, scores, scales = hits(0, 500, 12, 1500)
    got, weights = mean_shifted(boxes, scores, scales, (64, 128), 2.5)
    expected, densities = plain_mean_shift(boxes, scores, scales)
    assert 5 < len(got) < len(expected)
    assert abs(got - expected[densities > 2.5]).max() <= 1
    np.testing.assert_allclose(weights, densities[densities > 2.5], rtol=1e-5)


@pytest.mark.filterwarnings("error")
def test_mean_shift_survives_scores_that_cancel():
    boxes, scores, scales = hits(1, 400, 5, 400)
    assert not len(mean_shifted(boxes, scores * 0, scales, (64, 128), -1)[0])
    got, weights = mean_shifted(boxes, scores - 1, scales, (64, 128), 0)
    assert len(got) == len(weights) > 0
    assert np.isfinite(weights).all()
