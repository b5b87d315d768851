"""Operators, astype and slicing: NumPy's values and dtypes, on device arrays and within plans."""

import functools
import operator

import numpy as np
import pytest

import clvision as clv
from clvision.runtime.opencl import selection
from clvision.runtime.opencl.selection import current_engine
from tests.conftest import imitating
from tests.support import noise

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")  # NumPy's, as the reference


def specs(*arrays):
    return [clv.Spec(array.shape, array.dtype) for array in arrays]


def launches(function, *arrays):
    return len(clv.plan(function, *specs(*arrays)).profile(*arrays))


def same(got, want):
    np.testing.assert_array_equal(np.asarray(got), want, strict=True)


def check(function, *arrays):
    same(clv.plan(function, *specs(*arrays))(*arrays), function(*arrays))


def awkward(dtype):
    """Every pair of some values at the edges of a dtype, as two flat arrays."""
    if np.dtype(dtype).kind == "f":
        values = [0.0, -0.0, 1, -1, 0.1, -7.5, 3, 1e-3, 6e4, np.inf, -np.inf, np.nan]
    else:
        low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
        values = [low, low + 1, high, high - 1, high // 3, 0, 1, 2, 3, 7, 8, 31, 32, 64]
        values += [-1, -2, -7] * (low < 0)
    return [side.ravel() for side in np.meshgrid(*[np.array(values, dtype)] * 2)]


def check_together(functions, a, b):
    """Many functions in one kernel: it marks where a result is not NumPy's."""

    def mistakes(a, b, *wanted):
        results = [function(a, b) for function in functions]
        assert [each.dtype for each in results] == [each.dtype for each in wanted]
        wrong = [(r != w) & ((r == r) | (w == w)) for r, w in zip(results, wanted, strict=True)]
        marks = [each * np.uint8(at + 1) for at, each in enumerate(wrong)]
        return functools.reduce(np.maximum, marks)

    arrays = a, b, *(function(a, b) for function in functions)
    try:
        failed = clv.plan(mistakes, *specs(*arrays))(*arrays)
    except TypeError as error:
        if "which the device lacks" in str(error):
            pytest.skip("needs float64")
        raise
    assert [(functions[failed[i] - 1], a[i], b[i]) for i in np.flatnonzero(failed)[:5]] == []


ARITHMETIC = [operator.add, operator.sub, operator.mul, operator.floordiv, operator.mod]


@pytest.mark.parametrize("dtype", ["uint8", "int16", "int32", "uint64"])
def test_integers(dtype):
    bitwise = [operator.and_, operator.xor, operator.lshift, operator.rshift]
    unary = [lambda a, b: ~a | -b, lambda a, b: abs(a) ** (b & 15)]
    check_together([*ARITHMETIC, *bitwise, *unary], *awkward(dtype))


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
def test_floats(dtype):
    others = [lambda a, b: a * b + a, lambda a, b: (-abs(a)) ** 2 / b**0.5, np.minimum, np.maximum]
    check_together([*ARITHMETIC, operator.truediv, *others], *awkward(dtype))


def test_dtypes_are_promoted():
    functions = [
        lambda a, b: a + b,
        lambda a, b: a / 255,
        lambda a, b: 2 - a,
        lambda a, b: np.float32(0.5) * b,
        lambda a, b: (a > b) + (a <= 3),
        lambda a, b: ~(a >= b) * 2,
        lambda a, b: b < a.astype(np.uint64),
    ]
    check_together(functions, noise(300), noise(300, np.int8, seed=1))


def test_conversions():
    a, b = np.linspace(-300, 300, 999, dtype=np.float32), noise(999, np.int32)
    functions = [lambda a, b, to=to: a.astype(to) for to in ("?", "i2", "i8", "f2")]
    functions += [lambda a, b, to=to: b.astype(to) for to in ("?", "u1", "u8", "f4")]
    check_together([*functions, lambda a, b: abs(a / 2).astype("u1")], a, b)


@pytest.mark.parametrize("compare", [operator.lt, operator.ge, operator.gt, np.equal])
def test_integers_compare_with_any_number(compare):
    values = np.arange(256, dtype=np.uint8)
    for number in (-1, 0, 99, 99.5, 99.0, 255, 256, 1e300, np.nan, 10**30, np.float32(7.5)):
        check(lambda a, n=number: compare(a, n), values)
        check(lambda a, n=number: compare(n, a), values)


@pytest.mark.oclgrind
@pytest.mark.parametrize(
    "key",
    [
        np.s_[2:9, 3:40],
        np.s_[..., 1],
        np.s_[::-1, 1:, ::-1],
        np.s_[1::3, ::-2, None, :2],
        np.s_[:, ::2, 0],
        np.s_[3],
        np.s_[-1, -1, -1],
        np.s_[5:2],
    ],
    ids=str,
)
def test_slices(key):
    image = noise((11, 45, 3))
    same(clv.to_device(image)[key], image[key])
    check(lambda a: a[key], image)


@pytest.mark.oclgrind
@pytest.mark.parametrize("shape", [(), (3,), (37, 1), (5, 37, 1), (2, 1, 1, 3)], ids=str)
def test_broadcasting(shape):
    a, b = noise((5, 37, 3)), np.asarray(noise(shape, np.int16, seed=1))
    same(clv.to_device(a) - clv.to_device(b), a - b)


def test_very_many_short_rows_and_wide_elements():
    table = noise((70_000, 7), np.int64).view(np.float64)
    same(clv.to_device(table)[:, 1:6], table[:, 1:6])


def test_device_arrays_stay_on_the_device_and_new_numbers_plan_nothing():
    image = noise((9, 40))
    resident = clv.to_device(image)
    results = [resident + 1, 1 + resident, resident - image, resident > 3, resident.astype("f4")]
    assert {type(result) for result in results} == {clv.Array}
    plans = len(current_engine().plans)
    for number in range(2, 6):
        same(resident + number, image + number)
        same(resident > number, image > number)
    assert len(current_engine().plans) == plans
    same([np.asarray(row) for row in resident], image)


def test_what_gave_numpy_arrays_before_there_were_operators_still_does():
    image = noise((4, 4))
    resident = clv.to_device(image)
    for result in (resident == image, resident != 3, image - resident, np.sqrt(resident)):
        assert type(result) is np.ndarray
    same(
        clv.plan(lambda a: (resident == a) & (image - a == 0), *specs(image))(image), image == image
    )


def test_a_chain_is_one_launch():
    def chain(a, b):
        moving = clv.threshold(clv.absdiff(a, clv.blend(a, b, 0.3)), 20)
        return (clv.add(moving & b, 9).astype(np.int16) * 3 - a)[1:-1, ::2] > 100

    a, b = noise((20, 70)), noise((20, 70), seed=1)
    check(chain, a, b)
    assert launches(chain, a, b) == 1
    assert launches(lambda x: x - clv.box_filter(x), a) == 2
    check(lambda x: clv.canny(x >> 1, 50, 99) | (x - clv.box_filter(x >> 1)), a)


def test_a_very_long_chain_is_split():
    def chain(a):
        for step in range(150):
            a = (a ^ step) + a
        return a

    check(chain, noise(100))


@pytest.mark.parametrize(
    ("function", "error", "message"),
    [
        (lambda a: a + 300, OverflowError, "300"),
        (lambda a: a + a[:2], ValueError, r"shapes that broadcast, got \(4, 5\) and \(2, 5\)"),
        (lambda a: a + "x", TypeError, "unsupported operand|ufunc"),
        (lambda a: a * 1j, TypeError, "unsupported operand|ufunc"),
        (lambda a: (a > 1) - (a > 2), TypeError, "boolean subtract"),
        (lambda a: a.astype("i2") ** -1, ValueError, "exponent"),
        (lambda a: a.astype(complex), TypeError, "dtype must be"),
        (lambda a: a[a > 1], TypeError, "integers, slices"),
        (lambda a: a[[0, 1]], TypeError, "integers, slices"),
        (lambda a: a[4], IndexError, "out of bounds"),
        (lambda a: a[0, 0, 0], IndexError, "too many"),
    ],
)
def test_mistakes_are_named(function, error, message):
    with pytest.raises(error, match=message):
        function(clv.to_device(noise((4, 5))))
    with pytest.raises(error, match=message):
        clv.infer(function, clv.Spec((4, 5), np.uint8))


def test_a_device_without_float64_says_what_to_do():
    with (
        selection.using(imitating("small")),
        pytest.raises(TypeError, match=r"astype\(np.float32\)"),
    ):
        clv.to_device(noise(4)) / 255
