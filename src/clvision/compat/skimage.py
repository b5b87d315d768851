"""`skimage.feature.hog`, on the current device."""

import functools
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from clvision import check
from clvision.features.cells import MAX_BINS, MAX_SIDE
from clvision.features.skimage.hog import Norm, SkimageHOG, features_and_picture
from clvision.runtime.arrays import as_array

__all__ = ["hog"]

_NORMS: dict[str, Norm] = {"L1": "l1", "L1-sqrt": "l1sqrt", "L2": "l2", "L2-Hys": "l2hys"}
_kind = functools.lru_cache(maxsize=32)(SkimageHOG)


def _whole(value: Any) -> Any:
    """A number with no fraction, such as a division gives, as an integer."""
    number = np.asarray(value)
    is_whole = number.ndim == 0 and number.dtype.kind in "biuf" and float(number).is_integer()
    return int(number) if is_whole else value


def _pair(name: str, value: Any, high: int) -> tuple[int, int]:
    if not np.ndim(value):
        raise TypeError(f"{name} must be (rows, columns), got {value!r}")
    return check.size(name, [*map(_whole, value)], 1, high)


def _channels_last(image: ArrayLike, channel_axis: int | None) -> np.ndarray:
    pixels = np.asarray(as_array("image", image))
    if pixels.dtype.kind == "c":
        raise ValueError(f"image must hold real numbers, got dtype {pixels.dtype}")
    if pixels.ndim != 2 + (channel_axis is not None):
        raise ValueError(
            "image must have two spatial axes, and a third only if channel_axis names it; "
            f"got shape {pixels.shape} and channel_axis={channel_axis!r}"
        )
    if pixels.dtype.type is np.longdouble:
        pixels = pixels.astype(np.float64)
    if channel_axis is None:
        return pixels[..., None]
    return np.moveaxis(pixels, check.integer("channel_axis", channel_axis, -3, 2), -1)


def hog(
    image: ArrayLike,
    orientations: int = 9,
    pixels_per_cell: tuple[int, int] = (8, 8),
    cells_per_block: tuple[int, int] = (3, 3),
    block_norm: str = "L2-Hys",
    visualize: bool = False,
    transform_sqrt: bool = False,
    feature_vector: bool = True,
    *,
    channel_axis: int | None = None,
) -> Any:
    """Compute the features of `skimage.feature.hog`. `clvision.SkimageHOG` gives the formulas.

    Parameters
    ----------
    image : (H, W) array of real numbers, with one more axis if `channel_axis` is given
        Values are never rescaled.
    orientations : int
        Bins, up to 1024.
    pixels_per_cell, cells_per_block : (rows, columns)
        A block has at most 4096 pixels on a side, and 65,536 values.
    block_norm : {"L2-Hys", "L2", "L1", "L1-sqrt"}
    visualize : bool
        Also return a picture of the cells' histograms.
    transform_sqrt : bool
        Take the square root of each pixel first.
    feature_vector : bool
        Flatten the result.
    channel_axis : int, optional
        The axis of the colours.

    Returns
    -------
    features : array
        (block rows, block columns, cell rows, cell columns, orientations), or that flattened. It is
        float32 for a float16 or float32 image and else float64, and as accurate as float32.
    picture : (H, W) array
        Only with `visualize`; of the same dtype. Each bin is a line through the centre of its cell,
        at right angles to the gradient, and as bright as the bin is before normalisation.

    Examples
    --------
    >>> hog(np.eye(32), pixels_per_cell=(16, 16), cells_per_block=(1, 1)).shape
    (36,)
    """
    pixels = _channels_last(image, channel_axis)
    cell = _pair("pixels_per_cell", pixels_per_cell, MAX_SIDE)
    cells = _pair("cells_per_block", cells_per_block, MAX_SIDE)
    kind = _kind(
        cell=cell,
        block=_pair("pixels_per_cell * cells_per_block", np.multiply(cell, cells), MAX_SIDE),
        bins=check.integer("orientations", _whole(orientations), 1, MAX_BINS),
        norm=_NORMS[check.one_of("block_norm", block_norm, _NORMS)],
        gamma=bool(transform_sqrt),
    )
    dtype = np.float32 if pixels.dtype in (np.float16, np.float32) else np.float64
    features, picture = features_and_picture(pixels, kind) if visualize else (kind(pixels), None)
    shape = (-1,) if feature_vector else (*features.shape[:2], *cells, kind.bins)
    features = features.astype(dtype, copy=False).reshape(shape)
    return features if picture is None else (features, picture.astype(dtype, copy=False))
