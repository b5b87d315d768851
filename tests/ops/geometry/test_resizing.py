import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, checklist
from tests.ops.geometry.references import border_of, difference, images, rounded, sampled, valid
from tests.support import golden, noise, photo


def resized(image, size, interpolation="bilinear", **border):
    if interpolation == "area":
        values = image.astype(np.float64)
        for axis, new in enumerate(size):
            old = image.shape[axis]
            if new < old:  # cut each pixel into `new` parts, and average runs of `old` of them
                parts = np.moveaxis(values, axis, 0).repeat(new, axis=0)
                values = np.moveaxis(parts.reshape(new, old, *parts.shape[1:]).mean(1), 0, axis)
            else:
                values = values.take((2 * np.arange(new) + 1) * old // (2 * new), axis)
        return rounded(values, image.dtype)
    y, x = (
        (np.arange(new) + 0.5) * old / new - 0.5
        for old, new in zip(image.shape, size, strict=False)
    )
    return sampled(image, *np.meshgrid(x, y), interpolation, **border)


TestChecklist = checklist(
    Case(clv.resize, resized, options={"size": (13, 50)}, atol=1, margin=6),
    Case(clv.resize, resized, images(channels=[3]), {"size": (7, 45)}, atol=1, label="colour"),
    Case(clv.resize, resized, images(np.float32), {"size": (9, 20)}, atol=1e-4, label="float"),
    Case(clv.resize, resized, options={"size": (4, 35), "interpolation": "nearest"}),
    Case(clv.resize, resized, options={"size": (3, 7), "interpolation": "area"}, atol=1),
)


@pytest.mark.parametrize("case", golden("scale"))
def test_golden(case):
    image, want, params = case.inputs["src"], case.outputs["dst"], case.params
    if params["interpolation"] == "area" and want.size < image.size:
        want = resized(image, want.shape, "area")  # ACL's mean is unweighted, and too wide
    got = clv.resize(
        image,
        params["shape"],
        interpolation=params["interpolation"],
        align="corners" if params["align_corners"] else params["sampling"],
        **border_of(case),
    )
    limit = 1e-3 if image.dtype == np.float32 else params["interpolation"] != "nearest"
    assert difference(got, want)[valid(case.valid)].max() <= limit


@pytest.mark.parametrize(
    ("interpolation", "size"),
    [("bilinear", (300, 341)), ("bilinear", (777, 1030)), ("area", (200, 341)), ("area", (37, 50))],
)
def test_photo_agrees_with_opencv(interpolation, size):
    cv2 = pytest.importorskip("cv2")
    flag = cv2.INTER_AREA if interpolation == "area" else cv2.INTER_LINEAR
    want = cv2.resize(photo("astronaut"), size[::-1], interpolation=flag)
    got = clv.resize(photo("astronaut"), size, interpolation=interpolation)
    assert difference(got, want).max() <= 1


def test_integers_round_to_nearest(both_bodies):
    image = noise((40, 1500))
    for size, interpolation in [((57, 2100), "bilinear"), ((3, 70), "area")]:
        exact = resized(image.astype(np.float64), size, interpolation)
        assert abs(clv.resize(image, size, interpolation=interpolation) - exact).max() < 0.52


@pytest.mark.parametrize("dtype", [np.int16, np.uint16])
def test_sixteen_bits_keep_their_range(dtype):
    image = noise((20, 60), dtype)
    image[:5], image[-5:] = np.iinfo(dtype).max, np.iinfo(dtype).min
    for size in [(40, 120), (31, 47)]:
        assert difference(clv.resize(image, size), resized(image, size)).max() <= 1


@pytest.mark.oclgrind
@pytest.mark.parametrize(("interpolation", "columns"), [("bilinear", 37), ("area", 40)])
def test_halving_is_the_rounded_mean(interpolation, columns):
    stack = noise((2, 38, 2 * columns, 1))
    want = rounded(stack.reshape(2, 19, 2, columns, 2, 1).mean(axis=(2, 4)), np.uint8)
    got = clv.resize(stack, (19, columns), interpolation=interpolation)
    np.testing.assert_array_equal(got, want)


def test_a_stack_is_its_images():
    stack = noise((3, 20, 31, 5))
    want = [clv.resize(image, (33, 40)) for image in stack]
    np.testing.assert_array_equal(clv.resize(stack, (33, 40)), want)
    assert clv.resize(stack[:0], 8).shape == (0, 8, 8, 5)


def test_a_nan_fill_touches_only_the_rim():
    got = clv.resize(np.ones((7, 7), np.float32), 20, border="constant", fill=np.nan)
    np.testing.assert_allclose(got[1:-1, 1:-1], 1, 1e-6)
    assert np.isnan(got[[0, -1]]).all()


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"size": 0}, "size"),
        ({"size": 0.5}, "size"),
        ({"size": (2, 3, 3)}, "size"),
        ({"size": (1, 2**21)}, "size"),
        ({"size": 2**20}, "limit"),
        ({"size": 4, "interpolation": "cubic"}, "interpolation"),
        ({"size": 4, "interpolation": "area", "align": "corners"}, "align"),
        ({"size": 4, "fill": 256}, "fill"),
    ],
)
def test_bad_options_are_named(options, named):
    with pytest.raises((TypeError, ValueError), match=named):
        clv.resize(noise((5, 6)), **options)


@pytest.mark.usefixtures("both_bodies")
@pytest.mark.parametrize("shape", [(3, 100_000), (100_000, 3), (700, 900)])
def test_the_area_of_very_many_pixels_is_their_mean(shape):
    for image in (np.full(shape, 40_001, np.uint16), noise(shape, np.uint16) | 0xF000):
        mean = image.mean(dtype=np.float64)
        assert abs(clv.resize(image, 1, interpolation="area").item() - mean) < 0.51
        got = clv.resize(np.float32(image), 1, interpolation="area").item()
        assert got == pytest.approx(mean, rel=3e-7)
