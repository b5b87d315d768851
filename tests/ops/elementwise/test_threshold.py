import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, assert_same, checklist
from tests.support import golden, noise


def reference(image, level, upper=None, true_value=255, false_value=0):
    with np.errstate(over="ignore"):
        passes = image > level if upper is None else (image >= level) & (image <= upper)
    return np.where(passes, true_value, false_value).astype(np.uint8)


TestChecklist = checklist(
    Case(clv.threshold, reference, options={"level": 99}),
    Case(
        clv.threshold,
        reference,
        lambda size: (noise(size, np.float32),),
        {"level": 50.5, "upper": 200, "true_value": 1, "false_value": 7},
    ),
)


@pytest.mark.parametrize("case", golden("threshold"))
def test_golden(case):
    options = {k: v for k, v in case.params.items() if k not in ("type", "threshold")}
    got = clv.threshold(case.inputs["src"], case.params["threshold"], **options)
    assert_same(got, case.outputs["dst"])


@pytest.mark.parametrize(
    "image",
    [
        np.arange(256, dtype=np.uint8),
        np.arange(-32768, 32768).astype(np.int16),
        np.array(
            [np.nan, -np.inf, -1, -0.0, 1e-45, 0.1, 0.10000001, 255, 3e38, np.inf], np.float32
        ),
    ],
    ids=lambda image: image.dtype.name,
)
def test_any_limits_compare_as_in_numpy(image):
    limits = [-np.inf, -40_000, -1, -0.5, 0, 0.1, 0.9, 254.5, 255, 32767, 1e60, np.inf]
    for at, level in enumerate(limits):
        for upper in (None, *limits[at:]):
            assert_same(clv.threshold(image, level, upper=upper), reference(image, level, upper))


@pytest.mark.parametrize("options", [{"level": np.nan}, {"upper": 4}, {"true_value": 256}])
def test_bad_options_are_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        clv.threshold(noise(3), **{"level": 5} | options)


def test_a_level_may_be_an_array_and_so_come_from_the_same_plan():
    image, levels = noise((9, 40)), noise(40, seed=1)
    assert_same(clv.threshold(image, levels, upper=200), reference(image, levels, 200))
    want = reference(image, clv.otsu_level(image))
    spec = clv.Spec(image.shape, image.dtype)
    assert_same(clv.plan(lambda x: clv.threshold(x, clv.otsu_level(x)), spec)(image), want)
    resident = clv.to_device(image)
    assert_same(clv.threshold(resident, clv.otsu_level(resident)), want)


def within(image, lower, upper):
    passes = np.atleast_3d((image >= np.array(lower)) & (image <= np.array(upper)))
    return passes.all(axis=2).astype(np.uint8) * 255


def colour(size):
    return (noise((*size, 3)),)


TestInRange = checklist(
    Case(clv.in_range, within, colour, {"lower": (20, 0, 99.5), "upper": (200, 300, 250)}),
    Case(clv.in_range, within, options={"lower": 20, "upper": 90}),
)


def test_in_range_equals_opencv_and_takes_stacks():
    cv2 = pytest.importorskip("cv2")
    stack, limits = noise((2, 9, 40, 3)), [(20, 0, 99), (200, 255, 250)]
    want = [cv2.inRange(image, *limits)[..., None] for image in stack]
    np.testing.assert_array_equal(clv.in_range(stack, *limits), want)
    for bad in [(1, 2), "red", (0, np.nan, 0)]:
        with pytest.raises((TypeError, ValueError), match=r"^lower must"):
            clv.in_range(stack, bad, 255)
    with pytest.raises(ValueError, match=r"^upper must"):
        clv.in_range(stack, (170, 0, 0), (10, 255, 255))
