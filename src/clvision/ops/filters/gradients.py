"""Differences along the image's axes: plain, Sobel's and Scharr's."""

from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from clvision import check
from clvision.ops.docs import with_shared_parameters
from clvision.ops.dtypes import IMAGE_DTYPES
from clvision.ops.forms.stencil import Stencil
from clvision.runtime import Border, Tensor, op

_Array = TypeVar("_Array")
_Weights = tuple[tuple[int, ...], tuple[int, ...]]  # across the direction, and along it

_CENTRAL = (0, 1, 0), (-1, 0, 1)
_SCHARR = (3, 10, 3), (-1, 0, 1)
SOBEL: dict[int, _Weights] = {
    3: ((1, 2, 1), (-1, 0, 1)),
    5: ((1, 4, 6, 4, 1), (-1, -2, 0, 2, 1)),
    7: ((1, 6, 15, 20, 15, 6, 1), (-1, -4, -5, 0, 5, 4, 1)),
}


class Gradient(NamedTuple, Generic[_Array]):
    """The change of an image rightwards, and downwards."""

    dx: _Array
    dy: _Array


class PolarGradient(NamedTuple, Generic[_Array]):
    """The length and the direction of an image's gradient."""

    magnitude: _Array
    phase: _Array


def gradient_stencil(image: Tensor, weights: _Weights, axes: str = "xy") -> Stencil:
    """The filter that gives a gradient along these axes, in the least dtype that holds it."""
    check.image("image", image, IMAGE_DTYPES)
    smooth, slope = weights
    if image.dtype == np.float32:
        dtype = "float32"
    else:
        dtype = "int16" if image.dtype == np.uint8 and len(smooth) < 7 else "int32"
    return Stencil(
        __file__,
        (len(smooth), len(smooth)),
        work=dtype,
        results=[dtype] * len(axes),
        lines=len(axes),
        numbers=smooth + slope,
        fixed=True,
        defines={"WANT_DX": "x" in axes, "WANT_DY": "y" in axes},
    )


@op
@with_shared_parameters
def derivative(image: Tensor, *, border: Border = "replicate", fill: float = 0) -> Gradient[Tensor]:
    """Take central differences along both image axes, with no halving and no smoothing.

    Parameters
    ----------
    {image}
    {border} 1 pixel on every side.
    {fill}
    out : (array, array), optional
        Receives the result.

    Returns
    -------
    dx, dy : named tuple of arrays
        The right neighbour minus the left one, and the lower minus the upper. They have the
        image's shape, and are int16 for uint8, int32 for 16-bit integers and float32 for float32.

    Examples
    --------
    >>> derivative(np.array([[1, 4, 9]], np.uint8)).dx
    array([[3, 8, 5]], dtype=int16)
    """
    return Gradient(*gradient_stencil(image, _CENTRAL)(image, border, fill))


@op
@with_shared_parameters
def derivative_x(image: Tensor, *, border: Border = "replicate", fill: float = 0) -> Tensor:
    """Take the `dx` of `derivative` alone: the right neighbour minus the left one.

    Parameters
    ----------
    {image}
    {border} 1 pixel on the left and on the right.
    {fill}
    {out}

    Returns
    -------
    array
        Of the image's shape: int16 for uint8, int32 for 16-bit integers, float32 for float32.

    Examples
    --------
    >>> derivative_x(np.array([[1, 4, 9]], np.uint8), border="constant")
    array([[ 4,  8, -4]], dtype=int16)
    """
    return gradient_stencil(image, _CENTRAL, "x")(image, border, fill)[0]


@op
@with_shared_parameters
def derivative_y(image: Tensor, *, border: Border = "replicate", fill: float = 0) -> Tensor:
    """Take the `dy` of `derivative` alone: the lower neighbour minus the upper one.

    Parameters
    ----------
    {image}
    {border} 1 pixel at the top and at the bottom.
    {fill}
    {out}

    Returns
    -------
    array
        Of the image's shape: int16 for uint8, int32 for 16-bit integers, float32 for float32.

    Examples
    --------
    >>> derivative_y(np.array([[1], [4], [9]], np.uint8), border="reflect").ravel()
    array([0, 8, 0], dtype=int16)
    """
    return gradient_stencil(image, _CENTRAL, "y")(image, border, fill)[0]


@op
@with_shared_parameters
def hog_gradient(
    image: Tensor, *, signed: bool = False, border: Border = "replicate", fill: int = 0
) -> PolarGradient[Tensor]:
    """Take the L2 `magnitude` and the `phase` of the `derivative`, in one pass.

    Parameters
    ----------
    image : (H, W), (H, W, C) or (N, H, W, C) array of uint8
        Each channel is filtered by itself.
    signed : bool
        False gives whole degrees from 0 to 180, and True 256 steps to a turn; see `phase`.
    {border} 1 pixel on every side.
    {fill}
    out : (array, array), optional
        Receives the result.

    Returns
    -------
    magnitude, phase : named tuple of arrays
        int16 and uint8, of the image's shape, ready for `hog_cells`. Exact on every device.

    Examples
    --------
    >>> magnitude, phase = hog_gradient(np.array([[0, 30], [40, 70]], np.uint8))
    >>> int(magnitude[0, 0]), int(phase[0, 0])
    (50, 53)
    """
    check.image("image", image, [np.uint8])
    plain = gradient_stencil(image, _CENTRAL)
    defines = {**plain.defines, "SIGNED": check.flag("signed", signed)}
    polar = replace(plain, results=[np.int16, np.uint8], defines=defines)
    return PolarGradient(*polar(image, border, fill))


@op
@with_shared_parameters
def sobel(
    image: Tensor, *, size: int = 3, border: Border = "replicate", fill: float = 0
) -> Gradient[Tensor]:
    """Take Sobel's unscaled gradient: a difference along each axis, smoothed along the other.

    Parameters
    ----------
    {image}
    size : {3, 5, 7}
        The window's side. The weights that smooth and those that differentiate are
        ``1 2 1`` and ``-1 0 1``; ``1 4 6 4 1`` and ``-1 -2 0 2 1``; or ``1 6 15 20 15 6 1`` and
        ``-1 -4 -5 0 5 4 1``.
    {border} ``size // 2`` pixels on every side.
    {fill}
    out : (array, array), optional
        Receives the result.

    Returns
    -------
    dx, dy : named tuple of arrays
        Positive where the image grows rightwards, and downwards. They have the image's shape, and
        are int16 for uint8 (int32 for size 7), int32 for 16-bit integers and float32 for float32.

    Examples
    --------
    >>> sobel(np.array([[1, 4, 9]], np.uint8)).dx
    array([[12, 32, 20]], dtype=int16)
    """
    weights = SOBEL[check.one_of("size", size, SOBEL)]
    return Gradient(*gradient_stencil(image, weights)(image, border, fill))


@op
@with_shared_parameters
def scharr(image: Tensor, *, border: Border = "replicate", fill: float = 0) -> Gradient[Tensor]:
    """Take Scharr's unscaled gradient: ``-1 0 1`` along each axis, ``3 10 3`` along the other.

    Its direction is truer than that of `sobel` with size 3.

    Parameters
    ----------
    {image}
    {border} 1 pixel on every side.
    {fill}
    out : (array, array), optional
        Receives the result.

    Returns
    -------
    dx, dy : named tuple of arrays
        Positive where the image grows rightwards, and downwards. They have the image's shape, and
        are int16 for uint8, int32 for 16-bit integers and float32 for float32.

    Examples
    --------
    >>> scharr(np.array([[1, 4, 9]], np.uint8)).dx
    array([[ 48, 128,  80]], dtype=int16)
    """
    return Gradient(*gradient_stencil(image, _SCHARR)(image, border, fill))
