import zlib

import numpy as np
import pytest

import clvision as clv
from tests.features.channels_reference import channels
from tests.support import noise, photo


def assert_agrees(image):
    found, expected = clv.Channels()(image), channels(image)
    assert (found.shape, found.dtype) == (expected.shape, np.uint8)
    assert (found <= expected + 1e-3).all()
    assert (found > expected - 1 - 1e-3).all()


@pytest.mark.usefixtures("both_bodies")
@pytest.mark.parametrize("colours", [(), (3,)])
def test_noise_of_many_sizes(colours):
    for size in [(20, 20), (23, 83), (269, 21), (41, 261), (133, 518)]:
        assert_agrees(noise((*size, *colours)))


@pytest.mark.oclgrind
def test_a_small_image():
    assert_agrees(noise((25, 90, 3)))


def test_a_photo_and_the_strongest_gradients():
    assert_agrees(photo("astronaut")[:200, 100:420])
    y, x = np.indices((40, 96))
    assert_agrees(np.hstack([255 * (v // 2 % 2) for v in (x, y, x + y, x - y)]).astype(np.uint8))


@pytest.mark.usefixtures("both_bodies")
def test_every_device_gives_the_same_bytes():
    image = (np.arange(150 * 200 * 3) ** 2 % 8191 % 256).astype(np.uint8).reshape(150, 200, 3)
    assert_agrees(image)
    assert zlib.crc32(clv.Channels()(image)) == 782780889


def test_grey_is_three_equal_colours_and_a_batch_is_its_images():
    images = noise((3, 40, 52))
    expected = [clv.Channels()(np.dstack([image] * 3)) for image in images]
    np.testing.assert_array_equal(clv.Channels().batch(images), expected)


def test_too_small_an_image():
    with pytest.raises(ValueError, match="Channels needs at least 20 and 20"):
        clv.Channels()(noise((19, 40)))


def test_its_picture_has_strokes_along_the_edges():
    stripes = np.tile(np.repeat(np.array([0, 255], np.uint8), 4), (40, 5))
    cell = clv.draw_hog(clv.Channels()(stripes), clv.Channels(), scale=4)[64:80, 64:80]
    assert cell[2:-2, 7:9].min() > 200
    assert cell[:, :5].max() == 0


@pytest.mark.usefixtures("both_bodies")
@pytest.mark.parametrize(("cell", "colours"), [(8, (3,)), (5, (3,)), (8, ())])
def test_color_fhog_adds_each_cells_colour(cell, colours):
    image = photo("astronaut")[100:171, 50:351]
    image = image if colours else image[..., 0]
    found = clv.ColorFHOG(cell=cell)(image)
    np.testing.assert_allclose(found[..., :31], clv.FHOG(cell=cell)(image), atol=1e-6)
    rows, columns, _ = found.shape
    inner = np.dstack([image] * (1 if colours else 3))[cell:, cell:][
        : rows * cell, : columns * cell
    ]
    r, g, b = inner.reshape(rows, cell, columns, cell, 3).mean((1, 3)).transpose(2, 0, 1)
    tints = [c.clip(0) / (abs(c) + 32) for d in (r - g, b - (r + g) / 2) for c in (d, -d)]
    expected = np.dstack([(r + 2 * g + b) / 1024, *tints])
    np.testing.assert_allclose(found[..., 31:], expected, atol=1e-5)


@pytest.mark.oclgrind
def test_the_colours_of_a_small_image():
    found = clv.ColorFHOG()(np.full((24, 40, 3), (132, 100, 84), np.uint8))
    np.testing.assert_allclose(found[..., 31:], [[[416 / 1024, 0.5, 0, 0, 0.5]] * 3], atol=1e-6)
