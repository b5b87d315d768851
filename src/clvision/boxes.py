"""Arithmetic on (N, 4) arrays of x0, y0, x1, y1."""

import numpy as np


def sides(boxes: np.ndarray) -> np.ndarray:
    """Widths and heights, (N, 2)."""
    return np.asarray(boxes[:, 2:] - boxes[:, :2])


def centres(boxes: np.ndarray) -> np.ndarray:
    """The x and y of the centres, (N, 2)."""
    return np.asarray((boxes[:, :2] + boxes[:, 2:]) / 2)


def around(middle: np.ndarray, size: np.ndarray) -> np.ndarray:
    """The boxes with these `centres` and `sides`."""
    return np.hstack([middle - size / 2, middle + size / 2])


def areas(boxes: np.ndarray) -> np.ndarray:
    """The area of each box."""
    return np.asarray(sides(boxes).prod(1))


def shared(boxes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The area that each box has in common with each of the others, (N, M)."""
    width, height = (
        np.minimum.outer(boxes[:, axis + 2], others[:, axis + 2])
        - np.maximum.outer(boxes[:, axis], others[:, axis])
        for axis in (0, 1)
    )
    return np.asarray(np.maximum(width, 0) * np.maximum(height, 0))


def iou(boxes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The intersection over the union of each box with each of the others, (N, M)."""
    both = shared(boxes, others)
    return np.asarray(both / (np.add.outer(areas(boxes), areas(others)) - both))
