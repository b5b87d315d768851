"""The windows that OpenCV's detectors find, in its order and with its rounding."""

import functools
from typing import Any

import numpy as np

from clvision.detection.models import Model
from clvision.detection.search.linear import LinearPyramid


class _Pyramid(LinearPyramid):
    """Keeps its levels, which are asked for again with every image's hits."""

    def __init__(self, model: Model, **settings: Any) -> None:
        super().__init__([model], clip=False, **settings)
        vars(self)["levels"] = functools.lru_cache(maxsize=8)(self.levels)


_pyramid = functools.lru_cache(maxsize=32)(_Pyramid)  # plans are cached by their search


def candidates(
    image: Any, model: Model, threshold: float, **settings: Any
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Boxes (x, y, width, height), scores and scales of all hits: by level, then row, then column.

    `settings` are those of `LinearPyramid`.
    """
    search, size = _pyramid(model, **settings), image.shape[:2]
    hits = search.find(image, threshold, None)
    level, corners = search.locate(size, hits["number"].astype(np.int64))
    order = np.lexsort((corners[:, 1], corners[:, 0], level))
    scales = search.levels(size).scales[level[order]]
    boxes = np.empty((len(hits), 4))
    boxes[:, :2], boxes[:, 2:] = corners[order, ::-1], model.window[::-1]
    boxes = np.rint(boxes * scales[:, None]).astype(np.int64)
    return boxes, hits["score"][order].astype(np.float64), scales
