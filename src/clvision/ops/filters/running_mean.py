"""The mean of a large box of bytes on a CPU, at a cost that does not grow with the box."""

import numpy as np

from clvision import check
from clvision.ops.borders import border_code
from clvision.ops.forms.stencil import UNROLLED_SIDE
from clvision.runtime import Border, Kernel, Tensor, ceil_div, empty, target, zeros

_kernel = Kernel(__file__, "running_mean")
_LEAST_BAND = 32


def suits(image: Tensor, size: tuple[int, int]) -> bool:
    """Whether running sums are exact, beat the stencil, and need little scratch."""
    stack = check.image("image", image, [image.dtype])
    large = max(size) > UNROLLED_SIDE and min(stack.height, stack.width) >= _LEAST_BAND
    return image.dtype == np.uint8 and not target().gpu and large and size[1] <= stack.width


def running_mean(image: Tensor, size: tuple[int, int], border: Border, fill: float) -> Tensor:
    """`box_filter`, for an image and a size that suit."""
    images, height, width, channels = check.image("image", image)
    rows, columns = size
    band = max(_LEAST_BAND, rows, ceil_div(height, 4 * target().units))
    bands = ceil_div(height, band)
    result = empty(image.shape, np.uint8)
    sums = zeros((images, bands, width + columns - 1, channels), np.int32)
    _kernel.launch(
        *(image, result, sums, height, width, channels, rows // 2, columns // 2),
        *(border_code(border), int(check.fill(fill, np.uint8)), band),
        np.uint64(ceil_div(2**55, rows * columns)),
        grid=(bands, images),
        group=(1, 1),
    )
    return result
