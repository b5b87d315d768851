"""Fitting a warp's matrix to pairs of points, on the host."""

import math
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from clvision import check

Kind = Literal["perspective", "affine", "similarity"]

_PAIRS_NEEDED: dict[Kind, int] = {"perspective": 4, "affine": 3, "similarity": 2}
_BATCH = 64  # random samples that are tried at once
_MAX_SAMPLES = 100 * _BATCH
_MAX_JUDGES = 2000  # pairs on which a sample's matrix is scored
_RISK = 1e-6  # of never drawing a sample that is free of outliers


def _points(name: str, given: ArrayLike) -> np.ndarray:
    try:
        points = np.asarray(given).astype(np.float64, casting="same_kind")
    except (TypeError, ValueError) as error:
        raise TypeError(f"{name} must be an (N, 2) array of numbers: {error}") from None
    if points.shape[1:] not in ((2,), (1, 2)):
        raise ValueError(f"{name} must have shape (N, 2), got {points.shape}")
    if not (abs(points) < 1e30).all():
        raise ValueError(f"{name} must be finite and below 1e30; leave out the lost ones")
    return points.reshape(-1, 2)


def _normalizing(points: np.ndarray) -> np.ndarray:
    """The matrix that brings most points near the origin, which keeps the equations well posed."""
    centre = np.median(points, axis=0)
    distances = np.hypot(*(points - centre).T)
    spread = np.median(distances) or distances.max() or 1
    return np.asarray(np.array([[1, 0, -centre[0]], [0, 1, -centre[1]], [0, 0, spread]]) / spread)


def _mapped(matrices: np.ndarray, points: np.ndarray) -> np.ndarray:
    mapped = points @ matrices[..., :2].mT + matrices[..., None, :, 2]
    return np.asarray(mapped[..., :2] / mapped[..., 2:])


def _equations(kind: Kind, points: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Two rows for each pair, whose product with the matrix's free entries is 0 if it fits."""
    (x, y), (u, v) = np.moveaxis(points, -1, 0), np.moveaxis(targets, -1, 0)
    one, zero = np.ones_like(x), np.zeros_like(x)
    if kind == "similarity":
        rows = [x, -y, one, zero, -u], [y, x, zero, one, -v]
    else:
        last = [-x, -y, -one] if kind == "perspective" else [-one]
        rows = (
            [x, y, one, zero, zero, zero, *(u * term for term in last)],
            [zero, zero, zero, x, y, one, *(v * term for term in last)],
        )
    return np.concatenate([np.stack(row, axis=-1) for row in rows], axis=-2)


def _fitted(kind: Kind, points: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The least-squares matrix of each set of pairs; NaN where they leave it open or singular."""
    equations = _equations(kind, points, targets)
    normal = equations.mT @ equations
    if kind == "perspective":
        values, vectors = np.linalg.eigh(normal)
        entries, weakest = vectors[..., 0], values[..., 1]
    else:
        values, vectors = np.linalg.eigh(normal[..., :-1, :-1])
        solved = vectors @ (vectors.mT @ -normal[..., :-1, -1:] / values[..., None])
        entries, weakest = solved[..., 0], values[..., 0]
        if kind == "similarity":
            entries = entries[..., [0, 1, 2, 1, 0, 3]] * [1, -1, 1, 1, 1, 1]
        entries = np.concatenate([entries, np.broadcast_to([0, 0, 1], (*weakest.shape, 3))], -1)
    matrices = entries.reshape(*weakest.shape, 3, 3)
    sound = (weakest > 1e-13 * values[..., -1]) & (abs(np.linalg.det(matrices)) > 1e-9)
    return np.where(sound[..., None, None], matrices, np.nan)


def _squared_errors(matrices: np.ndarray, points: np.ndarray, targets: np.ndarray) -> np.ndarray:
    return np.asarray(np.square(_mapped(matrices, points) - targets).sum(axis=-1))


def _consensus(
    kind: Kind, points: np.ndarray, targets: np.ndarray, limit: float, rng: np.random.Generator
) -> np.ndarray:
    """Of the matrices through random samples, the one with the least sum of capped errors."""
    size = _PAIRS_NEEDED[kind]
    judges = rng.permutation(len(points))[:_MAX_JUDGES]
    best, least_cost, clean = np.full((3, 3), np.nan), math.inf, 0.0
    for tried in range(0, _MAX_SAMPLES, _BATCH):
        if (1 - clean) ** tried < _RISK:
            break
        samples = np.array([rng.choice(len(points), size, replace=False) for _ in range(_BATCH)])
        matrices = _fitted(kind, points[samples], targets[samples])
        errors = _squared_errors(matrices, points[judges], targets[judges])
        costs = np.where(np.isnan(matrices[:, 0, 0]), np.inf, np.fmin(errors, limit).sum(axis=1))
        if costs[at := costs.argmin()] < least_cost:
            best, least_cost, clean = matrices[at], costs[at], (errors[at] <= limit).mean() ** size
    return best


def estimate_transform(
    points: ArrayLike,
    targets: ArrayLike,
    *,
    kind: Kind = "perspective",
    tolerance: float = 3.0,
    seed: int = 0,
) -> NDArray[np.float64]:
    """Find the matrix that takes points to their targets, even if many of the pairs are wrong.

    It tries the matrices through small random samples of the pairs (RANSAC), and fits the best one
    again, by least squares, to all the pairs that agree with it. It runs on the host.

    Parameters
    ----------
    points, targets : (N, 2) arrays
        ``x, y`` before and after the move. OpenCV's (N, 1, 2) works too.
    kind : {"perspective", "affine", "similarity"}
        A homography needs 4 pairs, and an affine map 3. A similarity, which only shifts, turns and
        scales, needs 2.
    tolerance : float
        A pair agrees if its point lands within this many pixels of its target.
    seed : int
        Chooses the samples. The same seed gives the same matrix.

    Returns
    -------
    (3, 3) array of float64
        For `warp_perspective`, or for `warp_affine` unless the kind is "perspective". ``b @ a`` is
        the move `a` followed by `b`.

    Examples
    --------
    >>> points = [[0, 0], [10, 0], [0, 10], [10, 10]]
    >>> targets = [[5, 1], [25, 1], [5, 21], [90, -40]]  # the last is wrong
    >>> estimate_transform(points, targets, kind="similarity").round(6) + 0
    array([[2., 0., 5.],
           [0., 2., 1.],
           [0., 0., 1.]])
    """
    kind = check.one_of("kind", kind, _PAIRS_NEEDED)
    tolerance = check.positive("tolerance", tolerance)
    rng = np.random.default_rng(check.integer("seed", seed, 0))
    starts, ends = _points("points", points), _points("targets", targets)
    check.alike("targets", ends, "points", starts)
    if len(starts) < (needed := _PAIRS_NEEDED[kind]):
        raise ValueError(f"points must be at least {needed} for kind {kind!r}, got {len(starts)}")

    before, after = _normalizing(starts), _normalizing(ends)
    starts, ends = _mapped(before, starts), _mapped(after, ends)
    with np.errstate(all="ignore"):  # a sample may be degenerate
        limit = np.clip((tolerance * after[0, 0]) ** 2, 1e-20, 1e200)
        matrix, inliers = _consensus(kind, starts, ends, limit, rng), None
        for _ in range(10):
            agreeing = _squared_errors(matrix, starts, ends) <= limit
            if np.array_equal(agreeing, inliers):  # type: ignore[arg-type]
                break
            refitted, inliers = _fitted(kind, starts[agreeing], ends[agreeing]), agreeing
            matrix = matrix if np.isnan(refitted).any() else refitted
    if np.isnan(matrix).any():
        raise ValueError(
            f"points and targets must spread out enough to fix a matrix of kind {kind!r}, but too "
            "many of them coincide or lie on one line"
        )
    matrix = np.linalg.solve(after, matrix @ before)
    return np.asarray(matrix / (matrix[2, 2] or 1))
