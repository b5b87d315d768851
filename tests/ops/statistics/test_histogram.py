from fractions import Fraction

import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, assert_same, checklist
from tests.support import golden, noise, photo


def counted(image, bins=256, range=(0, 256)):
    low, high = range
    inside = image[(image >= low) & (image < high)].astype(int)
    return np.bincount((inside - low) * bins // (high - low), minlength=bins).astype(np.uint32)


def equalized(image):
    up_to = np.cumsum(counted(image), dtype=float)
    lowest = up_to[image.min()]
    if lowest == image.size:
        return image
    return np.floor(255 * (up_to[image] - lowest) / (image.size - lowest) + 0.5).astype(np.uint8)


TestChecklist = checklist(
    Case(clv.histogram, counted),
    Case(clv.histogram, counted, options={"bins": 7, "range": (31, 200)}),
    Case(clv.equalize_histogram, equalized, lambda size: (noise(size) // 3 + 40,)),
)


@pytest.mark.parametrize("case", golden("histogram"))
def test_golden_histogram(case):
    low = case.params["offset"]
    limits = low, low + case.params["range"]
    got = clv.histogram(case.inputs["src"], bins=case.params["bins"], range=limits)
    assert_same(got, case.outputs["hist"])


@pytest.mark.parametrize("case", golden("equalize_histogram"))
def test_golden_equalize(case):
    assert_same(clv.equalize_histogram(case.inputs["src"]), case.outputs["dst"])


@pytest.mark.parametrize("shape", [(0, 3), (), (1100, 1001, 3)])
def test_any_shape_of_one_value(shape, both_bodies):
    image = np.full(shape, 255, np.uint8)
    assert_same(clv.histogram(image), counted(image))


def test_equalizing_agrees_with_opencv():
    cv2 = pytest.importorskip("cv2")
    assert_same(clv.equalize_histogram(photo("camera")), cv2.equalizeHist(photo("camera")))


@pytest.mark.parametrize(
    "options", [{"bins": 0}, {"bins": 257}, {"range": 9}, {"range": (5, 5)}, {"range": (0, 257)}]
)
def test_bad_options_are_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        clv.histogram(noise(4), **options)


def best_level(image):
    def spread(level):
        low, high = counts[: level + 1], counts[level + 1 :]
        gap = low @ values[: level + 1] * high.sum() - high @ values[level + 1 :] * low.sum()
        return Fraction(gap**2, low.sum() * high.sum() or 1)

    counts, values = counted(image).astype(object), np.arange(256).astype(object)
    return np.array(max(range(256), key=spread), np.uint8)


@pytest.mark.oclgrind
def test_otsus_level_is_the_exact_best():
    for seed, size in enumerate([1, 2, 7, 100, 1000, 1000, 3000]):
        image = noise((size,), seed=seed) >> seed % 3
        assert clv.otsu_level(image) == best_level(image)


@pytest.mark.parametrize("name", ["camera", "coins", "page", "text", "moon"])
def test_otsus_level_is_opencvs(name):
    cv2 = pytest.importorskip("cv2")
    assert clv.otsu_level(photo(name)) == cv2.threshold(photo(name), 0, 255, cv2.THRESH_OTSU)[0]


TestOtsu = checklist(Case(clv.otsu_level, best_level))
