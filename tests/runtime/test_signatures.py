"""A launch is checked against its kernel's parameters."""

import numpy as np
import pytest

import clvision as clv
from clvision.runtime import Kernel, empty
from tests.runtime import toy


def planned(arguments, dtype=np.int32):
    def launch(values):
        result = empty(values.shape, np.int32)
        Kernel(toy.__file__, "add").launch(*arguments(values, result), grid=(3,), group=(16,))
        return result

    return clv.plan(launch, clv.Spec((3,), dtype))


@pytest.mark.parametrize("amount", [255, np.uint8(255), np.int64(255)])
def test_any_integer_that_fits_is_taken(amount):
    plan = planned(lambda a, b: (a, b, 3, amount))
    assert plan(np.int32([1, 2, 3])).tolist() == [256, 257, 258]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (lambda a, b: (a, b, 3, 255.0), r"3 of kernel add is `int amount`, got 255\.0"),
        (lambda a, b: (a, b, 3, 1 << 31), "`int amount`, got 2147483648"),
        (lambda a, b: (a, b, 3, "1"), "`int amount`, got '1'"),
        (lambda a, b: (a, b, b, 1), "`int n`, got an array of int32"),
        (lambda a, b: (a, 0, 3, 1), r"`int\* sum`, got 0"),
        (lambda a, b: (a, b, 3), r"takes 4 arguments \(a, sum, n, amount\), got 3"),
    ],
)
def test_a_wrong_argument_is_named(arguments, message):
    with pytest.raises(TypeError, match=message):
        planned(arguments)


@pytest.mark.parametrize("dtype", ["float32", "int16"])
def test_an_array_of_another_type_is_named(dtype):
    with pytest.raises(TypeError, match=rf"`int\* a`, got an array of {dtype}"):
        planned(lambda a, b: (a, b, 3, 1), dtype)
