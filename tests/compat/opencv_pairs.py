"""Our HOGDescriptor beside OpenCV's."""

import cv2
import numpy as np

from clvision.compat.opencv import HOGDescriptor

DAIMLER = ((48, 96), (16, 16), (8, 8), (8, 8), 9, 1, -1, 0, 0.2, True)
UNEVEN = ((23, 19), (9, 10), (7, 3), (3, 5), 2, 1, -1, 0, 0.2, True)


def both(*settings, detector=None):
    """Ours and OpenCV's, with the default people detector or with seeded coefficients."""
    ours, theirs = HOGDescriptor(*settings), cv2.HOGDescriptor(*settings)
    if detector is None and settings:
        detector = np.random.default_rng(0).normal(0, 0.1, theirs.getDescriptorSize() + 1)
    for hog in (ours, theirs):
        hog.setSVMDetector(hog.getDefaultPeopleDetector() if detector is None else detector)
    return ours, theirs


def in_order(function, *args, **options):
    """Call OpenCV on one thread, since with several the order of its hits varies."""
    threads = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        return function(*args, **options)
    finally:
        cv2.setNumThreads(threads)


def assert_same_found(got, expected):
    if isinstance(expected[0], tuple):
        assert got == ((), ())
        return
    np.testing.assert_array_equal(got[0], expected[0], strict=True)
    np.testing.assert_allclose(got[1], expected[1], rtol=0, atol=2e-5, strict=True)


def assert_same_descriptors(pair, *args, **options):
    got, expected = (hog.compute(*args, **options) for hog in pair)
    np.testing.assert_allclose(got, expected, rtol=0, atol=2e-6, strict=True)


def assert_same_hits(pair, method, *args, **options):
    """Gives the number of hits."""
    got, expected = (in_order(getattr(hog, method), *args, **options) for hog in pair)
    assert_same_found(got, expected)
    return len(got[0])


def random_settings(rng):
    """Constructor arguments. OpenCV overruns blocks of under four values, so there are none."""
    cell, cells = rng.integers(2, 10, 2), rng.integers(1, 4, 2)
    stride = rng.integers(2, 11, 2) if rng.random() < 0.5 else cell
    window = cell * cells + stride * rng.integers(0, 6, 2)
    sizes = (tuple(size.tolist()) for size in (window, cell * cells, stride, cell))
    sigma, (gamma, signed) = rng.choice([-1, 3.5]), (rng.random(2) < 0.5).tolist()
    return (*sizes, int(rng.integers(4, 19)), 1, float(sigma), 0, 0.2, gamma, 64, signed)


def assert_same_everywhere(settings, image, rng):
    """Every call, with seeded strides, padding and locations."""
    pair = both(*settings)
    stride = tuple((settings[2] * rng.integers(1, 3, 2)).tolist())
    padding = tuple(rng.integers(0, 12, 2).tolist())
    places = rng.integers(-8, min(image.shape[:2]), (9, 2)).tolist()
    assert_same_descriptors(pair, image, tuple(rng.integers(3, 12, 2).tolist()), padding)
    assert_same_descriptors(pair, image, stride, padding, places)
    assert assert_same_hits(pair, "detect", image, -99, stride, (0, 0), [*places, (1, 1)])
    if not any(side & side - 1 for side in settings[2]):  # else OpenCV refuses most paddings
        assert assert_same_hits(pair, "detect", image, -99, stride, padding)
    assert assert_same_hits(pair, "detectMultiScale", image, -99, stride, (0, 0), 1.3, 0)
