import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, assert_same, checklist
from tests.support import noise


def saturating(function):
    def reference(a, b, dtype=None, **options):
        exact, dtype = function(a.astype(float), np.asarray(b, float), **options), dtype or a.dtype
        if np.dtype(dtype).kind == "f":
            return exact.astype(dtype)
        return np.rint(exact).clip(np.iinfo(dtype).min, np.iinfo(dtype).max).astype(dtype)

    return reference


add, subtract = saturating(np.add), saturating(np.subtract)
multiply = saturating(lambda a, b, scale=1: scale * a * b)
blend = saturating(lambda a, b, alpha=0.5: (1 - alpha) * a + alpha * b)


def pair(first, second=None):
    return lambda size: (noise(size, first), noise(size, second or first, seed=1))


TestChecklist = checklist(
    Case(clv.add, add, pair(np.uint8)),
    Case(clv.add, add, pair(np.float32, np.int16), label="float"),
    Case(clv.subtract, subtract, pair(np.uint16)),
    Case(clv.subtract, subtract, pair(np.uint16, np.int16), {"dtype": "int16"}),
    Case(clv.multiply, multiply, pair(np.uint8), {"scale": 1 / 128}),
    Case(clv.blend, blend, pair(np.int16), {"alpha": 1.25}),
)


def test_every_pair_of_bytes_against_opencv():
    cv2 = pytest.importorskip("cv2")
    a, b = np.indices((256, 256), np.uint8)
    assert_same(clv.add(a, b), cv2.add(a, b))
    assert_same(clv.subtract(a, b), cv2.subtract(a, b))
    for scale in (1, 1 / 255):
        assert_same(clv.multiply(a, b, scale=scale), cv2.multiply(a, b, scale=scale))
    for alpha in (0.5, 0.3, 1.7):  # where the exact sum is a half, float32 may tip it either way
        theirs = cv2.addWeighted(a, 1 - alpha, b, alpha, 0)
        assert cv2.absdiff(clv.blend(a, b, alpha), theirs).max() <= (alpha != 0.5)


def test_numbers_channels_and_masks():
    image, other = noise((7, 30, 3)), noise((7, 30, 3), seed=1)
    for number in (40, -40, 2.5, np.uint8(9), 1e30):
        assert_same(clv.add(image, number), add(image, number))
    assert_same(clv.add(image, np.int16([10, 0, -300])), add(image, [10, 0, -300]))
    mask = noise((7, 30, 1), seed=2) > 99
    assert_same(clv.blend(image, other, mask), np.where(mask, other, image))
    assert clv.add(np.float32([np.nan, np.inf, -np.inf]), 0, dtype="u1").tolist() == [0, 255, 0]


def test_in_place():
    a, b = pair(np.uint8)((9, 70))
    want = add(a, b)
    assert clv.add(a, b, out=a) is a
    assert_same(a, want)


@pytest.mark.parametrize(
    ("options", "name"),
    [({"b": "3"}, "b"), ({"b": None}, "b"), ({"b": noise(5)}, "b"), ({"dtype": int}, "dtype")],
)
def test_bad_arguments_are_named(options, name):
    with pytest.raises((TypeError, ValueError), match=f"^{name} must"):
        clv.add(noise(4), **{"b": 1} | options)
