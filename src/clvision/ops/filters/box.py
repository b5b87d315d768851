"""The exact mean of a large box of integers."""

import numpy as np

from clvision.ops.forms.stencil import Stencil
from clvision.runtime import Border, Tensor


def exact_in_floats(dtype: np.dtype, size: tuple[int, int]) -> bool:
    """Whether a float32 sum times the area's inverse always rounds to the right integer."""
    return size[0] * size[1] << 8 * dtype.itemsize <= 1 << 21


def box_mean(image: Tensor, size: tuple[int, int], border: Border, fill: float) -> Tensor:
    """`box_filter` of integers, by integer sums."""
    return Stencil(__file__, size, np.int32, [image.dtype])(image, border, fill)[0]
