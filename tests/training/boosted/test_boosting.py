import numpy as np
import pytest

from clvision.training.boosted.fitting import UNIT, Boosting, fit_trees

SHAPE = 1, 2, 10


def problem(count, seed):
    """Objects have one feature high, and another above its neighbour, whatever their level."""
    rng = np.random.default_rng(seed)
    rows = rng.integers(0, 20, (count, *SHAPE)) + rng.integers(0, 100, (count, 1, 1, 10))
    is_object = (rows[:, 0, 0, 3] - rows[:, 0, 1, 3] > 3) & (rows[:, 0, 0, 7] > 41)
    return np.r_[rows[is_object], rows[~is_object]].astype(np.uint8), is_object.sum()


def leaves_reached(forest, rows):
    values = np.c_[rows.reshape(len(rows), -1), np.zeros(len(rows))].astype(int)
    reached, everyone = [], np.arange(len(rows))[:, None]
    for splits, limits in zip(forest.splits, forest.limits, strict=True):
        node = np.zeros(len(rows), int)
        while node[0] < len(limits):
            first, second = values[everyone, splits[node]].T
            node = 2 * node + 1 + (first - second > limits[node])
        reached.append(node - len(limits))
    return np.array(reached)


def sums(forest, rows):
    return np.take_along_axis(forest.leaves, leaves_reached(forest, rows), 1).cumsum(0)[7::8]


def fitted(rows, objects, count=32, seed=0):
    boosting = Boosting(depth=2, rate=0.1, sample=1024)
    return fit_trees(rows, objects, count, boosting, np.random.default_rng(seed), lambda _: None)


@pytest.mark.usefixtures("both_bodies")
def test_trees_find_the_rule_and_report_their_own_sums():
    rows, objects = problem(3000, 0)
    forest = fitted(rows, objects)
    np.testing.assert_array_equal(forest.sums, sums(forest, rows))
    others, true = problem(3000, 1)
    assert ((sums(forest, others)[-1] > 0) == (np.arange(3000) < true)).mean() > 0.99
    assert all(map(np.array_equal, forest, fitted(rows, objects)))
    assert not np.array_equal(forest.splits, fitted(rows, objects, seed=1).splits)


def test_leaves_are_those_of_real_adaboost():
    """With as many windows as a batch sees, it sees each once."""
    rows, objects = problem(4000, 0)
    rows, signs = np.r_[rows[:512], rows[objects:][:512]], np.repeat([1, -1], 512)
    forest, weights = fitted(rows, 512, count=16), np.ones(1024)
    for leaves, reached in zip(forest.leaves, leaves_reached(forest, rows), strict=True):
        weights /= weights.sum()
        good, bad = (np.bincount(reached, weights * (signs == s), 4) + 2e-4 for s in (1, -1))
        np.testing.assert_allclose(leaves, 0.05 * np.log(good / bad) / UNIT, atol=0.51)
        weights *= np.exp(-signs * leaves[reached] * UNIT)
