"""compat.skimage.hog against the function that it stands in for."""

import inspect

import numpy as np
import pytest
from skimage import feature

from clvision.compat.skimage import hog
from tests.support import noise, photo


def assert_same(image, *args, **options):
    got, want = hog(image, *args, **options), feature.hog(image, *args, **options)
    assert type(got) is type(want)
    for ours, theirs in zip(got, want, strict=True) if type(got) is tuple else [(got, want)]:
        np.testing.assert_allclose(ours, theirs, rtol=1e-6, atol=1e-6, strict=True)


def test_the_signature_is_the_same():
    ours, theirs = (inspect.signature(f).parameters.values() for f in (hog, feature.hog))
    assert [(p.name, p.default, p.kind) for p in ours] == [
        (p.name, p.default, p.kind) for p in theirs
    ]


def test_photos():
    assert_same(photo("camera"))
    assert_same(photo("astronaut"), 8, (16, 16), (1, 1), channel_axis=-1)


@pytest.mark.parametrize("norm", ["L1", "L1-sqrt", "L2", "L2-Hys"])
def test_positional_arguments(norm):
    assert_same(photo("coins")[:80], 9, [6, 10], np.array([2, 3]), norm, False, False, False)


@pytest.mark.parametrize("axis", [0, 1, 2, -3])
def test_the_channel_axis(axis):
    assert_same(np.moveaxis(photo("chelsea")[:64, :90], 2, axis), channel_axis=axis)


def test_any_array_like():
    image = photo("coins")[:40, :50]
    assert_same(image.tolist())
    assert_same(image[::-1].T.astype(">f4"))
    assert_same(image.astype(np.float16))
    assert_same(image.astype(np.longdouble))
    assert_same(noise((30, 40, 3), np.float32), 12, transform_sqrt=True, channel_axis=2)


@pytest.mark.parametrize("cell", [(8, 8), (16, 16), (2, 3), (6, 11), (10, 10), (33, 29)])
@pytest.mark.parametrize("bins", [9, 8, 7])
def test_visualize(cell, bins):
    assert_same(photo("coins")[100:170, :101], bins, cell, (2, 1), visualize=True)


@pytest.mark.oclgrind
def test_visualize_a_small_image():
    assert_same(noise((9, 20), np.float32), 9, (4, 6), (1, 1), visualize=True, feature_vector=False)


def test_a_cell_of_one_pixel_draws_in_that_pixel():
    _, picture = hog(np.array([[0, 5, 7]], np.uint8), 9, (1, 1), (1, 1), visualize=True)
    assert picture.tolist() == [[0, 7, 0]]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"image": np.zeros((32, 32, 3))}, r"got shape \(32, 32, 3\) and channel_axis=None"),
        ({"channel_axis": -1}, "two spatial axes"),
        ({"image": np.zeros((32, 32), complex)}, "image must hold real numbers"),
        ({"image": np.zeros((23, 32))}, "23 rows and 32 columns.*at least 24 and 24"),
        ({"block_norm": "l2"}, "block_norm must be 'L1', 'L1-sqrt', 'L2' or 'L2-Hys', got 'l2'"),
        ({"pixels_per_cell": 8}, r"pixels_per_cell must be \(rows, columns\), got 8"),
        ({"cells_per_block": 2}, r"cells_per_block must be \(rows, columns\), got 2"),
    ],
)
def test_errors_have_the_same_types(change, message):
    arguments = {"image": np.zeros((32, 32))} | change
    with pytest.raises((ValueError, TypeError)) as expected:
        feature.hog(**arguments)
    with pytest.raises(expected.type, match=message):
        hog(**arguments)


@pytest.mark.parametrize(
    "change", [{"orientations": 0}, {"pixels_per_cell": (8, 5000)}, {"cells_per_block": (600, 1)}]
)
def test_limits_name_the_argument(change):
    with pytest.raises(ValueError, match=f"{next(iter(change))} must be an integer from 1 to"):
        hog(np.zeros((32, 32)), **change)
