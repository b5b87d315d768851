"""A blur that keeps edges."""

import math

import numpy as np

from clvision import check
from clvision.ops.borders import border_code
from clvision.ops.docs import with_shared_parameters
from clvision.ops.dtypes import IMAGE_DTYPES, c_type
from clvision.ops.forms.stencil import window
from clvision.runtime import (
    Border,
    Kernel,
    Tensor,
    Varies,
    ceil_div,
    constant,
    empty,
    lifted,
    op,
    target,
)

_kernel = Kernel(__file__, "bilateral")
_LARGEST_SIDE = 31  # three planes of a tile and its halo must fit in 32 KiB


@lifted
def _scale(name: str, sigma: float) -> float:
    """The factor for which a distance d weighs ``2 ** -(factor * d) ** 2``."""
    return min(math.sqrt(0.5 / math.log(2)) / check.positive(name, sigma), 1e18)


def _taps(radius: int, scale: float, pitch: int) -> Tensor:
    y, x = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    squared = x * x + y * y
    inside = (squared > 0) & (squared <= radius * radius)
    log_weights = np.maximum(-squared[inside] * scale**2, -1000).astype(np.float32)
    return constant(np.column_stack([(y * pitch + x)[inside], log_weights.view(np.int32)]), "i4")


@op
@with_shared_parameters
def bilateral(
    image: Tensor,
    *,
    size: int = 9,
    sigma_color: Varies[float] = 30,
    sigma_space: float = 3,
    border: Border = "replicate",
    fill: float = 0,
) -> Tensor:
    """Smooth an image but keep its edges, by averaging only neighbours of similar colour.

    A neighbour at distance d whose colour differs by c weighs
    ``exp(-d**2 / (2 * sigma_space**2) - c**2 / (2 * sigma_color**2))``. For three channels, c is
    the sum of their absolute differences. With ``border="reflect"`` this is OpenCV's
    ``bilateralFilter``.

    Parameters
    ----------
    image : (H, W), (H, W, C) or (N, H, W, C) array of uint8, uint16, int16 or float32
        With 1 or 3 channels.
    size : int
        Odd, and at most 31. The neighbours are the pixels within ``size // 2`` of the centre.
    sigma_color : float
        In the image's own units. Steps much higher than this are kept.
    sigma_space : float
        In pixels.
    {border} ``size // 2`` pixels on every side.
    {fill}
    {out}

    Returns
    -------
    array
        Of the image's shape and dtype. Weights are right to 0.01%, and integers are then rounded
        to nearest.

    Examples
    --------
    >>> bilateral(np.array([[10, 16, 10, 200, 206, 200]], np.uint8), size=3)
    array([[ 11,  14,  11, 201, 204, 201]], dtype=uint8)
    """
    images, height, width, channels = check.image("image", image, IMAGE_DTYPES, channels=[1, 3])
    radius = window("size", check.integer("size", size), _LARGEST_SIDE)[0] // 2
    color_scale, space_scale = (
        _scale("sigma_color", sigma_color),
        _scale("sigma_space", sigma_space),
    )
    if target().gpu:
        tile, halo = ((32, 16), 7) if radius <= 7 else ((32, 8), 15)
        group = 32, min(target().max_group // 32, tile[1] // 2)
    else:
        tile, halo, group = (240, 32), 16, (1, 1)
    across, down = ceil_div(width, tile[0]), ceil_div(height, tile[1])
    taps = _taps(radius, space_scale, tile[0] + 2 * halo)
    result = empty(image.shape, image.dtype)
    _kernel.launch(
        *(image, result, taps, taps.shape[0], color_scale, radius, height, width),
        *(border_code(border), float(check.fill(fill, image.dtype).item()), across, down),
        grid=(images * across * down * group[0], group[1]),
        group=group,
        defines={
            "T": c_type(image.dtype),
            "FLOAT": image.dtype.kind == "f",
            "CHANNELS": channels,
            "TILE_WIDTH": tile[0],
            "TILE_HEIGHT": tile[1],
            "HALO": halo,
        },
    )
    return result
