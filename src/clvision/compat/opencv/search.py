"""The windows that OpenCV's detectors find, in its order and with its rounding."""

import functools
from typing import Any

import numpy as np

from clvision.detection.hits import scores_of
from clvision.detection.models import Model
from clvision.detection.scanning import find
from clvision.detection.search.linear import LinearPyramid


@functools.lru_cache(maxsize=32)
def _pyramid(model: Model, **settings: Any) -> LinearPyramid:
    return LinearPyramid([model], clip=False, **settings)


def candidates(
    image: Any, model: Model, threshold: float, **settings: Any
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Boxes (x, y, width, height), scores and scales of all hits: by level, then row, then column.

    `settings` are those of `LinearPyramid`.
    """
    search, size = _pyramid(model, **settings), image.shape[:2]
    hits = find(search, image, threshold, None)
    level, corners = hits["level"], search.corners(size, hits)
    order = np.lexsort((corners[:, 1], corners[:, 0], level))
    scales = search.levels.scales[level[order]]
    boxes = np.empty((len(hits), 4))
    boxes[:, :2], boxes[:, 2:] = corners[order, ::-1], model.window[::-1]
    boxes = np.rint(boxes * scales[:, None]).astype(np.int64)
    return boxes, scores_of(hits)[order].astype(np.float64), scales
