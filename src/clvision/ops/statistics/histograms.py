"""Histograms, and the levels that follow from them."""

import numpy as np

from clvision import check
from clvision.ops.elementwise.lookup import table_lookup
from clvision.ops.forms.reduction import group_size
from clvision.runtime import Kernel, Tensor, ceil_div, choose, empty, op, target, zeros

_histogram = Kernel(__file__, "histogram")
_table = Kernel(__file__, "equalizing_table", file="equalize.cl")
_otsu = Kernel(__file__, "otsu_level", file="otsu.cl")


@op
def histogram(image: Tensor, *, bins: int = 256, range: tuple[int, int] = (0, 256)) -> Tensor:
    """Count the values in bins of equal width.

    Parameters
    ----------
    image : array of uint8
        Of any shape; all channels are counted together.
    bins : int
        1 to 256.
    range : (low, high)
        Integers with ``0 <= low < high <= 256``. A value with ``low <= v < high`` is counted in bin
        ``(v - low) * bins // (high - low)``, and others are left out.

    Returns
    -------
    (bins,) array of uint32

    Examples
    --------
    >>> histogram(np.array([0, 63, 64, 255], np.uint8), bins=4)
    array([2, 1, 0, 1], dtype=uint32)
    """
    check.dtype("image", image, [np.uint8])
    bins = check.integer("bins", bins, 1, 256)
    if np.shape(range) != (2,):
        raise ValueError(f"range must be two integers (low, high), got {range!r}")
    low = check.integer("range[0]", range[0], 0, 255)
    high = check.integer("range[1]", range[1], low + 1, 256)
    traits, group = target(), group_size(512)
    copies = (32 if traits.local_bytes > 32768 else 16) if traits.gpu else 8
    max_parts = traits.units * choose("histogram", (8, 4, 2), image.size)
    parts = min(ceil_div(image.size, 1 << 15), max_parts)
    counts = zeros((bins,), np.uint32)
    _histogram.launch(
        *(image, counts, bins, low, high, image.size),
        grid=(parts * group,),
        group=(group,),
        defines={"GROUP": group, "COPIES": copies},
    )
    return counts


@op
def equalize_histogram(image: Tensor) -> Tensor:
    """Spread a grey image's values evenly over 0 to 255.

    A value becomes ``255 * (c - c0) / (n - c0)``, rounded with halves up. Of the ``n`` pixels,
    ``c`` are no greater than it, and ``c0`` have the lowest value present. An image of a single
    value is left as it is.

    Parameters
    ----------
    image : (H, W) array of uint8

    Returns
    -------
    (H, W) array of uint8

    Examples
    --------
    >>> equalize_histogram(np.array([[100, 101], [102, 110]], np.uint8))
    array([[  0,  85],
           [170, 255]], dtype=uint8)
    """
    check.image("image", image, channels=[1], stacks=False)
    table = empty((256,), np.uint8)
    _table.launch(histogram(image), table, image.size, grid=(256,), group=(64,))
    result: Tensor = table_lookup(image, table)
    return result


@op
def otsu_level(image: Tensor) -> Tensor:
    """Find the level that best splits an image into dark and bright, by Otsu's method.

    It is the lowest level that maximises the variance between two classes: the values up to it,
    and those above it. `threshold` takes it as it is, also inside a plan.

    Parameters
    ----------
    image : array of uint8
        Of any shape; all channels are counted together.

    Returns
    -------
    uint8
        0 if the image has only one value.

    Examples
    --------
    >>> otsu_level(np.array([10, 12, 11, 200, 190], np.uint8))
    np.uint8(12)
    """
    level = empty((), np.uint8)
    _otsu.launch(histogram(image), level, grid=(64,), group=(64,))
    return level
