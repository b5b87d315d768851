"""FHOG against a NumPy reference. The detector's tests compare its scores with dlib's own."""

import numpy as np
import pytest

import clvision as clv
from tests import dlib_reference
from tests.support import noise, photo


def assert_matches(image, cell=8):
    got = clv.FHOG(cell=cell)(image)
    assert got.dtype == np.float32
    np.testing.assert_allclose(got, dlib_reference.fhog(image, cell), rtol=0, atol=1e-6)


@pytest.mark.usefixtures("both_bodies")
@pytest.mark.parametrize("name", ["coins", "chelsea"])
def test_photos(name):
    assert_matches(photo(name))


@pytest.mark.parametrize("cell", [2, 5, 32])
def test_other_cells(cell):
    assert_matches(photo("coins"), cell)


@pytest.mark.oclgrind
@pytest.mark.parametrize(
    ("shape", "cell"), [((20, 20), 8), ((27, 77, 3), 8), ((17, 135), 2), ((80, 80), 32)]
)
def test_small_images(shape, cell):
    assert_matches(noise(shape), cell)


def test_seeded_sizes():
    rng = np.random.default_rng(5)
    for seed in range(16):  # few grey levels make colours tie
        shape = (*rng.integers(20, (90, 600)), 3)[: 2 + seed % 2]
        assert_matches(noise(shape, seed=seed) // (1 + 40 * (seed % 3)))


@pytest.mark.usefixtures("both_bodies")
def test_gradients_between_two_bins():
    # Each gradient is the centre of a cross of its own, and one in a wrong bin shows in its cell.
    dy, dx = np.mgrid[-255:256, -255:256]
    slope = np.degrees(np.arctan2(dy, dx)) % 20
    near = (abs(slope - 10) < 0.15) | (dx == 0) | (dy == 0)
    dy, dx = (np.resize(d[near], (64, -(-near.sum() // 64))) for d in (dy, dx))
    image = np.zeros((dx.shape[0] * 4, dx.shape[1] * 4), np.uint8)
    image[1::4, 0::4], image[1::4, 2::4] = np.maximum(-dx, 0), np.maximum(dx, 0)
    image[0::4, 1::4], image[2::4, 1::4] = np.maximum(-dy, 0), np.maximum(dy, 0)
    assert_matches(np.pad(image, 16))


@pytest.mark.usefixtures("both_bodies")
@pytest.mark.parametrize("shape", [(9, 128, 64), (5, 41, 33, 3), (0, 20, 20)])
def test_a_batch_equals_its_images(shape):
    kind, images = clv.FHOG(), noise(shape)
    got = kind.batch(images)
    assert got.shape[0] == len(images)
    for features, image in zip(got, images, strict=True):
        np.testing.assert_array_equal(features, kind(image))


def test_an_image_needs_three_cells():
    with pytest.raises(ValueError, match=r"19 rows and 40 columns.*at least 20 and 20"):
        clv.FHOG()(np.zeros((19, 40), np.uint8))


@pytest.mark.parametrize("cell", [1, 33, 2.5, (8, 8)])
def test_bad_cells(cell):
    with pytest.raises((ValueError, TypeError), match="cell must be an integer from 2 to 32"):
        clv.FHOG(cell=cell)
