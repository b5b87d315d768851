"""SkimageHOG against scikit-image itself."""

import numpy as np
import pytest
from skimage import color, feature, transform

import clvision as clv
from clvision.features.skimage.edges import edges
from clvision.runtime.opencl.selection import current_engine
from tests.features.skimage_reference import bins_of, changed_per_million
from tests.support import noise, photo

NORMS = {"l1": "L1", "l1sqrt": "L1-sqrt", "l2": "L2", "l2hys": "L2-Hys"}


def theirs(kind, image):
    cells, axis = np.floor_divide(kind.block, kind.cell), -1 if image.ndim == 3 else None
    settings = kind.bins, kind.cell, cells, NORMS[kind.norm], False, kind.gamma, False
    values = feature.hog(image, *settings, channel_axis=axis)
    return values.reshape(*values.shape[:2], -1)


def assert_matches(kind, image, atol=1e-6):
    got = kind(image)
    assert got.dtype == np.float32
    np.testing.assert_allclose(got, theirs(kind, image), rtol=0, atol=atol)


@pytest.mark.usefixtures("both_bodies")
@pytest.mark.parametrize("norm", NORMS)
@pytest.mark.parametrize("name", ["coins", "chelsea"])
def test_photos(name, norm):
    assert_matches(clv.SkimageHOG(norm=norm), photo(name)[:150])


def test_seeded_geometries():
    rng = np.random.default_rng(4)
    for seed in range(24):
        cell = rng.integers(1, 20, 2)
        block = cell * rng.integers(1, 5, 2)
        kind = clv.SkimageHOG(cell=cell, block=block, bins=[9, 8, 7][seed % 3])
        assert_matches(kind, noise(block + rng.integers(0, (30, 600)), seed=seed) >> seed % 7)


def test_many_bins_and_a_wide_cell():
    assert_matches(clv.SkimageHOG(cell=(9, 75), block=(18, 75), bins=180), photo("coins")[:40])


@pytest.mark.parametrize("bins", [1, 2, 3, 4, 6, 7, 8, 9, 12, 18, 36, 180, 1024])
def test_every_gradient_of_bytes_lies_clear_of_the_edges(bins):
    dy, dx = np.mgrid[-255:256, -255:256].reshape(2, -1)
    dy, dx = dy[dy != 0], dx[dy != 0]
    ratios, at = np.unique(dx / dy, return_inverse=True)
    limits = edges(bins, 8)[:-1, 0].astype(np.float32)
    for error in (1 - 1e-6, 1 + 1e-6):
        got = np.searchsorted(-limits, -ratios * error, "right")
        np.testing.assert_array_equal(got[at], bins_of(dy, dx, bins))


@pytest.mark.parametrize("dtype", ["bool", "int8", "uint16", "int64", "float16", "float32"])
def test_dtypes(dtype):
    image = photo("coins")[:100].astype(int)
    image = {"bool": image > 99, "int8": image - 128}.get(dtype, image * 201).astype(dtype)
    assert_matches(clv.SkimageHOG(), image)


@pytest.mark.usefixtures("both_bodies")
def test_float32_ties_need_no_float64():
    image = photo("astronaut")[:200].astype(np.float32)
    assert_matches(clv.SkimageHOG(bins=12, gamma=True), image)


@pytest.mark.usefixtures("both_bodies")
def test_float64_of_either_sign():
    assert_matches(clv.SkimageHOG(), noise((50, 70), np.float64) - 100, atol=2e-6)


@pytest.mark.parametrize(
    ("make", "gamma"),
    [
        (lambda: photo("coffee") / 255, False),
        (lambda: photo("grass") / 255, False),
        (lambda: color.rgb2gray(photo("astronaut")), False),
        (lambda: transform.resize(photo("camera"), (400, 640)), False),
        (lambda: photo("coffee"), True),
    ],
)
def test_few_pixels_change_bin_in_float64(make, gamma):
    limit = 100 if current_engine().target.fp64 else 40_000
    assert changed_per_million(make(), 8, gamma) <= limit  # 8 bins have edges on the diagonals


def test_angles_that_round_to_180_degrees():
    image = np.zeros((3, 3))
    for dy, dx in [(-1e-20, 1), (1e-20, -1), (-1e-20, -1), (-1e-12, 1), (0, -1)]:
        image[2, 1], image[1, 2] = dy, dx
        assert_matches(clv.SkimageHOG(cell=1, block=1), image)


def test_a_root_of_a_negative_value_gives_nan_in_its_blocks():
    image = noise((48, 56, 3), np.float32)
    image[3, 4, 1] = -1
    kind = clv.SkimageHOG(bins=12, gamma=True)
    assert np.isnan(kind(image)).all(2).sum() == 1
    with np.errstate(invalid="ignore"):
        assert_matches(kind, image)


@pytest.mark.oclgrind
@pytest.mark.parametrize(
    ("shape", "dtype", "gamma"),
    [((9, 21, 3), "uint8", False), ((5, 19, 5), "uint8", True), ((7, 20), "float64", False)],
)
def test_small_images(shape, dtype, gamma):
    kind, image = clv.SkimageHOG(cell=(2, 3), block=(4, 6), gamma=gamma), noise(shape, dtype)
    assert_matches(kind, image, atol=3e-6)
    for thin in (image[:1], image[:, :1], image[:1, :1]):
        assert_matches(clv.SkimageHOG(cell=1, block=1, gamma=gamma), thin)


@pytest.mark.parametrize(("count", "dtype"), [(20, "uint8"), (3, "float64"), (0, "uint8")])
def test_a_batch_equals_its_images(count, dtype):
    kind, images = clv.SkimageHOG(), noise((count, 40, 33), dtype)
    got = kind.batch(clv.to_device(images)).numpy()
    assert got.shape == (count, 3, 2, 81)
    for features, image in zip(got, images, strict=True):
        np.testing.assert_array_equal(features, kind(image))


@pytest.mark.parametrize("gamma", [False, True])
def test_a_detector_scores_these_features(gamma, tmp_path):
    kind, image = clv.SkimageHOG(bins=8 if gamma else 9, gamma=gamma), photo("chelsea")[:64, :123]
    weights, values = np.random.default_rng(2).normal(size=(2, 3, 9 * kind.bins)), kind(image)
    settings = {"scale_step": None, "threshold": -1e9, "suppression": None}
    clv.Detector(clv.Model(kind, (32, 40), weights), **settings).save(tmp_path / "a.safetensors")
    found = clv.Detector.load(tmp_path / "a.safetensors")(image)
    assert len(found) == 5 * 11
    want = [
        (values[y : y + 2, x : x + 3] * weights).sum()
        for x, y in found.boxes[:, :2].astype(int) // 8
    ]
    np.testing.assert_allclose(found.scores, want, atol=1e-5)


@pytest.mark.parametrize(
    ("image", "message"),
    [
        (np.zeros((32, 32), complex), "image must have dtype .*float64, got complex128"),
        (np.zeros((32, 32, 0)), "image must have at least one pixel"),
        (np.zeros((23, 32)), "23 rows and 32 columns.*at least 24 and 24"),
    ],
)
def test_bad_images(image, message):
    with pytest.raises((ValueError, TypeError), match=message):
        clv.SkimageHOG()(image)


@pytest.mark.parametrize(
    "settings", [{"block": 3}, {"norm": "L2-Hys"}, {"gamma": 0.5}, {"bins": 0}]
)
def test_bad_settings(settings):
    with pytest.raises((ValueError, TypeError), match=next(iter(settings))):
        clv.SkimageHOG(**settings)
