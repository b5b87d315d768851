"""Masks that are hard to label."""

import numpy as np


def checkerboard(size):
    return (np.indices(size).sum(axis=0) % 2).astype(np.uint8)


def spiral(size):
    """One line, a pixel wide, that winds to the centre."""
    mask, (height, width) = np.zeros(size, np.uint8), size
    for k in range(0, min(size) // 2, 2):
        bottom, right = height - 1 - k, width - 1 - k
        mask[k, max(k - 2, 0) : right + 1] = mask[k : bottom + 1, right] = 1
        mask[bottom, k : right + 1] = mask[k + 2 : bottom + 1, k] = 1
    return mask
