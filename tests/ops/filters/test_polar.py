import math

import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, checklist
from tests.ops.filters import references
from tests.support import golden, noise

EVERY_DY, EVERY_DX = np.mgrid[-255:256, -255:256].astype(np.int16)


def pair(dtype, shift=0):
    return lambda size: (noise(size, dtype) >> shift, noise(size, dtype, seed=1) >> shift)


TestChecklist = checklist(
    Case(clv.magnitude, references.magnitude, pair(np.int16)),
    Case(clv.magnitude, references.magnitude, pair(np.int16), {"norm": "l1"}),
    Case(clv.magnitude, references.magnitude, pair(np.int32), label="int32"),
    Case(clv.phase, references.phase, pair(np.int16, 7)),
    Case(clv.phase, references.phase, pair(np.int16, 7), {"signed": True}),
)


@pytest.mark.parametrize("case", golden("magnitude"))
def test_magnitude_equals_acl(case):
    got = clv.magnitude(case.inputs["gx"], case.inputs["gy"], norm=case.params["norm"].lower())
    np.testing.assert_array_equal(got, case.outputs["magnitude"], strict=True)


@pytest.mark.parametrize("case", golden("phase"))
def test_phase_equals_acl_but_where_acl_rounds_up(case):
    dx, dy, signed = case.inputs["gx"], case.inputs["gy"], case.params["phase"] == "signed"
    want = case.outputs["phase"].copy()
    for x, y in [] if signed else [(-152, -163), (163, -152), (-185, -26)]:
        want[(dx == x) & (dy == y)] -= 1
    np.testing.assert_array_equal(clv.phase(dx, dy, signed=signed), want, strict=True)


@pytest.mark.parametrize("signed", [False, True])
def test_phase_of_every_8_bit_gradient_is_exact(signed):
    want = references.phase(EVERY_DX, EVERY_DY, signed=signed)
    np.testing.assert_array_equal(clv.phase(EVERY_DX, EVERY_DY, signed=signed), want)


def test_phase_is_exact_on_long_axes_and_diagonals():
    lengths = np.r_[1:2000, noise(2000, np.int32) // 2 + 2**30 + 1].astype(np.int32)
    angles = {(1, 0): 0, (1, 1): 45, (0, 1): 90, (-1, 1): 135, (-1, 0): 180, (0, -1): 90}
    for (x, y), angle in (angles | {(-1, -1): 45, (1, -1): 135}).items():
        assert set(clv.phase(x * lengths, y * lengths)) == {angle}


def test_phase_of_long_gradients_is_within_its_bound():
    dx, dy = pair(np.int16)(200_000)
    angle = np.degrees(np.arctan2(dy, dx, dtype=float))
    angle[angle < 0] += 180
    assert np.abs(angle - 0.5 - clv.phase(dx, dy)).max() <= 0.5001


@pytest.mark.parametrize("dtype", [np.int16, np.int32])
def test_magnitude_is_exact_beside_every_half_and_at_the_limits(dtype):
    # The length of (k², k) is just under k² + 1/2, and that of (k² - 1, k) just over k² - 1/2.
    limits = np.iinfo(dtype)
    k = np.arange(math.isqrt(limits.max) + 1)
    ends = [limits.min, limits.max, 0, 1, -1]
    dx = np.r_[k * k, k * k - 1, np.repeat(ends, 5), EVERY_DX[::7].flat].astype(dtype)
    dy = np.r_[k, k, np.tile(ends, 5), EVERY_DY[::7].flat].astype(dtype)
    for norm in ("l1", "l2"):
        want = references.magnitude(dx, dy, norm=norm)
        np.testing.assert_array_equal(clv.magnitude(dx, dy, norm=norm), want)


def test_bad_arguments_are_named():
    dx = np.zeros((2, 3), np.int16)
    with pytest.raises(TypeError, match="dy must have dtype int16, got int32"):
        clv.phase(dx, dx.astype(np.int32))
    with pytest.raises(ValueError, match="dy must have the shape of dx"):
        clv.magnitude(dx, dx.T)
    with pytest.raises(ValueError, match="norm must be 'l1' or 'l2'"):
        clv.magnitude(dx, dx, norm="max")
