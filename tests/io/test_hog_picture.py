"""draw_hog: strokes lie where the image's edges are, and run along them."""

import numpy as np
import pytest

import clvision as clv

KINDS = [
    clv.OpenCVHOG(),
    clv.OpenCVHOG(signed=True, bins=18, gamma=False),
    clv.ArmHOG(),
    clv.ArmHOG(signed=True, block=(16, 24), stride=16),
    clv.SkimageHOG(),
    clv.FHOG(),
]


def direction(picture):
    """The degrees, from +x towards +y, of the long axis of what is bright."""
    (xx, xy), (_, yy) = np.cov(
        np.indices(picture.shape)[::-1].reshape(2, -1), aweights=picture.flat
    )
    return np.degrees(np.arctan2(2 * xy, xx - yy)) / 2


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_strokes_run_along_edges(kind):
    y, x = np.mgrid[-24:24, -28:28]
    for degrees in (0, 30, 70, 125, 210, 305):
        across = y * np.cos(np.radians(degrees)) - x * np.sin(np.radians(degrees))
        image = np.clip(128 + 8 * across, 0, 255).astype(np.uint8)
        picture = clv.draw_hog(kind(image), kind, scale=4)
        assert (picture.shape, picture.dtype, picture.max()) == ((192, 224), np.uint8, 255)
        error = direction(picture[96:128, 96:128].astype(float) ** 2) - degrees
        assert abs((error + 90) % 180 - 90) <= (20 if kind == KINDS[3] else 11)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_the_picture_lies_over_the_image(kind):
    image = np.zeros((64, 72), np.uint8)
    image[19:21, 43:45] = 255
    cells = clv.draw_hog(kind(image), kind, scale=1).reshape(8, 8, 9, 8).sum((1, 3))
    assert np.unravel_index(cells.argmax(), cells.shape) == (2, 5)
    cells[1:4, 4:7] = 0
    assert not cells.any()


def test_blocks_off_the_grid_of_cells():
    kind = clv.OpenCVHOG(stride=(3, 20))
    picture = clv.draw_hog(np.ones((9, 2, 36)), kind, scale=1)
    assert picture.shape == (40, 40)
    assert picture.any(0).reshape(5, 8).any(1).tolist() == [True, True, False, True, True]


def test_only_positive_weights_show():
    (model,) = clv.Detector.load("people").models
    assert clv.draw_hog(model.weights, model.features).shape == (256, 128)
    assert not clv.draw_hog(-abs(model.weights), model.features).any()
    on_device = clv.draw_hog(clv.to_device(model.weights), model.features)
    np.testing.assert_array_equal(on_device, clv.draw_hog(4 * model.weights, model.features))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"values": np.ones(31)}, r"values must have shape \(rows, columns, 31\)"),
        ({"values": np.ones((2, 2, 36))}, r"31\) for FHOG\(cell=8\), got \(2, 2, 36\)"),
        ({"values": np.full((2, 2, 31), np.nan)}, "values must be finite, got nan"),
        ({"values": np.ones((2, 2, 31), complex)}, "values must be real numbers"),
        ({"features": "fhog"}, "features must be a feature kind"),
        ({"scale": 0}, "scale must be an integer of at least 1"),
        ({"scale": 10**6}, "the limit is 268,435,456"),
    ],
)
def test_bad_arguments(change, message):
    with pytest.raises((ValueError, TypeError), match=message):
        clv.draw_hog(**{"values": np.ones((2, 2, 31)), "features": clv.FHOG()} | change)
