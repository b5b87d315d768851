import itertools

import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, checklist
from tests.support import golden, noise


def flipped(x, axes):
    return np.flip(x, axes)


def colour(size):
    return (noise((*size, 3)),)


TestChecklist = checklist(
    Case(clv.reverse, flipped, options={"axes": 0}),
    Case(clv.reverse, flipped, options={"axes": (0, 1)}, label="both"),
    Case(clv.reverse, flipped, colour, {"axes": 1}, label="colour"),
    Case(clv.reverse, flipped, colour, {"axes": -1}, label="colour"),
)


def assert_reverses(shape, dtype, axes):
    x = noise(np.prod(shape, dtype=int) * np.dtype(dtype).itemsize).view(dtype).reshape(shape)
    got = np.asarray(clv.reverse(x, axes))
    assert (got.shape, got.dtype) == (x.shape, x.dtype)
    assert got.tobytes() == np.flip(x, axes).tobytes(), (shape, dtype, axes)


@pytest.mark.parametrize("case", golden("reverse"))
def test_golden(case):
    got = clv.reverse(case.inputs["src"], case.params["axes"])
    np.testing.assert_array_equal(got, case.outputs["dst"], strict=True)


@pytest.mark.parametrize("dtype", ["u1", "f2", "f4", "M8[s]", "c16"])
def test_every_set_of_axes(dtype):
    for count in range(5):
        for axes in itertools.combinations(range(4), count):
            assert_reverses((2, 5, 37, 3), dtype, axes)


@pytest.mark.oclgrind
def test_pixels_that_straddle_chunks(both_bodies):
    assert_reverses((7, 31, 3), "u1", 1)
    assert_reverses((7, 31, 7), "u2", (0, 2))


@pytest.mark.parametrize("axes", [0, 1, 2, (1, 2)])
def test_results_larger_than_the_cache(axes):
    for channels in (3, 4):
        x = noise((1500, 3851, channels))
        misaligned = np.empty(x.size + 1, np.uint8)[1:].reshape(x.shape)
        for out in (None, misaligned):
            assert np.array_equal(clv.reverse(x, axes, out=out), np.flip(x, axes))


def test_any_rank():
    assert_reverses((), "i8", ())
    assert_reverses((3, 0, 2), "u1", 1)
    assert_reverses((2,) * 14, "u1", tuple(range(0, 14, 2)))
    assert_reverses((1,) * 61 + (3, 1, 50), "u1", (0, 61, 63))


def test_axes_are_a_set_in_any_form():
    x = noise((20, 30))
    for axes in (1, -1, [1, 1], (1, -1), {1}, range(1, 2), np.array([1], np.uint32), np.array(1)):
        np.testing.assert_array_equal(clv.reverse(x, axes), x[:, ::-1])


@pytest.mark.parametrize("axes", [2, -3, (0, 2), 0.5, "0", None, True, [[0]]])
def test_bad_axes_are_named(axes):
    with pytest.raises((TypeError, ValueError), match="axes must be an integer from -2 to 1"):
        clv.reverse(noise((4, 5)), axes)


def test_too_many_elements_are_refused():
    with pytest.raises(ValueError, match="limit"):
        clv.infer(clv.reverse, clv.Spec((65536, 32768), np.uint8), 0)
