"""ArmHOG and hog_cells against ACL's own answers and a NumPy reference."""

import numpy as np
import pytest

import clvision as clv
from tests.features import arm_reference as reference
from tests.support import golden, noise, photo


def assert_matches(kind, image):
    got = kind(image)
    assert got.dtype == np.float32
    atol = 2e-4 if kind.norm == "l1" else 1e-6
    np.testing.assert_allclose(got, reference.features(kind, image), rtol=1e-5, atol=atol)


@pytest.mark.parametrize("case", golden("hog_binning"))
def test_golden_cells(case):
    options = {"cell": case.params["cell"], "bins": case.params["bins"]}
    got = clv.hog_cells(**case.inputs, **options, signed=case.params["phase"] == "signed")
    np.testing.assert_allclose(got, case.outputs["cells"], rtol=1e-5, atol=1e-3, strict=True)


@pytest.mark.parametrize("case", golden("hog_descriptor"))
def test_golden_features(case):
    got, want = reference.kind_of(case.params)(case.inputs["src"]), case.outputs["descriptor"]
    top, bottom, left, right = case.valid or (None,) * 4
    valid = np.s_[top:bottom, left:right]
    assert got.shape == want.shape
    np.testing.assert_allclose(got[valid], want[valid], rtol=1e-5, atol=1e-6)


@pytest.mark.usefixtures("both_bodies")
@pytest.mark.parametrize("norm", ["l2hys", "l2", "l1"])
@pytest.mark.parametrize("border", ["replicate", "reflect", "constant"])
def test_a_photo(norm, border):
    assert_matches(clv.ArmHOG(norm=norm, border=border, fill=200), photo("coins"))


@pytest.mark.usefixtures("both_bodies")
def test_seeded_geometries():
    rng = np.random.default_rng(3)
    for seed in range(25):
        cell = rng.integers(1, 20, 2)
        block, stride = cell * rng.integers(1, 5, (2, 2))
        kind = clv.ArmHOG(cell=cell, block=block, stride=stride, clip=rng.uniform(0.05, 0.5))
        assert_matches(kind, noise(block + rng.integers(0, (70, 700)), seed=seed) >> seed % 7)


@pytest.mark.parametrize(
    ("settings", "shape"),
    [
        ({"cell": 1, "block": 1, "stride": 1, "bins": 1}, (1, 1)),
        ({"cell": 1, "block": (1, 3), "stride": 1, "bins": 1}, (5, 140)),
        ({"bins": 1024}, (20, 50)),
        ({"cell": (2, 4096), "block": (2, 4096), "stride": (2, 4096)}, (5, 8200)),
    ],
)
def test_extreme_geometries(settings, shape):
    assert_matches(clv.ArmHOG(**settings), noise(shape))


@pytest.mark.oclgrind
def test_small_images():
    assert_matches(clv.ArmHOG(), noise((17, 91)))
    assert_matches(
        clv.ArmHOG(cell=(2, 3), block=(2, 6), stride=6, border="constant"), noise((9, 20))
    )
    magnitude, phase = noise((7, 21), np.int16) >> 7, noise((7, 21))  # phases above 180 wrap round
    want = reference.cells(magnitude, phase, (2, 7))
    np.testing.assert_allclose(clv.hog_cells(magnitude, phase, cell=(2, 7)), want, atol=2e-3)


@pytest.mark.parametrize("shape", [(40, 128, 64), (3, 17, 33, 1), (0, 16, 16)])
def test_a_batch_equals_its_images(shape):
    kind, images = clv.ArmHOG(border="constant", fill=9), noise(shape)
    got = kind.batch(images)
    assert len(got) == len(images)
    for features, image in zip(got, images, strict=True):
        np.testing.assert_array_equal(features, kind(image))


def test_cells_of_a_stack_of_gradients_in_one_plan():
    images = noise((3, 35, 600, 1))
    plan = clv.plan(lambda x: clv.hog_cells(*clv.hog_gradient(x)), clv.Spec(images.shape, "u1"))
    for got, image in zip(plan(images), images, strict=True):
        want = reference.cells(*clv.hog_gradient(image[..., 0]))
        np.testing.assert_allclose(got, want, rtol=1e-5, atol=1e-3, strict=True)


def test_views_and_device_arrays():
    kind, image = clv.ArmHOG(), photo("coins")[::-1, 1::2]
    assert clv.infer(kind, clv.Spec(image.shape, image.dtype)) == clv.Spec((36, 23, 36), "f4")
    np.testing.assert_array_equal(kind(clv.to_device(image)).numpy(), kind(image.copy()))


def test_a_flat_image_gives_zeros():
    assert not clv.ArmHOG()(np.full((24, 24), 77, np.uint8)).any()


def test_colour_is_refused():
    with pytest.raises(ValueError, match="image must have 1 channels, got 3"):
        clv.ArmHOG()(photo("astronaut"))


@pytest.mark.parametrize(
    "settings",
    [
        *({"block": 12}, {"stride": 4}, {"cell": 0}, {"bins": 1025}, {"block": 4096, "cell": 2}),
        *({"norm": "L2"}, {"clip": 0}, {"border": "wrap"}, {"fill": 256}, {"signed": "no"}),
    ],
)
def test_bad_settings(settings):
    with pytest.raises((ValueError, TypeError), match=next(iter(settings))):
        clv.ArmHOG(**settings)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"magnitude": np.zeros((8, 8), np.float32)}, "magnitude must have dtype int16"),
        ({"phase": np.zeros((8, 9), np.uint8)}, "phase must have the shape of magnitude"),
        ({"cell": 9}, r"must hold a cell of \(9, 9\), got shape \(8, 8\)"),
        ({"bins": 0}, "bins must be an integer from 1"),
    ],
)
def test_bad_arguments_of_cells(change, message):
    good = {"magnitude": np.zeros((8, 8), np.int16), "phase": np.zeros((8, 8), np.uint8)}
    with pytest.raises((ValueError, TypeError), match=message):
        clv.hog_cells(**good | change)
