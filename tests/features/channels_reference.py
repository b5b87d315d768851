"""Channels as its docstring defines it, with angles and in double precision."""

from itertools import pairwise

import numpy as np
from scipy import ndimage

DIRECTIONS = np.array([(1, 0), (2, 1), (1, 2), (0, 1), (-1, 2), (-2, 1), (-1, 0)])


def blur(cells):
    for axis in (0, 1):
        cells = ndimage.correlate1d(cells, [0.25, 0.5, 0.25], axis)
    return cells


def channels(image):
    """The values before they are rounded down."""
    rgb = np.broadcast_to(np.atleast_3d(image), (*image.shape[:2], 3)).astype(float)
    gx, gy = (
        np.dstack([ndimage.sobel(rgb[..., c], axis, mode="nearest") for c in range(3)])
        for axis in (1, 0)
    )
    strongest = (abs(gx) + abs(gy)).argmax(2)[..., None]
    gx, gy = (np.take_along_axis(g, strongest, 2)[..., 0] for g in (gx, gy))
    angle, edges = np.arctan2(gy, gx) % np.pi, np.arctan2(*DIRECTIONS.T[::-1])
    parts = np.zeros((*angle.shape, 6))
    for k, (low, high) in enumerate(pairwise(edges)):
        length = np.hypot(gx, gy) * ((low <= angle) & (angle < high)) / np.sin(high - low)
        parts[..., k] += length * np.sin(high - angle)
        parts[..., (k + 1) % 6] += length * np.sin(angle - low)

    rows, columns = image.shape[0] // 4, image.shape[1] // 4
    h, colour = (
        values[: 4 * rows, : 4 * columns].reshape(rows, 4, columns, 4, -1).sum((1, 3))
        for values in (parts, rgb / 16)
    )
    d = blur(h / (blur(h.sum(2, keepdims=True)) + 300))
    red, green, blue = blur(colour).transpose(2, 0, 1)
    tints = [64 + 64 * c / (abs(c) + 32) for c in (red - green, blue - (red + green) / 2)]
    values = np.dstack([(red + 2 * green + blue) / 8, *tints, 90 * d.sum(2) ** 0.5, 110 * d**0.5])
    return values[2:-2, 2:-2].clip(0, 127)
