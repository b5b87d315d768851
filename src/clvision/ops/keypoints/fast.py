"""Rosten and Drummond's FAST corners."""

import numpy as np

from clvision import check
from clvision import runtime as rt
from clvision.ops.filters import local_maxima
from clvision.ops.forms.stencil import Stencil
from clvision.ops.keypoints.corners import Corners, checked_grey, listed
from clvision.runtime import Tensor, Varies

_RADIUS = 3
_contrast = Stencil(__file__, (7, 7), np.uint8, [np.uint8], lines=7)


@rt.op
def fast_corners(image: Tensor, *, threshold: Varies[float] = 20, suppress: bool = True) -> Corners:
    """Find pixels that are brighter, or darker, than most of a circle around them (FAST-9).

    Of the 16 pixels on a circle of radius 3, 9 in a row must all be above the centre plus
    `threshold`, or all below the centre minus it. The image's outer 3 pixels are never corners,
    nor the outer 4 with `suppress`.

    Parameters
    ----------
    image : (H, W) array of uint8
    threshold : number
        From 0 to 255.
    suppress : bool
        Keep only the `local_maxima` of the strength.

    Returns
    -------
    Corners
        `points` and `strengths`, strongest first. A strength is the largest whole threshold at
        which the point is a corner.

    Examples
    --------
    >>> image = np.zeros((12, 12), np.uint8)
    >>> image[4, 6] = 100
    >>> fast_corners(image)
    Corners(points=array([[6., 4.]], dtype=float32), strengths=array([99.], dtype=float32))
    """
    checked_grey("image", image)
    least = rt.derived(lambda value: int(check.number("threshold", value, 0, 255)), threshold)
    (contrast,) = _contrast(image, "undefined", 0)
    if check.flag("suppress", suppress):
        contrast = local_maxima(contrast, border="constant")
    return listed(contrast, least, margin=_RADIUS + bool(suppress), excess=1)
