"""The usual picture of HOG: in each cell, a stroke for each orientation."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from clvision import check
from clvision.features.arm.hog import ArmHOG
from clvision.features.channels.channels import Channels
from clvision.features.fhog.color import ColorFHOG
from clvision.features.fhog.hog import FHOG
from clvision.features.kind import FeatureKind, extractor
from clvision.features.opencv.hog import OpenCVHOG
from clvision.features.skimage.hog import SkimageHOG
from clvision.runtime.arrays import as_array

_MAX_PIXELS = 1 << 28


class _Layout(NamedTuple):
    """Where a kind's channels lie in the image, and which way they point."""

    channels: np.ndarray  # (cell rows, cell columns, bins) within one position
    angles: np.ndarray  # of each bin's gradient, in radians from +x towards +y
    cell: tuple[int, int]
    margin: int = 0  # cells around the image that have no features


def _layout(kind: object) -> _Layout:
    if isinstance(kind, Channels):
        angles = np.arctan2([0, 1, 2, 1, 2, 1], [1, 2, 1, 0, -1, -2])
        return _Layout(np.arange(4, 10).reshape(1, 1, 6), angles, (4, 4), 2)
    if isinstance(kind, FHOG | ColorFHOG):  # 18 signed bins, then 9 unsigned: three half turns
        return _Layout(
            np.arange(27).reshape(1, 1, 27), np.arange(27) * np.pi / 9, (kind.cell,) * 2, 1
        )
    if not isinstance(kind, OpenCVHOG | ArmHOG | SkimageHOG):
        raise TypeError(f"features must be a feature kind such as OpenCVHOG(), got {kind!r:.80}")
    cell, numbers = check.size("cell", kind.cell), np.arange(extractor(kind).channels)
    rows, columns = np.floor_divide(kind.block, cell)
    if isinstance(kind, ArmHOG | SkimageHOG):
        channels = numbers.reshape(rows, columns, -1)
    else:
        channels = numbers.reshape(columns, rows, -1).swapaxes(0, 1)
    centres = np.arange(kind.bins) + (-0.5 if isinstance(kind, ArmHOG) else 0.5)
    turn = np.pi if isinstance(kind, SkimageHOG) or not kind.signed else 2 * np.pi
    return _Layout(channels, centres * turn / kind.bins, cell)


def _cells(values: np.ndarray, step: tuple[int, int], layout: _Layout) -> np.ndarray:
    """Each cell's mean over the blocks that hold it. A block off the grid of cells is moved on."""
    tops, lefts = (
        np.floor(np.arange(count) * pixels / side + 0.5).astype(int) + layout.margin
        for count, pixels, side in zip(values.shape[:2], step, layout.cell, strict=True)
    )
    rows, columns, bins = layout.channels.shape
    shape = tops[-1] + rows + layout.margin, lefts[-1] + columns + layout.margin
    sums, counts = np.zeros((*shape, bins)), np.zeros((*shape, 1))
    for y, x in np.ndindex(rows, columns):
        where = np.ix_(tops + y, lefts + x)
        np.add.at(sums, where, values[..., layout.channels[y, x]])
        np.add.at(counts, where, 1)
    means: np.ndarray = sums / np.maximum(counts, 1)
    return means


def _stroke(angle: float, height: int, width: int) -> np.ndarray:
    """A smooth line through a cell's centre, at right angles to a gradient: 0 to 255."""
    y, x = np.ogrid[(1 - height) / 2 : height / 2, (1 - width) / 2 : width / 2]
    across = abs(x * math.cos(angle) + y * math.sin(angle))
    beyond = np.hypot(x, y) - min(height, width) / 2
    stroke: np.ndarray = 255 * np.clip(np.minimum(1.5 - across, 0.5 - beyond), 0, 1)
    return stroke.astype(np.float32)


def draw_hog(values: ArrayLike, features: FeatureKind, *, scale: int = 2) -> np.ndarray:
    """Draw features, or a model's weights, as white strokes on black.

    Each cell has a stroke for each bin, which runs along the edge that the bin responds to. Its
    brightness is the bin's mean over the blocks that hold the cell, the largest being white. Where
    strokes cross, the brightest shows. Negative values are not drawn: ``-model.weights`` shows what
    counts against an object.

    Parameters
    ----------
    values : (rows, columns, channels) array
        ``features(image)``, or ``model.weights``.
    features : feature kind
        The one that gave them, such as ``model.features``.
    scale : int
        The picture's pixels for each of the image's, along an axis. With 1 it lies over the image,
        from the top left corner.

    Returns
    -------
    (H, W) array of uint8

    Examples
    --------
    >>> kind = OpenCVHOG()
    >>> draw_hog(kind(np.eye(128, 64, dtype=np.uint8)), kind).shape
    (256, 128)
    """
    layout, array = _layout(features), np.asarray(as_array("values", values))
    geometry = extractor(features)
    if array.dtype.kind not in "fiu":
        raise TypeError(f"values must be real numbers, got dtype {array.dtype}")
    if array.ndim != 3 or array.shape[2] != geometry.channels or not array.size:
        raise ValueError(
            f"values must have shape (rows, columns, {geometry.channels}) for {features}, "
            f"got {array.shape}"
        )
    if not np.isfinite(array).all():
        raise ValueError(f"values must be finite, got {array[~np.isfinite(array)][0]}")
    scale = check.integer("scale", scale, 1)
    extent = np.subtract(array.shape[:2], 1) * geometry.step + geometry.smallest
    if (pixels := math.prod(extent.tolist()) * scale**2) > _MAX_PIXELS:
        raise ValueError(
            f"scale {scale} gives a picture of {pixels:,} pixels, and the limit is {_MAX_PIXELS:,}"
        )

    cells = _cells(array, geometry.step, layout).clip(0)
    cells = (cells / (cells.max() or 1)).astype(np.float32)
    (rows, columns, _), (height, width) = cells.shape, np.multiply(layout.cell, scale)
    picture = np.zeros((rows, height, columns, width), np.float32)
    for number, angle in enumerate(layout.angles):
        strokes = cells[:, None, :, None, number] * _stroke(angle, height, width)[:, None]
        np.maximum(picture, strokes, out=picture)
    return np.rint(picture).astype(np.uint8).reshape(rows * height, columns * width)
