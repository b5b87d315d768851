import numpy as np
import pytest
from scipy import ndimage

import clvision as clv
from clvision.ops.keypoints.flow import Flow
from tests.ops.checklist import Case, assert_same, checklist
from tests.ops.geometry.references import border_of
from tests.support import golden, photo

MOTION = np.float32([0.6, -0.3])


def waves(size, shift=(0, 0)):
    y, x = np.indices(size) - np.reshape(shift[::-1], (2, 1, 1))
    return np.rint(128 + 60 * np.sin(x / 1.5) + 60 * np.sin(y / 1.5)).astype(np.uint8)


def moving_waves(size):
    points = np.float32([[0.3, 0.5], [0.5, 0.5], [0.8, 0.5]]) * np.float32(size[::-1])
    return waves(size), waves(size, MOTION), points


def fits(points, image, window):
    limits = np.array(image.shape[::-1]) - window // 2 - 1
    return ((points >= window // 2) & (points < limits)).all(axis=1)


def true_flow(image, next_image, points, window, levels):
    inside = fits(points, image, window)
    return Flow(np.where(inside[:, None], points + MOTION, points), inside)


TestChecklist = checklist(
    Case(clv.optical_flow, true_flow, moving_waves, {"window": 7, "levels": 1}, atol=0.08)
)


@pytest.mark.parametrize("case", golden("optical_flow"))
def test_golden(case):
    params, inputs, want = case.params, case.inputs, case.outputs["points"]
    points, tracked = clv.optical_flow(
        inputs["old"],
        inputs["new"],
        inputs["points"],
        estimates=inputs["estimates"] if params["use_initial_estimate"] else None,
        window=params["window"],
        levels=params["levels"],
        iterations=1000 if params["termination"] == "epsilon" else params["iterations"],
        min_step=0 if params["termination"] == "iterations" else params["epsilon"] ** 0.5,
        **border_of(case),
    )
    assert np.mean(tracked != want[:, 2]) <= case.tolerance["missing_fraction"]
    differs = (np.rint(points) != want[:, :2]).any(axis=1)[tracked & (want[:, 2] == 1)]
    assert differs.mean() <= case.tolerance["mismatch_fraction"]


@pytest.mark.parametrize("motion", [(0.25, -0.5), (17.3, 11.6)])
def test_corners_are_followed_to_a_fraction_of_a_pixel(motion, both_bodies):
    image = photo("camera")[:500, :490]
    moved = ndimage.shift(image.astype(float), motion[::-1], mode="nearest")
    frames = [clv.to_device(a) for a in (image, np.rint(moved).clip(0, 255).astype(np.uint8))]
    corners = clv.harris_corners(frames[0], threshold=1e-4)
    points, tracked = map(np.asarray, clv.optical_flow(*frames, corners.points))
    starts = np.asarray(corners.points)
    errors = np.hypot(*(points - starts - motion)[tracked].T)
    assert np.mean(tracked == fits(starts, image, 21) & fits(starts + motion, image, 21)) > 0.97
    assert np.quantile(errors, 0.95) < 0.1


@pytest.mark.parametrize("window", [15, 45])
def test_agrees_with_opencv(window):
    cv2 = pytest.importorskip("cv2")
    image = photo("camera")
    turned = cv2.warpAffine(image, cv2.getRotationMatrix2D((250, 250), 2, 1.02), (512, 512))
    starts = cv2.goodFeaturesToTrack(image, 200, 0.01, 8)
    want, _, _ = cv2.calcOpticalFlowPyrLK(image, turned, starts, None, winSize=(window, window))
    points, tracked = clv.optical_flow(image, turned, starts[:, 0], window=window)
    inside = fits(starts[:, 0], image, window) & fits(want[:, 0], image, window)
    assert np.mean(tracked == inside) > 0.97
    assert np.quantile(abs(points - want[:, 0])[tracked], 0.95) < 0.02


@pytest.mark.oclgrind
def test_hopeless_points_are_lost():
    image = waves((30, 40))
    image[:, 28:] = 7
    points = [[np.nan, 9], [9, np.inf], [-1e30, 9], [1, 9], [9, 27], [34, 15], [3, 3], [12, 25]]
    flow = clv.optical_flow(image, image, points, window=7)
    assert flow.tracked.tolist() == [False] * 6 + [True] * 2
    np.testing.assert_allclose(flow.points[3:], points[3:], atol=1e-4)
    wild = clv.optical_flow(image, image, [[12, 12]] * 3, estimates=points[:3], window=7)
    assert not wild.tracked.any()


def test_points_of_any_usual_type_and_none_at_all():
    image, moved, _ = moving_waves((60, 70))
    points = np.array([[30, 31], [0, -5]])
    want = clv.optical_flow(image, moved, points.astype(np.float32))
    for dtype in (np.float64, np.int32, np.int64):
        assert_same(clv.optical_flow(image, moved, points.astype(dtype)), want)
    assert [a.shape for a in clv.optical_flow(image, moved, points[:0])] == [(0, 2), (0,)]


@pytest.mark.parametrize(
    "options",
    [
        {"next_image": waves((9, 9))},
        {"points": [1, 2]},
        {"estimates": [[1, 2]]},
        {"window": 8},
        {"window": 47},
        {"levels": 0},
        {"iterations": 1001},
        {"min_step": -1},
    ],
)
def test_bad_arguments_are_named(options):
    good = dict(zip(("image", "next_image", "points"), moving_waves((30, 30)), strict=True))
    with pytest.raises((TypeError, ValueError), match=next(iter(options))):
        clv.optical_flow(**good | options)


@pytest.mark.usefixtures("both_bodies")
@pytest.mark.parametrize("threshold", [2, 40, 255])
def test_corners_feed_the_flow_within_one_plan(threshold):
    def follow(image, next_image):
        corners = clv.fast_corners(image, threshold=threshold)
        there = clv.optical_flow(image, next_image, corners.points, window=9, levels=2)
        back = clv.optical_flow(next_image, image, there.points, estimates=corners.points, window=9)
        return corners.points, *there, back.points

    images = photo("camera")[:200, 100:400], photo("camera")[2:202, 101:401]
    plan = clv.plan(follow, *(clv.Spec(image.shape, np.uint8) for image in images))
    for got, want in zip(plan(*images), follow(*images), strict=True):
        np.testing.assert_array_equal(got, want, strict=True)
