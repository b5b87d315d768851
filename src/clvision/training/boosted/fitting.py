"""Real AdaBoost on the device.

The trees are fitted in batches. Each batch sees a sample of the windows, drawn by their weights,
and each level of a tree chooses among a few random candidates: features, and differences of two.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from clvision.detection.trees import ALONE, STAGE
from clvision.runtime import AnySize, Kernel, Tensor, ceil_div, empty, op, target, to_device

UNIT = 1 / 256  # of a leaf, in half the logarithm of the odds
BATCH = 2 * STAGE

_CANDIDATES = 192
_PAIRED = 0.7  # the share of them that are differences
_REACH = 4  # cells between the two features of most of those
_FIRST_DIRECTION = 4  # the channels from here on are compared with one another too
_WORST = 0.01  # the share of windows whose weights are capped, since their labels may be wrong
_EVENNESS = 0.3  # how much of a weight is left to the fit, rather than to the chance of a draw

_gather, _try_splits, _descend, _add_up = (
    Kernel(__file__, name) for name in ("gather", "try_splits", "descend", "add_up")
)


class Boosting(NamedTuple):
    """The depth of the trees, the factor on their leaves, and the windows that a batch sees."""

    depth: int
    rate: float
    sample: int  # a multiple of 256


class Forest(NamedTuple):
    """Trees as `Trees` takes them, and each window's sum after each stage: (stages, windows)."""

    splits: np.ndarray
    limits: np.ndarray
    leaves: np.ndarray
    sums: np.ndarray


@op
def _fit_batch(
    rows: AnySize, chosen: Tensor, candidates: Tensor, length: int, depth: int, rate: float
) -> tuple[Tensor, Tensor, Tensor]:
    gpu, windows, count = target().gpu, rows.shape[0], chosen.shape[0]
    group, run = (min(target().max_group // 64 * 64, 256), 1) if gpu else (1, 64)
    defines = {"DEPTH": depth, "STAGE": STAGE, "GROUP": group, "RUN": run}
    columns = empty((length + 1, count + 64), np.uint8)
    state = empty((count,), np.uint32), empty((count,), np.uint8)
    _gather.launch(
        *(rows, length, chosen, count, columns, *state),
        grid=(count // run, ceil_div(length + 1, 64)),
        group=(group, 1),
        defines=defines,
    )
    splits = empty((_CANDIDATES << depth - 1, 2), np.int32)
    nodes, leaves = empty((BATCH, 2**depth - 1, 4), np.int32), empty((BATCH, 2**depth), np.int32)
    for step in range(BATCH * depth):
        _try_splits.launch(
            *(columns, length, count, *state, candidates, step, splits),
            grid=(_CANDIDATES * group,),
            group=(group,),
            defines=defines,
        )
        _descend.launch(
            *(columns, count, *state, candidates, _CANDIDATES, step, splits, rate, UNIT),
            *(nodes, leaves),
            grid=(group,),
            group=(group,),
            defines=defines,
        )
    sums = empty((BATCH // STAGE, windows), np.int32)
    _add_up.launch(
        *(rows, length, windows, nodes, leaves, BATCH // STAGE, sums),
        grid=(ceil_div(windows, run),),
        group=(group,),
        defines=defines,
    )
    return nodes, leaves, sums


def _candidates(shape: tuple[int, int, int], count: int, rng: np.random.Generator) -> np.ndarray:
    """Pairs of features: neighbours, mirror images, or one with the number after the last."""
    row, column, channel = rng.integers(shape, size=(count, 3)).T
    paired, far, mirrored, turned = rng.random((4, count)) < [[_PAIRED], [0.25], [0.1], [0.3]]
    reach = _REACH * (1 + far)

    def near(place: np.ndarray, size: int) -> np.ndarray:
        moved = abs(place + rng.integers(-reach, reach + 1))
        return np.asarray(np.maximum(size - 1 - abs(size - 1 - moved), 0))

    turned &= channel >= _FIRST_DIRECTION
    other = (
        near(row, shape[0]),
        np.where(mirrored, shape[1] - 1 - column, near(column, shape[1])),
        np.where(turned, rng.integers(_FIRST_DIRECTION, shape[2], count), channel),
    )
    first, second = (np.ravel_multi_index(at, shape) for at in ((row, column, channel), other))
    return np.asarray(np.c_[first, np.where(paired, second, math.prod(shape))], np.int32)


def _drawn(errors: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """Rows of index and weight for some of one side's windows, which weigh exp(`errors`)."""
    errors = np.minimum(errors - np.quantile(errors, 1 - _WORST, method="lower"), 0)
    chances = np.exp((1 - _EVENNESS) * errors).cumsum()
    chosen = chances.searchsorted((np.arange(count) + rng.random()) * (chances[-1] / count))
    chosen = np.minimum(chosen, len(errors) - 1)
    weights = np.exp(_EVENNESS * errors[chosen])
    return np.asarray(np.c_[chosen, weights * (2**29 / weights.sum())], np.int32)


def fit_trees(
    rows: np.ndarray,
    objects: int,
    count: int,
    boosting: Boosting,
    rng: np.random.Generator,
    progress: Callable[[float], None],
) -> Forest:
    """Fit `count` trees to (N, rows, columns, channels) windows, the first `objects` of them true.

    Objects and background weigh the same in every batch, however many there are of each.
    """
    shape, half = rows.shape[1:], boosting.sample // 2
    resident, length = to_device(rows.reshape(len(rows), -1)), math.prod(shape)
    sums = np.zeros((count // STAGE + 1, len(rows)), np.int32)
    batches = []
    for first in range(0, count // STAGE, BATCH // STAGE):
        scores = sums[first] * UNIT
        chosen = np.r_[_drawn(-scores[:objects], half, rng), _drawn(scores[objects:], half, rng)]
        chosen[half:, 0] += objects
        candidates = _candidates(shape, BATCH * boosting.depth * _CANDIDATES, rng)
        fitted = _fit_batch(resident, chosen, candidates, length, boosting.depth, boosting.rate)
        *trees, added = map(np.asarray, fitted)
        sums[first + 1 :][: len(added)] = sums[first] + added.cumsum(0)
        batches.append(trees)
        progress(len(batches) * BATCH / count)
    nodes, leaves = map(np.concatenate, zip(*batches, strict=True))
    splits = np.where(nodes[..., :2] == length, ALONE, nodes[..., :2])
    return Forest(splits, nodes[..., 2], leaves, sums[1:])
