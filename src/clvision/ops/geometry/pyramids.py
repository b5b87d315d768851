"""Gaussian and Laplacian pyramids, whose levels halve."""

import itertools
from collections.abc import Sequence

import numpy as np
from numpy.typing import DTypeLike

from clvision import check
from clvision import runtime as rt
from clvision.ops.borders import border_code
from clvision.ops.geometry.sampling import (
    checked_border,
    checked_image,
    gpu_group,
    pixel_macros,
    resized_shape,
)
from clvision.ops.geometry.separable import Taps, resample
from clvision.runtime import Border, Tensor

MAX_LEVELS = 21  # enough to bring the longest side down to one pixel

_BINOMIAL = np.array([1, 4, 6, 4, 1]) / 16
_INTERPOLATING = np.array([[1, 6, 1], [0, 4, 4]]) / 8  # at a kept pixel, and halfway to the next
_BAND = 16  # the most rows of a work-item
_RESIDENT = 2048  # work-items that keep a GPU's compute unit busy

_halve_strips = rt.Kernel(__file__, "blur_and_halve")
_halve_runs, _double_runs = (
    rt.Kernel(__file__, name, file="pyramid_runs.cl") for name in ("blur_and_halve", "plus_doubled")
)


def first_kept(length: int) -> int:
    """The first pixel that halving an axis keeps. It always keeps the last."""
    return 1 - length % 2


def _halving(length: int) -> Taps:
    centres = np.arange(first_kept(length), length, 2)
    return Taps(centres - 2, np.broadcast_to(_BINOMIAL, (len(centres), 5)))


def _suits_runs(image: Tensor) -> bool:
    _, _, width, channels = checked_image(image)
    return rt.target().gpu and width > 2 and channels <= 4


def _run_pixels(image: Tensor, result: Tensor, least: int) -> int:
    """The fewest pixels that fill two or more whole words of both."""
    nbytes = checked_image(image).channels * min(image.dtype.itemsize, result.dtype.itemsize)
    return next(n for n in (1, 2, 4, 8) if n >= least and n * nbytes >= 8 and n * nbytes % 4 == 0)


def _launch_runs(
    kernel: rt.Kernel, args: Sequence[object], image: Tensor, result: Tensor, **macros: int
) -> None:
    """Launch a kernel of pyramid_runs.cl, whose bands count the rows of the smaller image."""
    images, height, width, channels = checked_image(result)
    rows = min(height, checked_image(image).height)
    runs = images * rt.ceil_div(width, macros["PIXELS"])
    band = min(rt.ceil_div(runs * rows, rt.target().units * _RESIDENT) or 1, _BAND)
    kernel.launch(
        *(*args, band),
        grid=(runs * rt.ceil_div(rows, band),),
        group=(gpu_group("pyramid", result.size),),
        defines=pixel_macros(image, result) | macros | {"CHANNELS": channels},
    )


def _halved(image: Tensor, border: Border, fill: float) -> Tensor:
    images, height, width, channels = checked_image(image)
    grey_bytes = image.dtype == np.uint8 and channels == 1
    suits_strips = not rt.target().gpu and grey_bytes and border != "constant"
    if not (suits_strips or _suits_runs(image)):
        return resample(image, _halving(height), _halving(width), border, fill)
    rows, columns = rt.ceil_div(height, 2), rt.ceil_div(width, 2)
    result = rt.empty(resized_shape(image, (rows, columns)), image.dtype)
    args = image, result, images, height, width, border_code(border)
    if rt.target().gpu:
        pixels = _run_pixels(image, result, 1)
        _launch_runs(_halve_runs, (*args, fill), image, result, PIXELS=pixels, SPAN=2 * pixels + 3)
    else:
        _halve_strips.launch(*args, _BAND, grid=(rt.ceil_div(images * rows, _BAND),), group=(1,))
    return result


def _doubling(length: int) -> Taps:
    before, halfway = np.divmod(np.arange(length) - first_kept(length), 2)
    return Taps(before - 1, _INTERPOLATING[halfway])


def _plus_doubled(fine: Tensor, coarse: Tensor, sign: int, dtype: DTypeLike) -> Tensor:
    images, height, width, _ = checked_image(fine)
    if not _suits_runs(fine):
        taps = _doubling(height), _doubling(width)
        return resample(coarse, *taps, base=fine, sign=sign, dtype=dtype)
    result = rt.empty(fine.shape, dtype)
    args, pixels = (coarse, fine, result, images, height, width), _run_pixels(fine, result, 2)
    _launch_runs(_double_runs, args, coarse, result, PIXELS=pixels, SPAN=pixels // 2 + 2, SIGN=sign)
    return result


def _converted(image: Tensor, dtype: DTypeLike) -> Tensor:
    _, height, width, _ = checked_image(image)
    rows, columns = (Taps(np.arange(n), np.ones((n, 1))) for n in (height, width))
    return image if image.dtype == dtype else resample(image, rows, columns, dtype=dtype)


@rt.op
def gaussian_pyramid(
    image: Tensor, levels: int, *, border: Border = "replicate", fill: float = 0
) -> tuple[Tensor, ...]:
    """Blur and halve an image again and again.

    Each level is the one before, blurred by ``[1, 4, 6, 4, 1] / 16`` along both axes, of which
    every second row and column is kept, ending with the last. A side of `n` becomes
    ``(n + 1) // 2``.

    Parameters
    ----------
    image : (H, W), (H, W, C) or (N, H, W, C) array of uint8, int16, uint16 or float32
    levels : int
        The number of images in the result, 1 to 21.
    border : {"replicate", "constant", "reflect", "undefined"}
        What lies outside each level. "undefined" loses a margin of at most 2 pixels of a level.
    fill : number
        The value outside when `border` is "constant".

    Returns
    -------
    tuple of arrays
        A copy of `image`, then ever smaller ones. Integers are rounded to nearest at each level.

    Examples
    --------
    >>> [level.shape for level in gaussian_pyramid(np.zeros((45, 58), np.uint8), 3)]
    [(45, 58), (23, 29), (12, 15)]
    """
    checked_image(image)
    outside = checked_border(border, fill, image.dtype)
    pyramid = [image]
    for _ in range(check.integer("levels", levels, 1, MAX_LEVELS) - 1):
        pyramid.append(_halved(pyramid[-1], *outside))
    return tuple(pyramid)


@rt.op
def laplacian_pyramid(
    image: Tensor, levels: int, *, border: Border = "replicate", fill: float = 0
) -> tuple[Tensor, ...]:
    """Split an image into bands of detail, which `laplacian_reconstruct` puts together again.

    A band is a level of `gaussian_pyramid` minus the next level, enlarged. Enlarging weighs
    three pixels by ``[1, 6, 1] / 8`` where halving kept a pixel, and takes the mean of two in
    between. It replicates the edge, and rounds integers to nearest.

    Parameters
    ----------
    image : (H, W), (H, W, C) or (N, H, W, C) array of uint8 or float32
    levels : int
        The number of arrays in the result, 1 to 21.
    border, fill
        As for `gaussian_pyramid`. "undefined" loses a margin of at most 6 pixels of a band.

    Returns
    -------
    tuple of arrays of int16, or of float32 for such an image
        The bands, finest first, and then the smallest Gaussian level.

    Examples
    --------
    >>> laplacian_pyramid(np.array([[0, 0, 160, 0, 0]], np.uint8), 2)
    (array([[-16, -35, 112, -35, -16]], dtype=int16), array([[10, 60, 10]], dtype=int16))
    """
    checked_image(image, (np.uint8, np.float32))
    dtype = np.int16 if image.dtype == np.uint8 else np.float32
    blurred = gaussian_pyramid(image, levels, border=border, fill=fill)
    bands = [_plus_doubled(fine, coarse, -1, dtype) for fine, coarse in itertools.pairwise(blurred)]
    return *bands, _converted(blurred[-1], dtype)


@rt.op
def laplacian_reconstruct(pyramid: Sequence[Tensor]) -> Tensor:
    """Rebuild an image from its `laplacian_pyramid`, whose bands may have been edited.

    Starting from the last array, the image so far is enlarged and the next band is added.

    Parameters
    ----------
    pyramid : sequence of arrays, all of int16 or all of float32
        Finest first. Each side is ``(n + 1) // 2`` of the one before.

    Returns
    -------
    array of uint8, saturated, or of float32 for such a pyramid
        An unedited pyramid gives its uint8 image exactly, and a float32 one within rounding.

    Examples
    --------
    >>> laplacian_reconstruct(laplacian_pyramid(np.array([[0, 0, 160, 0, 0]], np.uint8), 2))
    array([[  0,   0, 160,   0,   0]], dtype=uint8)
    """
    if not pyramid:
        raise ValueError("pyramid must have at least one array, got none")
    checked_image(pyramid[0], (np.int16, np.float32), "pyramid[0]")
    for at, (fine, coarse) in enumerate(itertools.pairwise(pyramid), 1):
        check.dtype(f"pyramid[{at}]", coarse, [fine.dtype])
        _, height, width, _ = checked_image(fine)
        halved = resized_shape(fine, [(height + 1) // 2, (width + 1) // 2])
        if coarse.shape != halved:
            raise ValueError(
                f"pyramid[{at}] must have shape {halved}, half of the one before, "
                f"got {coarse.shape}"
            )
    *bands, image = pyramid
    dtype = np.uint8 if image.dtype == np.int16 else np.float32
    while bands:
        band = bands.pop()
        image = _plus_doubled(band, image, 1, band.dtype if bands else dtype)
    return _converted(image, dtype)
