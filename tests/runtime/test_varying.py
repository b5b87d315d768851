"""What plans again and what does not: numbers that vary on replay, and keys that are values."""

import numpy as np
import pytest

import clvision as clv
from tests.runtime.toy import add_any
from tests.support import noise


@pytest.mark.oclgrind
def test_one_plan_serves_every_size_and_number(plans_made):
    add_any(np.zeros((1, 1), np.int32), 0)
    plans_made.clear()
    for rows, amount in [(3, 1), (3, 2), (50, 2), (0, 7), (3, 1)]:
        values = np.arange(rows * 7, dtype=np.int32).reshape(rows, 7)
        np.testing.assert_array_equal(add_any(values, amount), values + amount)
        np.testing.assert_array_equal(add_any(clv.to_device(values), amount), values + amount)
    assert not plans_made


def test_a_number_that_varies_is_checked_at_every_call():
    values = np.zeros(3, np.int32)
    add_any(values, 1)
    with pytest.raises(TypeError, match=r"amount must be an integer, got 1\.0"):
        add_any(values, 1.0)
    assert add_any(values, 1).tolist() == [1, 1, 1]


class Tensor:
    """Hashes by identity and is changed in place, as the tensors of other libraries are."""

    def __init__(self, values):
        self.values = values

    def __array__(self, dtype=None, copy=None):
        return np.array(self.values, dtype)


class Rows(Tensor):
    __array__ = property()

    def __len__(self):
        return len(self.values)

    def __getitem__(self, index):
        return self.values[index]


@pytest.mark.parametrize("wrap", [Tensor, Rows, np.asarray, list])
def test_an_option_that_was_changed_in_place_gives_its_new_result(wrap):
    image, values = noise((16, 16)), np.array([[1.0, 0, 0], [0, 1, 0]])
    matrix, weights = wrap(values), wrap(values[:1])
    before = clv.warp_affine(image, matrix), clv.correlate(image, weights)
    values[:] = values[::-1].copy()
    after = clv.warp_affine(image, matrix), clv.correlate(image, weights)
    np.testing.assert_array_equal(after[0], clv.warp_affine(image, values.tolist()))
    np.testing.assert_array_equal(after[1], image)
    assert not any(map(np.array_equal, before, after))
