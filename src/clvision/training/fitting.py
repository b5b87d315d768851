"""Linear fits: the classifier and the box refinement. Weights have their bias last.

A `cost` is for features whose variance, per position in the window, is 1. It is scaled to those
that come, so that one value suits every kind of feature.
"""

from collections.abc import Callable

import numpy as np


def require_solver() -> None:
    """Raise unless the extra that training needs is installed."""
    try:
        import scipy.optimize  # noqa: F401
        import threadpoolctl  # noqa: F401
    except ImportError as error:
        raise ImportError(f"training needs {error.name}: pip install 'clvision[train]'") from error


def fit_classifier(
    rows: np.ndarray, signs: np.ndarray, cost: float, positions: int, start: np.ndarray
) -> np.ndarray:
    """Minimise |w|^2 / 2 + cost * the squared hinge losses of rows whose `signs` are 1 or -1."""

    def shortfall(scores: np.ndarray) -> np.ndarray:
        return np.asarray(-signs * np.maximum(1 - signs * scores, 0))

    return np.ravel(_fit(rows, shortfall, cost, positions, start[None], steps=40))


def fit_refinement(
    rows: np.ndarray, targets: np.ndarray, cost: float, positions: int
) -> np.ndarray:
    """Ridge regression from rows to (4, N) targets."""
    start = np.zeros((len(targets), rows.shape[1] + 1))
    return _fit(rows, lambda values: values - targets, cost, positions, start, steps=20)


def solve_refinement(rows: np.ndarray, targets: np.ndarray, ridge: float) -> np.ndarray:
    """Ridge regression, solved exactly. It centres the rows in place.

    Blurred features are so alike that the steps of `fit_refinement` would not converge on them.
    """
    from scipy.linalg import solve
    from threadpoolctl import threadpool_limits

    mean, middle = rows.mean(0, dtype=float), targets.mean(1)
    rows -= mean.astype(np.float32)
    with threadpool_limits(1, "blas"):
        products = (rows.T @ rows).astype(float)
        products.flat[:: len(products) + 1] += ridge
        moments = (targets - middle[:, None]).astype(np.float32) @ rows
        weights = solve(products, moments.T, assume_a="pos", overwrite_a=True).T
    return np.asarray(np.c_[weights, middle - weights @ mean])


def _fit(
    rows: np.ndarray,
    error: Callable[[np.ndarray], np.ndarray],
    cost: float,
    positions: int,
    start: np.ndarray,
    steps: int,
) -> np.ndarray:
    """Minimise |w|^2 / 2 + cost * |error(w @ rows.T + bias)|^2 by L-BFGS. The bias is free.

    The rows are centred on the fly, which makes far fewer steps do, and are never copied.
    """
    from scipy.optimize import minimize
    from threadpoolctl import threadpool_limits

    mean = rows.mean(0, dtype=float)
    variance = np.einsum("ij,ij->i", rows, rows).mean(dtype=float) - mean @ mean
    cost /= max(variance / positions, 1e-6)

    def objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
        both = flat.reshape(start.shape)
        weights, bias = both[:, :-1], both[:, -1:]
        values = (rows @ weights.T.astype(np.float32)).T + (bias - weights @ mean[:, None])
        wrong = error(values)
        total = wrong.sum(1, keepdims=True)
        slope = np.hstack([wrong.astype(np.float32) @ rows - total * mean, total]) * 2 * cost
        slope[:, :-1] += weights
        return float(np.square(weights).sum() / 2 + cost * np.square(wrong).sum()), slope.ravel()

    # More threads would make the result depend on their number, and NumPy's and SciPy's compete.
    with threadpool_limits(1, "blas"):
        first = np.c_[start[:, :-1], start[:, -1] + start[:, :-1] @ mean]
        options = {"maxiter": steps, "ftol": 1e-5}
        found = minimize(objective, first.ravel(), jac=True, method="L-BFGS-B", options=options)
        both: np.ndarray = found.x.reshape(start.shape)
        both[:, -1] -= both[:, :-1] @ mean
    return both
