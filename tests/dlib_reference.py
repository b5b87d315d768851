"""dlib's features and resizing in plain NumPy, since its Python module exposes neither as such."""

import numpy as np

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
