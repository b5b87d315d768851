import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, assert_same, checklist
from tests.support import golden, noise


def reference(image, all_points=False):
    values = image.min(), image.max()
    places = [np.argwhere((image == value) | (image != image))[:, ::-1] for value in values]
    return *values, *(p[: None if all_points else 1].astype(np.int32) for p in places)


def of(dtype):
    return lambda size: (noise(size, dtype),)


TestChecklist = checklist(
    *(Case(clv.min_max_location, reference, of(t), label=t) for t in ("uint8", "int16", "float32")),
    Case(clv.min_max_location, reference, options={"all_points": True}),
)


@pytest.mark.parametrize("case", golden("min_max_location"))
def test_golden(case):
    got = clv.min_max_location(case.inputs["src"], all_points=True)
    assert_same(got, (*case.outputs["min_max"], case.outputs["min_xy"], case.outputs["max_xy"]))


@pytest.mark.oclgrind
def test_the_first_of_equals_in_a_tile():
    image = np.full((3, 6000), 7, np.uint8)
    image.flat[[4100, 4097, 8192, 17_999]] = 3
    image.flat[[17_998, 17_000]] = 9
    assert_same(clv.min_max_location(image), reference(image))


def test_a_flat_image_has_every_point():
    image = np.zeros((61, 67), np.uint8)
    assert_same(clv.min_max_location(image, all_points=True), reference(image, True))


@pytest.mark.parametrize("odd", [[np.nan, -np.nan], [np.inf, -np.inf], [0.0, -0.0], [-1e-45, -3]])
def test_special_floats_as_in_numpy(odd):
    for places in ([0, 1], [700, 9000], [-2, -1]):
        image = noise((101, 203), np.float32) + 1
        image.flat[places] = odd
        for all_points in (False, True):
            got = clv.min_max_location(image, all_points=all_points)
            assert_same(got, reference(image, all_points))


def test_colour_is_refused():
    with pytest.raises(ValueError, match="image must have 1 channel"):
        clv.min_max_location(noise((4, 4, 3)))
