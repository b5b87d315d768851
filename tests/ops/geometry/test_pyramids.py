import itertools

import numpy as np
import pytest
from scipy import ndimage

import clvision as clv
from tests.ops.checklist import Case, checklist, padded
from tests.ops.geometry.references import border_of, difference, images, rounded, valid
from tests.support import golden, noise, photo

BINOMIAL = np.array([1, 4, 6, 4, 1]) / 16
SIZES = [(3, 1), (1, 3), (2, 4), (22, 67), (37, 50)]


def blurred(values):
    return ndimage.correlate1d(ndimage.correlate1d(values, BINOMIAL, 0), BINOMIAL, 1)


def gaussian(image, levels, **border):
    pyramid = [image]
    for _ in range(levels - 1):
        full = blurred(padded(pyramid[-1], 2, **border).astype(np.float64))[2:-2, 2:-2]
        pyramid.append(rounded(full[::-2, ::-2][::-1, ::-1], image.dtype))
    return tuple(pyramid)


def enlarged(coarse, shape):
    """Zeros between the pixels, then four times the blur."""
    wide = padded(coarse, 2).astype(np.float64)
    spread = np.zeros((2 * len(wide) - 1, 2 * wide.shape[1] - 1, *wide.shape[2:]))
    spread[::2, ::2] = wide
    return rounded(4 * blurred(spread)[-4 - shape[0] : -4, -4 - shape[1] : -4], coarse.dtype)


def laplacian(image, levels, **border):
    dtype = np.int16 if image.dtype == np.uint8 else np.float32
    pyramid = [level.astype(dtype) for level in gaussian(image, levels, **border)]
    bands = [fine - enlarged(coarse, fine.shape) for fine, coarse in itertools.pairwise(pyramid)]
    return *bands, pyramid[-1]


def reconstructed(pyramid):
    image = pyramid[-1]
    for band in pyramid[-2::-1]:
        image = band + enlarged(image, band.shape)
    return image.clip(0, 255).astype(np.uint8)


def boosted(size):
    *bands, low = laplacian(noise(size), 3)
    return ([2 * band for band in bands] + [low],)


TestChecklist = checklist(
    Case(clv.gaussian_pyramid, gaussian, options={"levels": 3}, margin=2),
    Case(clv.laplacian_pyramid, laplacian, images(channels=[3]), {"levels": 3}, margin=6),
    Case(clv.laplacian_reconstruct, reconstructed, boosted),
)


@pytest.mark.parametrize("case", golden("gaussian_pyramid"))
def test_golden_gaussian(case):
    """Level by level, since ACL's rounding down adds up."""
    for (_, fine), (role, want) in itertools.pairwise(sorted(case.outputs.items())):
        same, got = clv.gaussian_pyramid(fine, 2, **border_of(case))
        np.testing.assert_array_equal(same, fine)
        assert difference(got, want)[valid(case.valid and case.valid[role])].max() <= 1


@pytest.mark.parametrize("case", golden("laplacian_pyramid"))
def test_golden_images_come_back_exactly(case):
    """ACL's bands cannot be inverted, so ours share only their shapes and dtype."""
    image, levels = case.inputs["src"], case.params["levels"]
    pyramid = clv.laplacian_pyramid(image, levels, **border_of(case))
    theirs = [case.outputs[f"level{level}"] for level in range(levels)]
    assert [(a.shape, a.dtype) for a in pyramid] == [(a.shape, a.dtype) for a in theirs]
    np.testing.assert_array_equal(clv.laplacian_reconstruct(pyramid), image, strict=True)


def test_odd_sides_agree_with_opencv(both_bodies):
    cv2 = pytest.importorskip("cv2")
    image = photo("astronaut")[:401, :481]
    band, low = clv.laplacian_pyramid(image, 2, border="reflect")
    np.testing.assert_array_equal(low, cv2.pyrDown(image))
    want = image - cv2.pyrUp(low)[:401, :481]
    np.testing.assert_array_equal(band[2:, 2:], want[2:, 2:])  # OpenCV reflects at two edges


@pytest.mark.oclgrind
@pytest.mark.parametrize("border", ["replicate", "reflect"])
@pytest.mark.parametrize("width", [1, 2, 31, 32, 33, 34, 35, 36, 1024, 1025, 2111])
def test_grey_halving_is_exact_at_every_width(border, width):
    for height in (1, 2, 5):
        stack = noise((2, height, width, 1))
        want = [gaussian(image, 2, border=border)[1] for image in stack]
        np.testing.assert_array_equal(clv.gaussian_pyramid(stack, 2, border=border)[1], want)


@pytest.mark.parametrize("channels", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("dtype", [np.uint8, np.int16, np.uint16, np.float32])
def test_halving_is_right_for_every_kind_of_pixel(both_bodies, dtype, channels):
    borders = {"border": "reflect"}, {"border": "constant", "fill": 77}
    for size, border in itertools.product(SIZES, borders):
        stack = noise((2, *size, channels), dtype)
        want = np.array([gaussian(image, 2, **border)[1] for image in stack])
        assert difference(clv.gaussian_pyramid(stack, 2, **border)[1], want).max() < 1e-4


@pytest.mark.parametrize("channels", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("dtype", [np.uint8, np.float32])
def test_doubling_is_right_for_every_kind_of_pixel(both_bodies, dtype, channels):
    for size in SIZES:
        stack = noise((2, *size, channels), dtype)
        pyramid = clv.laplacian_pyramid(stack, 3)
        wanted = zip(*(laplacian(image, 3) for image in stack), strict=True)
        for got, want in zip(pyramid, wanted, strict=True):
            assert difference(got, np.array(want)).max() < 1e-4
        assert difference(clv.laplacian_reconstruct(pyramid), stack).max() < 1e-4


def test_large_images_are_taken_in_bands(both_bodies):
    image = noise((1203, 1410))
    for got, want in zip(clv.laplacian_pyramid(image, 3), laplacian(image, 3), strict=True):
        np.testing.assert_array_equal(got, want, strict=True)


@pytest.mark.parametrize("levels", [1, 4, 21])
def test_a_stack_comes_back(levels):
    stack = noise((2, 37, 70, 3))
    back = clv.laplacian_reconstruct(clv.laplacian_pyramid(stack, levels))
    np.testing.assert_array_equal(back, stack, strict=True)


def test_bad_pyramids_are_named():
    fine, coarse = np.zeros((5, 6), np.int16), np.zeros((3, 3), np.int16)
    for pyramid in [[], [coarse, fine], [fine, coarse.astype(np.float32)], fine]:
        with pytest.raises((TypeError, ValueError), match="pyramid"):
            clv.laplacian_reconstruct(pyramid)
    for levels in (0, 22, 2.0):
        with pytest.raises((TypeError, ValueError), match="levels"):
            clv.gaussian_pyramid(fine, levels)


def test_the_largest_floats_do_not_overflow(both_bodies):
    image = np.full((20, 30), 2.0**127, np.float32)
    band, low = clv.laplacian_pyramid(image, 2)
    assert (band == 0).all()
    assert (low == 2.0**127).all()
