"""dlib's features and resizing in plain NumPy, and comparisons with dlib itself."""

import numpy as np

from clvision.detection import Overlap
from clvision.detection.formats.dlib import DlibFile

_COSINES = [10000, 9397, 7660, 5000, 1736, -1736, -5000, -7660, -9397]
_SINES = [0, 3420, 6428, 8660, 9848, 9848, 8660, 6428, 3420]


def fhog(image, cell):
    """The (rows, columns, 31) features, in float64."""
    rows, columns = (int(side / cell + 0.5) for side in image.shape[:2])
    pixels = np.atleast_3d(image)[: rows * cell, : columns * cell].astype(int)
    dx, dy = pixels[1:-1, 2:] - pixels[1:-1, :-2], pixels[2:, 1:-1] - pixels[:-2, 1:-1]
    y, x = np.indices(dx.shape[:2]) + 1
    squares = dx**2 + dy**2
    last = squares.shape[2] - 1 - squares[..., ::-1].argmax(2)
    colour = np.where(x <= dx.shape[1] // 8 * 8, last, squares.argmax(2))
    dx, dy = dx[y - 1, x - 1, colour], dy[y - 1, x - 1, colour]
    dots = dx[..., None] * _COSINES + dy[..., None] * _SINES
    best = abs(dots).argmax(2)
    bins = best + 9 * (dots[y - 1, x - 1, best] < 0)

    h = np.zeros((rows + 2, columns + 2, 18))
    (top, down), (left, right) = (np.divmod((at + 0.5) / cell + 0.5, 1) for at in (y, x))
    for i, j in np.ndindex(2, 2):
        share = (down if i else 1 - down) * (right if j else 1 - right)
        np.add.at(h, (top.astype(int) + i, left.astype(int) + j, bins), np.hypot(dx, dy) * share)
    h = h[1:-1, 1:-1]
    u = h[..., :9] + h[..., 9:]
    energy = (u**2).sum(2)
    n = np.sqrt(energy[1:, 1:] + energy[1:, :-1] + energy[:-1, 1:] + energy[:-1, :-1] + 1e-4)
    norms = np.stack([n[1:, 1:], n[:-1, 1:], n[1:, :-1], n[:-1, :-1]], 2)
    clipped = np.minimum(np.dstack([h, u])[1:-1, 1:-1, :, None] / norms[:, :, None], 0.2)
    return np.dstack([0.5 * clipped.sum(3), 0.2357 * clipped[:, :, :18].sum(2)])


def resize(image, rows, columns):
    """`dlib.resize_image`, a column at a time."""
    pixels, grey = np.atleast_3d(image).astype(np.float32), image.ndim == 2
    height, width = image.shape[:2]
    down, across = (height - 1) / max(rows - 1, 1), (width - 1) / max(columns - 1, 1)
    y, v = np.divmod(np.cumsum([0] + [down] * (rows - 1)), 1)
    upper, lower = pixels[y.astype(int)], pixels[np.minimum(y.astype(int) + 1, height - 1)]
    v = v[:, None]
    v0, v1, made = np.float32(1 - v), np.float32(v), []

    four = np.float32([-4 * across + j * across for j in range(4)])
    while (four := four + np.float32(4 * across))[3] < width - 1:
        for x in four:
            at, u = int(x), x - int(x)
            value = v0 * (1 - u) * upper[:, at] + v0 * u * upper[:, at + 1]
            value = value + v1 * (1 - u) * lower[:, at] + v1 * u * lower[:, at + 1]
            made.append(np.float64(value) + 0.5 * grey)
    x, real = -across + len(made) * across, np.float32 if grey else np.float64
    while len(made) < columns:
        x += across
        at, u = int(x), real(x - int(x))
        top, bottom = (
            (1 - u) * p[:, at] + u * p[:, min(at + 1, width - 1)] for p in (upper, lower)
        )
        made.append(real((1 - v) * top + v * bottom))
    return np.stack(made, 1).astype(np.uint8).reshape(rows, columns, *image.shape[2:])


def random_file(seed=0, filters=1, rank=None, **fields):
    """A detector with seeded weights, in which a channel has a rank if one is given."""
    fields = {"window": (24, 16), "overlap": Overlap(iou=0.3, cover=0.9, enclosing=True)} | fields
    rows, columns = DlibFile(filters=None, **fields).cells
    rng = np.random.default_rng(seed)
    weights = rng.normal(0, 0.02, (filters, 31, rows, columns))
    weights -= weights.mean((2, 3), keepdims=True)
    if rank:
        weights = weights[..., :rank] @ rng.normal(size=(rank, columns)) + 3e-4 * weights
    return DlibFile(filters=np.c_[weights.reshape(filters, -1), np.full(filters, 0.02)], **fields)


def corners(rectangles):
    """dlib's rectangles as our boxes, which end after their last pixel."""
    return [[r.left(), r.top(), r.right() + 1, r.bottom() + 1] for r in rectangles]


def assert_finds(detections, found):
    """Our detections are what dlib's `run` found, and there are some."""
    rectangles, scores, _ = found
    assert len(rectangles)
    assert sorted(detections.boxes.tolist()) == sorted(corners(rectangles))
    np.testing.assert_allclose(detections.scores, scores, rtol=0, atol=1e-5)
