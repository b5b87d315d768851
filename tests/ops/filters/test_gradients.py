import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, assert_same, checklist
from tests.ops.filters import references
from tests.ops.filters.cases import assert_meets, border_of, images
from tests.support import golden, noise

TestChecklist = checklist(
    Case(clv.derivative, references.derivative, margin=1),
    Case(clv.derivative_x, lambda image, **b: references.derivative(image, **b)[0], margin=1),
    Case(clv.derivative_y, lambda image, **b: references.derivative(image, **b)[1], margin=1),
    Case(clv.hog_gradient, references.hog_gradient, margin=1),
    Case(clv.sobel, references.sobel, options={"size": 5}, margin=2),
    Case(clv.scharr, references.scharr, images(np.float32, 3), atol=2e-3, margin=1),
)


@pytest.mark.parametrize("case", golden("derivative"))
def test_derivative_equals_acl(case):
    alone = {"x": clv.derivative_x, "y": clv.derivative_y, "xy": clv.derivative}
    got = alone[case.params["which"]](case.inputs["src"], **border_of(case))
    for role, result in zip(case.outputs, got if len(case.outputs) == 2 else [got], strict=True):
        assert_meets(case, role, result)


@pytest.mark.parametrize("case", golden("sobel") + golden("scharr"))
def test_sobel_and_scharr_equal_acl(case):
    if "size" in case.params:
        got = clv.sobel(case.inputs["src"], size=case.params["size"], **border_of(case))
    else:
        got = clv.scharr(case.inputs["src"], **border_of(case))
    assert_meets(case, "gx", got.dx)
    assert_meets(case, "gy", got.dy)


@pytest.mark.parametrize("case", golden("hog_gradient"))
def test_hog_gradient_equals_acl(case):
    signed = case.params["phase"] == "signed"
    got = clv.hog_gradient(case.inputs["src"], signed=signed, **border_of(case))
    assert_meets(case, "magnitude", got.magnitude)
    assert_meets(case, "phase", got.phase)


@pytest.mark.parametrize("signed", [False, True])
def test_hog_gradient_is_exact_for_every_gradient(signed):
    dy, dx = np.mgrid[-255:256, -255:256]
    image = np.zeros((3 * 511, 3 * 511), np.uint8)
    image[1::3, 0::3], image[1::3, 2::3] = np.maximum(-dx, 0), np.maximum(dx, 0)
    image[0::3, 1::3], image[2::3, 1::3] = np.maximum(-dy, 0), np.maximum(dy, 0)
    magnitude, phase = clv.hog_gradient(image, signed=signed)
    np.testing.assert_array_equal(magnitude[1::3, 1::3], np.hypot(dx, dy).round())
    np.testing.assert_array_equal(phase[1::3, 1::3], references.phase(dx, dy, signed))


def test_hog_gradient_takes_colour():
    image = noise((19, 50, 3))
    assert_same(clv.hog_gradient(image), references.hog_gradient(image))


def test_16_bit_extremes_do_not_wrap():
    image = np.where(noise((20, 40)) > 127, 65535, 0).astype(np.uint16)
    assert_same(clv.sobel(image, size=7), references.sobel(image, 7))


def test_a_nan_reaches_only_the_derivatives_that_use_it():
    image = np.zeros((5, 5), np.float32)
    image[2, 2] = np.nan
    dx, dy = clv.derivative(image)
    assert np.argwhere(np.isnan(dx)).tolist() == [[2, 1], [2, 3]]
    assert np.argwhere(np.isnan(dy)).tolist() == [[1, 2], [3, 2]]


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="size must be 3, 5 or 7, got 9"):
        clv.sobel(noise((4, 4)), size=9)
    with pytest.raises(TypeError, match="image must have dtype uint8, got float32"):
        clv.hog_gradient(noise((4, 4), np.float32))
