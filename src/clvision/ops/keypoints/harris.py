"""Harris and Stephens's corners."""

import numpy as np

from clvision import check
from clvision import runtime as rt
from clvision.ops.borders import border_code
from clvision.ops.filters import local_maxima, sobel
from clvision.ops.keypoints.corners import Corners, checked_grey, listed
from clvision.runtime import Border, Tensor

_kernel = rt.Kernel(__file__, "harris_response")

_SIZES = (3, 5, 7)


def _response(
    dx: Tensor, dy: Tensor, block: int, scale: float, k: float, border: Border, fill: float
) -> Tensor:
    height, width = dx.shape[:2]
    response = rt.empty((height, width), np.float32)
    group, span, band = (64, 64, 8) if rt.target().gpu else (1, 1024, 32)
    across, down = rt.ceil_div(width, span), rt.ceil_div(height, band)
    _kernel.launch(
        *(dx, dy, response, height, width, across, down, scale**4, k),
        *(border_code(border), float(fill)),
        grid=(across * down * group,),
        group=(group,),
        defines={
            "GRADIENT": "short" if dx.dtype == np.int16 else "int",
            "BLOCK": block,
            "SPAN": span,
            "BAND": band,
        },
    )
    return response


@rt.op
def harris_corners(
    image: Tensor,
    *,
    threshold: rt.Varies[float] = 1e-5,
    min_distance: float = 5,
    sensitivity: float = 0.04,
    gradient_size: int = 3,
    block_size: int = 3,
    border: Border = "replicate",
    fill: int = 0,
) -> Corners:
    """Find the points around which an image changes in every direction.

    `sobel` gradients are divided by ``2 ** (gradient_size - 1) * 255 * block_size``. Their
    products, summed over a block, make a 2x2 matrix, and the strength is its
    ``det - sensitivity * trace ** 2``, as in OpenCV's `cornerHarris`. Corners are the
    `local_maxima` of that.

    Parameters
    ----------
    image : (H, W) array of uint8
    threshold : float
        A corner's strength is above this, which is at least 0. With the default sizes, the
        corner of a white square on black has about 0.1.
    min_distance : float
        From the strongest down, a corner nearer than this to one that was kept is dropped.
    sensitivity : float
        From 0 to 0.25. More of it rejects more points along edges.
    gradient_size, block_size : {3, 5, 7}
    border : {"replicate", "constant", "reflect", "undefined"}
        What lies outside the image, and again outside its unscaled gradients. "undefined" finds
        no corner in the outer ``gradient_size // 2 + block_size // 2 + 1`` pixels.
    fill : int
        The value outside when `border` is "constant".

    Returns
    -------
    Corners
        `points` and `strengths`, strongest first.

    Examples
    --------
    >>> image = np.zeros((20, 20), np.uint8)
    >>> image[8:, 12:] = 255
    >>> harris_corners(image).points
    array([[12.,  8.]], dtype=float32)
    """
    checked_grey("image", image)
    threshold = rt.derived(check.number, "threshold", threshold, 0)
    min_distance = check.number("min_distance", min_distance, 0)
    sensitivity = check.number("sensitivity", sensitivity, 0, 0.25)
    size = check.one_of("gradient_size", gradient_size, _SIZES)
    block = check.one_of("block_size", block_size, _SIZES)

    dx, dy = sobel(image, size=size, border=border, fill=fill)
    scale = 1 / (2 ** (size - 1) * 255 * block)
    peaks = local_maxima(
        _response(dx, dy, block, scale, sensitivity, border, fill), border="constant"
    )
    margin = size // 2 + block // 2 + 1 if border == "undefined" else 0
    return listed(peaks, threshold, margin=margin, min_distance=min_distance)
