import numpy as np
import pytest
from scipy import ndimage

import clvision as clv
from tests.ops.checklist import Case, assert_same, checklist
from tests.ops.regions.masks import checkerboard, spiral
from tests.support import noise, photo


def components(mask, connectivity=8):
    labels, count = ndimage.label(mask, np.ones((3, 3)) if connectivity == 8 else None)
    boxes = [(x.start, y.start, x.stop, y.stop) for y, x in ndimage.find_objects(labels)]
    y, x = np.indices(mask.shape)
    areas, *sums = (np.bincount(labels.ravel(), w.ravel(), count + 1)[1:] for w in (y >= 0, x, y))
    centroids = np.column_stack(sums) / areas[:, None]
    return np.int32(labels), np.int32(boxes).reshape(-1, 4), np.int32(areas), np.float32(centroids)


def random(density):
    return lambda size: (noise(size) * (noise(size, seed=1) < 256 * density),)


TestChecklist = checklist(
    Case(clv.connected_components, components, random(0.4), rtol=2e-7),
    Case(clv.connected_components, components, random(0.6), {"connectivity": 4}, rtol=2e-7),
)


def check(mask, connectivity):
    got, want = (
        clv.connected_components(mask, connectivity=connectivity),
        components(mask, connectivity),
    )
    assert_same(got[:3], want[:3])
    np.testing.assert_allclose(got.centroids, want[3], rtol=2e-7)


@pytest.mark.usefixtures("both_bodies")
@pytest.mark.parametrize("connectivity", [4, 8])
def test_hard_masks(connectivity):
    size = 203, 261
    y, x = np.indices(size)
    masks = [checkerboard(size), spiral(size), (x + y) % 5 == 0, (x - y) % 32 == 0, x < 0, x >= 0]
    masks += [(x % 2 == 0) | (y == 202), spiral(size) == 0]
    for mask in masks + [random(density)(size)[0] for density in (0.1, 0.4, 0.6, 0.8, 0.97)]:
        check(mask, connectivity)
    assert len(clv.connected_components(spiral(size), connectivity=connectivity).areas) == 1


def test_sums_beyond_32_bits_and_other_dtypes():
    check(np.ones((2100, 2100), bool), 8)
    check(noise((30, 50), np.int32) >> 30 << 16, 4)


@pytest.mark.parametrize("connectivity", [4, 8])
def test_a_photo_against_opencv(connectivity):
    cv2 = pytest.importorskip("cv2")
    mask = clv.threshold(photo("camera"), 140)
    _, labels, stats, centroids = cv2.connectedComponentsWithStatsWithAlgorithm(
        mask, connectivity, cv2.CV_32S, cv2.CCL_WU
    )
    found = clv.connected_components(mask, connectivity=connectivity)
    stats[:, 2:4] += stats[:, :2]
    assert_same(found[:3], (labels, stats[1:, :4], stats[1:, 4]))
    np.testing.assert_allclose(found.centroids, centroids[1:], rtol=2e-7)


def test_a_plan_takes_the_fields_that_it_needs():
    mask = checkerboard((90, 90))  # more components than the first capacity
    spec, want = clv.Spec(mask.shape, mask.dtype), components(mask, 4)
    boxes = clv.plan(lambda m: clv.connected_components(m, connectivity=4).boxes, spec)
    assert_same(boxes(mask), want[1])
    assert "paint" not in [step.name for step in boxes.profile(mask)]
    last = clv.plan(lambda m: clv.connected_components(m, connectivity=4).labels > 4000, spec)
    assert_same(last(mask), want[0] > 4000)
    with pytest.raises(TypeError, match="do the rest with the plan's results"):
        clv.plan(lambda m: clv.connected_components(m).areas > 9, spec)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match=r"^connectivity must be 8 or 4"):
        clv.connected_components(noise((4, 4)), connectivity=2)
    with pytest.raises(ValueError, match=r"^mask must have 1 channels"):
        clv.connected_components(noise((4, 4, 3)))
