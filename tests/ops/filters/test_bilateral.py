import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, checklist
from tests.ops.filters.cases import images
from tests.ops.filters.references import windows
from tests.support import noise, photo


def bilateral(image, size=9, sigma_color=30, sigma_space=3, **border):
    pixels = np.atleast_3d(image).astype(float)
    around = windows(pixels, size, **border)
    squared = np.square(np.indices((size, size)) - size // 2).sum(axis=0)
    apart = abs(around - pixels[..., None, None]).sum(axis=2, keepdims=True)
    weights = np.exp(-squared / (2 * sigma_space**2) - apart**2 / (2 * sigma_color**2))
    weights *= squared <= (size // 2) ** 2
    means = ((around * weights).sum(axis=(3, 4)) / weights.sum(axis=(3, 4))).reshape(image.shape)
    return (means if image.dtype.kind == "f" else np.rint(means)).astype(image.dtype)


TestChecklist = checklist(
    Case(
        clv.bilateral, bilateral, images(np.uint8, 3), {"size": 5, "sigma_color": 90}, 1, margin=2
    ),
    Case(clv.bilateral, bilateral, images(np.float32), {"size": 7}, atol=0.01, margin=3),
)


@pytest.mark.usefixtures("both_bodies")
def test_the_smallest_and_the_largest_window_on_a_stack():
    stack = noise((2, 21, 40, 3), np.int16) >> 4
    options = {"sigma_color": 3000, "sigma_space": 9}
    np.testing.assert_array_equal(clv.bilateral(stack, size=1, **options), stack)
    want = [bilateral(image, size=31, **options) for image in stack]
    np.testing.assert_allclose(clv.bilateral(stack, size=31, **options), want, atol=1)


@pytest.mark.parametrize("name", ["camera", "astronaut"])
def test_photos_against_opencv(name):
    cv2 = pytest.importorskip("cv2")
    ours = clv.bilateral(photo(name), sigma_color=75, sigma_space=75, border="reflect")
    assert cv2.absdiff(ours, cv2.bilateralFilter(photo(name), 9, 75, 75)).max() <= 1


def test_extreme_sigmas():
    image = noise((9, 20), np.float32)
    for tiny in ({"sigma_color": 1e-300}, {"sigma_space": 1e-300}):
        np.testing.assert_allclose(clv.bilateral(image, **tiny), image, atol=1e-6)


@pytest.mark.parametrize(
    "bad",
    [{"size": 4}, {"size": 33}, {"size": (3, 3)}, {"sigma_color": 0}, {"sigma_space": np.nan}],
)
def test_bad_options_are_named(bad):
    with pytest.raises((TypeError, ValueError), match=f"^{next(iter(bad))} must"):
        clv.bilateral(noise((8, 8)), **bad)
