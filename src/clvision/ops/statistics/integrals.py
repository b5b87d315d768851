"""The integral image."""

import numpy as np
from numpy.typing import DTypeLike

from clvision import check
from clvision.ops.dtypes import c_type
from clvision.ops.forms.reduction import group_size
from clvision.runtime import Kernel, Tensor, ceil_div, empty, op, target

_sum_bands = Kernel(__file__, "sum_bands")
_sum_above = Kernel(__file__, "sum_above")
_integrate = Kernel(__file__, "integrate")


def _sum_type(dtype: DTypeLike, pixels: int) -> np.dtype:
    try:
        name = np.dtype(dtype).name
    except (TypeError, ValueError):
        name = str(dtype)
    kind = np.dtype(check.one_of("dtype", name, ["uint32", "int32", "uint64", "int64"]))
    limit = np.iinfo(kind).max // 255
    if pixels > limit:
        raise ValueError(
            f"dtype {kind} could wrap around: it holds the sums of {limit:,} pixels, and the image "
            f"has {pixels:,}; use dtype=np.uint64"
        )
    return kind


@op
def integral(image: Tensor, *, dtype: DTypeLike = np.uint32) -> Tensor:
    """Sum the pixels above and to the left of each pixel, itself included.

    Parameters
    ----------
    image : (H, W) array of uint8
    dtype : uint32, int32, uint64 or int64
        The result's. One that a white image of this size would overflow is refused: uint32 takes
        up to 16,843,009 pixels (4096 x 4096 fits), and int32 half as many.

    Returns
    -------
    (H, W) array
        ``result[y, x] = image[: y + 1, : x + 1].sum()``. There is no leading row or column of
        zeros, so this is ``cv2.integral(image)[1:, 1:]``.

    Examples
    --------
    >>> integral(np.array([[1, 2], [3, 4]], np.uint8))
    array([[ 1,  3],
           [ 4, 10]], dtype=uint32)
    """
    _, height, width, _ = check.image("image", image, channels=[1], stacks=False)
    kind = _sum_type(dtype, image.size)
    rows = max(16, ceil_div(height, 256 if target().gpu else 64))
    bands, group = ceil_div(height, rows), group_size()
    columns, above = (empty((bands, width), kind) for _ in range(2))
    result = empty(image.shape, kind)
    defines = {"SUM": c_type(f"u{kind.itemsize}"), "GROUP": group}
    sizes = width, height, rows
    grid = ceil_div(width, 16), bands
    _sum_bands.launch(image, columns, *sizes, grid=grid, group=(group, 1), defines=defines)
    items = width if target().gpu else grid[0]
    _sum_above.launch(columns, above, width, bands, grid=(items,), group=(64,), defines=defines)
    _integrate.launch(
        image, above, result, *sizes, grid=(bands * group,), group=(group,), defines=defines
    )
    return result
