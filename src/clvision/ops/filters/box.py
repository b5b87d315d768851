"""The exact mean of a large box of integers."""

import numpy as np

from clvision import check
from clvision.ops.borders import border_code
from clvision.ops.dtypes import c_type
from clvision.ops.forms.stencil import UNROLLED_SIDE, Stencil
from clvision.runtime import Border, Kernel, Tensor, ceil_div, empty, target

_running_mean, _sum_bands = (
    Kernel(__file__, name, file="running_mean.cl") for name in ("running_mean", "sum_bands")
)
_BAND = 32  # rows
_VECTOR = 16


def needs_integer_sums(dtype: np.dtype, size: tuple[int, int]) -> bool:
    """Whether float32 sums would be slow, or could round to the wrong integer."""
    return max(size) > UNROLLED_SIDE or size[0] * size[1] << 8 * dtype.itemsize > 1 << 21


def box_mean(image: Tensor, size: tuple[int, int], border: Border, fill: float) -> Tensor:
    """`box_filter` of integers: by running sums where they fit an int, else by a stencil."""
    stack = check.image("image", image, [image.dtype])
    fits = size[0] * size[1] << 8 * image.dtype.itemsize < 1 << 31
    if not fits or stack.channels > 4 or min(stack.height, stack.width) < _BAND:
        return Stencil(__file__, size, np.int32, [image.dtype])(image, border, fill)[0]
    result = empty(image.shape, image.dtype)
    outside = border_code(border), int(check.fill(fill, image.dtype).item())
    args = image, *stack[1:], size[0] // 2, size[1] // 2, *outside
    (_in_groups if target().gpu else _in_bands)(args, result, stack, size)
    return result


def _in_bands(
    args: tuple[object, ...], result: Tensor, stack: check.Stack, size: tuple[int, int]
) -> None:
    band = max(_BAND, size[0], ceil_div(stack.height, 4 * target().units))
    grid = ceil_div(stack.height, band), stack.images
    sums = empty((*grid, (stack.width + size[1] - 1) * stack.channels + 2 * _VECTOR), np.int32)
    defines = {"T": c_type(result.dtype), "CHANNELS": stack.channels}
    _running_mean.launch(*args, band, result, sums, grid=grid, group=(1, 1), defines=defines)


def _in_groups(
    args: tuple[object, ...], result: Tensor, stack: check.Stack, size: tuple[int, int]
) -> None:
    (rows, columns), pitch = size, stack.width * stack.channels
    band = _BAND if stack.height < 4096 else 2 * _BAND  # a small image needs the more groups
    group = 256 if columns > 255 and target().max_group >= 256 else 64
    run = 15 if columns < 15 * group * 2 // 3 else 45  # odd, so that runs meet different banks
    defines = {"T": c_type(result.dtype), "GROUP": group, "RUN": run}
    down, whole_bands = ceil_div(stack.height, band), rows // band if rows > 2 * band else 0
    bands = down + whole_bands if whole_bands else 0
    band_sums = empty((stack.images, bands, pitch), np.int32)
    grid = pitch, bands, stack.images
    _sum_bands.launch(*args, band, band_sums, grid=grid, group=(group, 1, 1), defines=defines)
    shift = (rows * columns).bit_length() - 1
    across = ceil_div(stack.width, group * run - columns + 1)
    _running_mean.launch(
        *(*args, band, result, band_sums, bands, whole_bands),
        *(np.uint32(ceil_div(1 << 32 + shift, rows * columns)), shift),
        grid=(across * stack.channels * group, down, stack.images),
        group=(group, 1, 1),
        defines=defines,
    )
