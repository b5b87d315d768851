import numpy as np
import pytest
from scipy import ndimage

import clvision as clv
from clvision.ops.keypoints.corners import Corners
from tests.ops.checklist import Case, assert_same, checklist, padded
from tests.ops.geometry.references import border_of
from tests.support import golden, noise, photo

SINE = [0, 1, 2, 3, 3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2, -1]


def shifted(values, dy, dx, radius):
    return values[radius + dy :, radius + dx :][
        : values.shape[0] - 2 * radius, : values.shape[1] - 2 * radius
    ]


def peaks(scores):
    wide, kept = np.pad(scores, 1), np.ones(scores.shape, bool)
    for dy, dx in [(-1, -1), (-1, 0), (-1, 1), (0, -1)]:
        kept &= (scores >= shifted(wide, dy, dx, 1)) & (scores > shifted(wide, -dy, -dx, 1))
    return kept


def strongest_first(scores, chosen):
    y, x = np.nonzero(chosen)
    order = np.argsort(-scores[y, x], kind="stable")
    return Corners(np.c_[x, y][order].astype(np.float32), scores[y, x][order].astype(np.float32))


def spaced(corners, distance):
    kept = []
    for at, point in enumerate(corners.points):
        if (((corners.points[kept] - point) ** 2).sum(axis=1) >= distance**2).all():
            kept.append(at)
    return Corners(corners.points[kept], corners.strengths[kept])


def fast(image, threshold=20, suppress=True):
    wide = np.pad(image, 3).astype(int)
    ring = np.array([shifted(wide, SINE[i], SINE[i - 12], 3) - image for i in range(16)])
    arcs = np.array([np.roll(ring, start, axis=0)[:9] for start in range(16)])
    strength = np.maximum(arcs.min(axis=1), -arcs.max(axis=1)).max(axis=0) - 1
    inner, margin = np.zeros(image.shape, bool), 3 + suppress
    inner[margin:-margin, margin:-margin] = True
    return strongest_first(
        strength, inner & (strength >= threshold) & (peaks(strength) | (not suppress))
    )


def harris_response(image, **border):
    wide = padded(image, 1, **border).astype(np.float64)
    dx, dy = (padded(ndimage.sobel(wide, axis)[1:-1, 1:-1], 1, **border) for axis in (1, 0))
    xx, xy, yy = (
        ndimage.correlate(product, np.ones((3, 3)))[1:-1, 1:-1] / (4 * 255 * 3) ** 2
        for product in (dx * dx, dx * dy, dy * dy)
    )
    return xx * yy - xy**2 - 0.04 * (xx + yy) ** 2


def harris(image, **border):
    response = harris_response(image, **border)
    return spaced(strongest_first(response, (response > 1e-5) & peaks(response)), 5)


TestChecklist = checklist(
    Case(clv.fast_corners, fast),
    Case(clv.fast_corners, fast, options={"threshold": 60, "suppress": False}),
    Case(clv.harris_corners, harris, rtol=1e-5),
)


def by_point(points, strengths):
    return dict(zip(map(tuple, points.tolist()), strengths.tolist(), strict=True))


@pytest.mark.parametrize("case", golden("fast"))
def test_golden_fast(case):
    want, suppress = case.outputs["keypoints"], case.params["nonmax"]
    got = clv.fast_corners(
        case.inputs["src"], threshold=case.params["threshold"], suppress=suppress
    )
    ours, theirs = by_point(*got), by_point(want[:, :2], want[:, 2])
    assert ours == theirs if suppress else ours.keys() == theirs.keys()


@pytest.mark.parametrize("case", golden("harris"))
def test_golden_harris(case):
    options = {name: value for name, value in case.params.items() if name != "constant"}
    got = clv.harris_corners(case.inputs["src"], **options | border_of(case))
    want = case.outputs["keypoints"]
    assert by_point(*got) == pytest.approx(by_point(want[:, :2], want[:, 2]), rel=1e-4)


@pytest.mark.oclgrind
@pytest.mark.parametrize("border", [{"border": "reflect"}, {"border": "constant", "fill": 77}])
def test_harris_borders(border, both_bodies):
    for size in [(1, 1), (2, 3), (11, 37)]:
        got, want = clv.harris_corners(noise(size), **border), harris(noise(size), **border)
        assert by_point(*got) == pytest.approx(by_point(*want), rel=1e-5)


def test_photo_agrees_with_opencv():
    cv2 = pytest.importorskip("cv2")
    image = photo("camera")
    theirs = {point.pt for point in cv2.FastFeatureDetector_create(20, False).detect(image)}
    assert by_point(*clv.fast_corners(image, suppress=False)).keys() == theirs
    points, strengths = clv.harris_corners(image, border="reflect")
    x, y = points.T.astype(int)
    assert len(points) > 100
    np.testing.assert_allclose(strengths, cv2.cornerHarris(image, 3, 3, 0.04)[y, x], rtol=1e-3)


@pytest.mark.parametrize("distance", [2.5, 9, 40.5, np.inf])
def test_spacing_is_greedy_even_among_equals(distance):
    board = np.kron(np.indices((20, 25)).sum(axis=0) % 2 * 255, np.ones((6, 6))).astype(np.uint8)
    for image in (board, noise((120, 150))):
        want = spaced(clv.harris_corners(image, min_distance=0), distance)
        assert_same(clv.harris_corners(image, min_distance=distance), want)


def test_no_corner_is_lost_when_there_are_many():
    image = noise((150, 200))
    want = fast(image, 0, suppress=False)
    assert len(want.points) > 5000
    assert_same(clv.fast_corners(image, threshold=0, suppress=False), want)


@pytest.mark.parametrize(
    ("op", "options"),
    [
        (clv.fast_corners, {"threshold": 256}),
        (clv.fast_corners, {"suppress": "no"}),
        (clv.harris_corners, {"threshold": -1}),
        (clv.harris_corners, {"min_distance": np.nan}),
        (clv.harris_corners, {"sensitivity": 1}),
        (clv.harris_corners, {"gradient_size": 4}),
        (clv.harris_corners, {"block_size": 2}),
        (clv.harris_corners, {"border": "wrap"}),
    ],
)
def test_bad_options_are_named(op, options):
    with pytest.raises((TypeError, ValueError), match=next(iter(options))):
        op(noise((9, 9)), **options)


def test_colour_is_pointed_to_convert_color():
    with pytest.raises(ValueError, match="convert_color"):
        clv.fast_corners(noise((9, 9, 3)))
