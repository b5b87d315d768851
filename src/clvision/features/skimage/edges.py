"""The edges of scikit-image's bins, as values of dx / dy, so that no kernel takes an arctangent."""

import functools

import numpy as np

# Each gives its own last dx that reaches an edge. Together they place it to a part of a rounding.
_RISES = np.array([[1.0], [-1.0]]) * np.arange(33, 64, 2)


@functools.lru_cache(maxsize=64)
def _last_runs(bins: int) -> np.ndarray:
    """For each bin's upper edge and each dy of _RISES: the largest dx * sign(dy) that reaches it.

    This bisects the floats with scikit-image's own formula, whose rounding decides many ties.
    """
    edge = np.minimum(180 / bins * np.arange(1, bins + 1), 180)[:, None, None]

    def numbered(rank: np.ndarray) -> np.ndarray:
        floats: np.ndarray = np.copysign(np.abs(rank).view(np.float64), rank)
        return floats

    high = np.full((bins, *_RISES.shape), 1e30).view(np.int64)
    low = -high
    for _ in range(64):
        middle = (low >> 1) + (high >> 1) + (low & high & 1)
        angle = np.rad2deg(np.arctan2(_RISES, np.sign(_RISES) * numbered(middle)))
        reached = np.where(_RISES < 0, angle + 180, angle) >= edge
        low, high = np.where(reached, middle, low), np.where(reached, high, middle)
    return numbered(low)


@functools.cache
def _byte_ratios() -> np.ndarray:
    return np.unique(np.r_[-1e9, np.ravel(np.arange(-255, 256)[:, None] / np.arange(1, 256)), 1e9])


def edges(bins: int, precision: int) -> np.ndarray:
    """For each bin's upper edge: a ratio, and what it falls short by for dy > 0 and for dy < 0."""
    runs, rises = _last_runs(bins), abs(_RISES)
    ratio = runs[:, :1, :1] / rises[0, 0]
    table = np.zeros((bins, 3))
    if precision == 8:
        # Midway between ratios of 8-bit differences, even a rough quotient falls on the right side.
        above = np.searchsorted(_byte_ratios(), ratio.ravel() + 1e-12).clip(1)
        table[:, 0] = (_byte_ratios()[above - 1] + _byte_ratios()[above]) / 2
    else:
        head = ratio.astype(np.float32).astype(np.float64)  # so that both products below are exact
        more = ratio - head if precision == 64 else 0
        table[:, 0] = np.ravel(head + more)
        table[:, 1:] = ((runs - head * rises - more * rises) / rises).max(2)
    return table
