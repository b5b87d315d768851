"""Weights whose channels are each a few products of a column and a row, as dlib's faces are."""

import functools

import numpy as np

from clvision.detection.models import Model

_LONGEST = 20  # side of a window that the kernel unrolls
_NOISE = 2e-7  # of a channel's strongest term: what rounding the weights to float32 leaves


@functools.lru_cache(maxsize=64)
def separable_weights(model: Model) -> np.ndarray | None:
    """The bias, the number of terms, and each term as separable.h reads it, if that saves time."""
    rows, columns, _ = model.weights.shape
    if max(rows, columns) > _LONGEST:
        return None
    planes = model.weights.transpose(2, 0, 1).astype(np.float64)
    down, strength, across = np.linalg.svd(planes, full_matrices=False)
    channel, rank = np.nonzero(strength > _NOISE * strength[:, :1])
    if not 0 < 2 * len(channel) * (rows + columns) <= model.weights.size:
        return None
    terms = np.c_[channel, down[channel, :, rank], (strength[..., None] * across)[channel, rank]]
    packed = np.zeros(4 + model.weights.size, np.float32)
    packed[: 4 + terms.size] = np.r_[model.bias, len(terms), 0, 0, terms.ravel()]
    return packed
