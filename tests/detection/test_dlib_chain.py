"""dlib's resizing, byte for byte."""

from itertools import pairwise

import numpy as np
import pytest

from clvision.detection.search.dlib_chain import resized
from tests import dlib_reference
from tests.support import noise, photo


def ours(image, size, budget=1 << 28):
    planes = resized(image, False, size, budget)
    return planes.transpose(0, 2, 1).reshape(*size, *image.shape[2:])


def cases(colours):
    """Shrinking and doubling. Flat areas and narrow images show how float64 is rounded."""
    rng = np.random.default_rng(3)
    sizes = [(1, 1), (2, 3), (150, 2), (200, 5), (9, 1100), *rng.integers(6, 90, (8, 2)).tolist()]
    for seed, (height, width) in enumerate(sizes):
        image = noise((height, width, *colours), seed=seed)
        for picture in (image, image[:, :1].repeat(width, 1), np.full_like(image, 255 - seed)):
            yield picture, (2 * height + 1, 2 * width + 2)
            if min(height, width) > 1:
                yield picture, (height * 5 // 6, width * 5 // 6)


@pytest.mark.usefixtures("both_bodies")  # the small one has no fp64
@pytest.mark.parametrize("colours", [(), (3,)])
def test_seeded_sizes(colours):
    for image, size in cases(colours):
        np.testing.assert_array_equal(ours(image, size), dlib_reference.resize(image, *size))


@pytest.mark.parametrize("colours", [(), (3,)])
def test_the_reference_equals_dlib(colours):
    dlib = pytest.importorskip("dlib")
    for image, size in cases(colours):
        expected = dlib.resize_image(image, *size)
        np.testing.assert_array_equal(dlib_reference.resize(image, *size), expected)


@pytest.mark.parametrize("name", ["coins", "chelsea"])
def test_bands_of_planes_equal_the_whole(name):
    expected, sizes = photo(name), [photo(name).shape[:2], (250, 330), (208, 275)]
    picture = expected
    for source, size in pairwise(sizes):
        picture = resized(picture, source != sizes[0], size, budget=50_000)
        expected = dlib_reference.resize(expected, *size)
    np.testing.assert_array_equal(picture, np.atleast_3d(expected).transpose(0, 2, 1))


@pytest.mark.oclgrind
@pytest.mark.parametrize(("shape", "size"), [((7, 30), (5, 25)), ((3, 9, 3), (7, 20))])
def test_small_images(shape, size):
    image = noise(shape)
    np.testing.assert_array_equal(ours(image, size), dlib_reference.resize(image, *size))
