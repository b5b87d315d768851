"""The exact mean of a large box of integers."""

import numpy as np

from clvision import check
from clvision.ops.borders import border_code
from clvision.ops.dtypes import c_type
from clvision.ops.forms.stencil import UNROLLED_SIDE, Stencil
from clvision.runtime import Border, Kernel, Tensor, ceil_div, empty, target

_strips = Kernel(__file__, "running_mean", file="running_mean.cl")
_groups, _sum_bands = (
    Kernel(__file__, name, file="running_mean_groups.cl") for name in ("running_mean", "sum_bands")
)
_BAND = 32  # rows
_VECTOR = 16
_SUMMED = 32  # about this many rows have their own sums, for a tall box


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
    args = image, stack.height, stack.width, size[0] // 2, size[1] // 2, *outside
    (_in_groups if target().gpu else _in_bands)(args, result, stack, size)
    return result


def _in_bands(
    args: tuple[object, ...], result: Tensor, stack: check.Stack, size: tuple[int, int]
) -> None:
    # A band begins by adding up a whole box's rows, so a tall box gets one band for each thread.
    units = target().units
    each = min(max(stack.height // (units * size[0]), 1), 4)
    band = max(_BAND, ceil_div(stack.height, each * units))
    grid = ceil_div(stack.height, band), stack.images
    sums = empty((*grid, (stack.width + size[1] - 1) * stack.channels + 3 * _VECTOR), np.int32)
    defines = {"T": c_type(result.dtype), "CHANNELS": stack.channels}
    _strips.launch(*args, band, result, sums, grid=grid, group=(1, 1), defines=defines)


def _layout(columns: int, channels: int) -> tuple[int, int, int]:
    """A group's work-items, and the pixels and channels that each of them has.

    The box takes up little of a group's columns, or at most two thirds of a large group's.
    """
    pixels = max(16 // channels // 4 * 4, 4)
    fitting = (target().local_bytes - 1024) // (4 * (pixels + 2) * channels)  # in local memory
    groups = [n for n in (64, 128, 256, 512) if n <= min(target().max_group, fitting)]
    for group in groups:
        if columns <= group * pixels // (8 if group < min(groups[-1], 256) else 1.5):
            return group, pixels, channels
    return (256, 16, 1) if target().max_group >= 256 else (64, 48, 1)


def _in_groups(
    args: tuple[object, ...], result: Tensor, stack: check.Stack, size: tuple[int, int]
) -> None:
    rows, columns = size
    group, pixels, channels = _layout(columns, stack.channels)
    stride, row_runs = stack.channels // channels, ceil_div(stack.width, pixels)
    halo = ceil_div(columns // 2 + 1, pixels)
    # Each group begins by adding up a whole box's rows, so there are no more than can run at once.
    across = ceil_div(row_runs, group - 2 * halo) * stride * max(stack.images, 1)
    resident = 1024 if stack.channels == 1 else 768  # work-items that a unit has the registers for
    down = max(target().units * resident // (across * group), 1)
    group_rows = min(max(ceil_div(stack.height, down), 8, rows // 32), 256)
    each = max(group_rows // max(_SUMMED, rows // 16), 1)
    band = ceil_div(group_rows, each)
    defines = {
        "T": c_type(result.dtype),
        "GROUP": group,
        "RUN": pixels * channels,
        "CHANNELS": channels,
        "STRIDE": stride,
        "REST": columns // 2 % pixels,
    }

    def launch(kernel: Kernel, bands: int, halo: int, *rest: object) -> None:
        tiles = ceil_div(row_runs, group - 2 * halo)
        kernel.launch(
            *(*args, band, halo, ceil_div(row_runs, tiles), *rest),
            grid=(tiles * stride * group, bands, stack.images),
            group=(group, 1, 1),
            defines=defines,
        )

    down = ceil_div(stack.height, each * band)
    whole_bands = rows // band if rows > 2 * each * band else 0
    bands = (down - 1) * each + whole_bands if whole_bands else 0
    band_sums = empty((stack.images, bands, row_runs * pixels * stack.channels), np.int32)
    launch(_sum_bands, bands, 0, band_sums)
    shift = (rows * columns).bit_length() - 1
    inverse = np.uint32(ceil_div(1 << 32 + shift, rows * columns))
    launch(_groups, down, halo, result, band_sums, bands, each, whole_bands, inverse, shift)
