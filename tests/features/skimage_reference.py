"""Where scikit-image sends each pixel, in plain NumPy."""

import numpy as np

import clvision as clv


def bins_of(dy, dx, bins):
    """scikit-image's rule for a pixel. `bins` itself means none."""
    angle = np.rad2deg(np.arctan2(dy, dx, dtype=np.float64)) % 180
    return np.searchsorted(180 / bins * np.arange(1, bins + 1), angle, "right")


def changed_per_million(image, bins, gamma):
    """How many pixels vote otherwise than in scikit-image. Cells of one pixel show our votes."""
    floats = image if image.dtype == np.float32 else image.astype(np.float64)
    values = np.atleast_3d(np.sqrt(floats) if gamma else floats)
    wide = np.pad(values, [(1, 1), (1, 1), (0, 0)], "reflect")
    dy, dx = wide[2:, 1:-1] - wide[:-2, 1:-1], wide[1:-1, 2:] - wide[1:-1, :-2]
    colour = np.hypot(dy, dx).argmax(2, keepdims=True)
    dy, dx = (np.take_along_axis(change, colour, 2)[..., 0] for change in (dy, dx))
    votes = clv.SkimageHOG(cell=1, block=1, bins=bins, norm="l1", gamma=gamma)(image)
    changed = np.where(votes.any(2), votes.argmax(2), bins) != bins_of(dy, dx, bins)
    return 1e6 * np.mean(changed & (np.hypot(dy, dx) > 1e-9))
