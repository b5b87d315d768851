import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, assert_same, checklist
from tests.support import golden, noise


def like(total, exact):
    if total.dtype.kind != "f":
        exact = np.floor(exact + 0.5).clip(max=np.iinfo(total.dtype).max)
    return exact.astype(total.dtype)


def summed(total, image):
    return like(total, total + image.astype(float))


def squared(total, image, shift=0):
    return like(total, total + image.astype(float) ** 2 / 2**shift)


def weighted(average, image, alpha):
    return like(average, (1 - alpha) * average.astype(float) + alpha * image.astype(float))


def pair(total, image="uint8"):
    return lambda size: (noise(size, total), noise(size, image, seed=1))


TestChecklist = checklist(
    Case(clv.accumulate, summed, pair("int16")),
    Case(clv.accumulate, summed, pair("float32", "int16"), label="float"),
    Case(clv.accumulate_squared, squared, pair("int16"), {"shift": 3}),
    Case(clv.accumulate_squared, squared, pair("float32", "float32"), {"shift": 2}, rtol=1e-6),
    Case(clv.accumulate_weighted, weighted, pair("uint8"), {"alpha": 0.375}),
    Case(clv.accumulate_weighted, weighted, pair("float32"), {"alpha": 0.01}, rtol=1e-6),
)


@pytest.mark.parametrize(
    ("op", "case"),
    [
        pytest.param(getattr(clv, name), *case.values, id=case.id)
        for name in ("accumulate", "accumulate_squared", "accumulate_weighted")
        for case in golden(name)
    ],
)
def test_golden(op, case):
    got = op(case.inputs["acc"], case.inputs["src"], **getattr(case, "params", None) or {})
    assert got.dtype == case.outputs["acc"].dtype
    assert np.abs(got.astype(int) - case.outputs["acc"]).max() <= (op is not clv.accumulate)


@pytest.mark.parametrize("alpha", [0, 0.003, 0.41, 0.999, 1])
def test_every_pair_of_bytes_rounds_to_nearest(alpha):
    average, image = np.indices((256, 256), np.uint8)
    exact = (1 - alpha) * average + alpha * image.astype(float)
    assert np.abs(clv.accumulate_weighted(average, image, alpha) - exact).max() <= 0.5001


def test_frames_add_up_in_place_on_the_device():
    frames = noise((5, 9, 33, 3))
    total = clv.to_device(np.zeros(frames.shape[1:], np.int16))
    for frame in frames:
        clv.accumulate(total, frame, out=total)
    assert_same(total, frames.sum(axis=0, dtype=np.int16))


def test_bad_input():
    total, image = pair("int16")(4)
    with pytest.raises(TypeError, match="total must have dtype int16 or float32, got uint8"):
        clv.accumulate(image, total)
    with pytest.raises(TypeError, match="image, for int16 total, must have dtype uint8"):
        clv.accumulate(total, total)
    with pytest.raises(ValueError, match="image must have the shape of total"):
        clv.accumulate(total, image[1:])
    with pytest.raises(ValueError, match="shift must be an integer from 0 to 15"):
        clv.accumulate_squared(total, image, shift=16)
    with pytest.raises(ValueError, match="alpha must be a number from 0 to 1"):
        clv.accumulate_weighted(image, image, 1.5)
