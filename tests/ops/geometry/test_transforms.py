import numpy as np
import pytest

import clvision as clv
from tests.support import photo

MATRICES = {
    "similarity": [[0.9, -0.3, 40], [0.3, 0.9, -25], [0, 0, 1]],
    "affine": [[1.2, 0.3, -40], [-0.1, 0.7, 25], [0, 0, 1]],
    "perspective": [[1.2, 0.3, -40], [-0.1, 0.7, 25], [2e-4, -1e-4, 1]],
}


def mapped(matrix, points):
    u, v, w = np.asarray(matrix) @ np.vstack([points.T, np.ones(len(points))])
    return np.column_stack([u / w, v / w])


@pytest.mark.parametrize(("kind", "count"), [("similarity", 2), ("affine", 3), ("perspective", 4)])
def test_the_fewest_pairs_give_the_exact_matrix(kind, count):
    points = np.array([[10.0, 20], [900, 50], [850, 700], [30, 640]])[:count]
    targets = mapped(MATRICES[kind], points)
    got = clv.estimate_transform(points, targets, kind=kind)
    np.testing.assert_allclose(got, MATRICES[kind], atol=1e-7)
    with pytest.raises(ValueError, match=f"^points must be at least {count}"):
        clv.estimate_transform(points[1:], targets[1:], kind=kind)


@pytest.mark.parametrize("kind", MATRICES)
@pytest.mark.parametrize("count", [60, 5000])
def test_noise_and_a_majority_of_outliers(kind, count):
    rng = np.random.default_rng(count)
    points = rng.uniform(0, 1000, (count, 2))
    true = mapped(MATRICES[kind], points)
    targets = true + rng.normal(0, 0.5, true.shape)
    wrong = count * 6 // 10
    targets[:wrong] = rng.uniform(0, 1000, (wrong, 2))
    targets[0] = 1e12
    got = clv.estimate_transform(points, targets, kind=kind)
    assert np.hypot(*(mapped(got, points) - true).T).mean() < 4 / np.sqrt(count)
    again = clv.estimate_transform(clv.to_device(points), targets[:, None], kind=kind)
    np.testing.assert_array_equal(again, got)


@pytest.mark.parametrize("kind", MATRICES)
def test_the_result_goes_into_the_warps(kind):
    points = np.random.default_rng(0).uniform(0, 500, (9, 2))
    matrix = clv.estimate_transform(points, mapped(MATRICES[kind], points), kind=kind)
    warp = clv.warp_perspective if kind == "perspective" else clv.warp_affine
    want = warp(photo("camera"), MATRICES[kind])
    np.testing.assert_allclose(warp(photo("camera"), matrix), want, atol=1)


LINE = [[n, 2 * n] for n in range(9)]
SQUARE = [[0, 0], [9, 0], [9, 9], [0, 9]]


@pytest.mark.parametrize(
    ("points", "targets", "options", "message"),
    [
        (LINE, LINE, {}, "one line"),
        (LINE, LINE, {"kind": "affine"}, "one line"),
        (SQUARE, [[1, 1]] * 4, {"kind": "similarity"}, "coincide"),
        (SQUARE, SQUARE[:3], {}, "^targets must have the shape of points"),
        (SQUARE, [[0, np.nan]] * 4, {}, "^targets must be finite"),
        ("points.txt", SQUARE, {}, "^points must be an"),
        ([1, 2, 3, 4], SQUARE, {}, "^points must have shape"),
        (SQUARE, SQUARE, {"kind": "rigid"}, "^kind must"),
        (SQUARE, SQUARE, {"tolerance": 0}, "^tolerance must"),
    ],
)
def test_bad_input_is_named(points, targets, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        clv.estimate_transform(points, targets, **options)
