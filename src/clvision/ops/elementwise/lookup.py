"""Mapping values through a table."""

import numpy as np

from clvision import check
from clvision.ops.dtypes import IMAGE_DTYPES, c_type
from clvision.ops.forms.elementwise import elementwise
from clvision.runtime import Kernel, Tensor, elementwise_op, empty
from clvision.runtime.recording import Copy, current

_kernel = Kernel(__file__, "table_lookup")


@elementwise_op
def table_lookup(image: Tensor, table: Tensor) -> Tensor:
    """Replace each element with its entry in a table.

    Parameters
    ----------
    image : array of uint8, uint16 or int16
        Of any shape.
    table : (L,) array of uint8, uint16, int16 or float32
        256 entries for a uint8 image, and 1 to 65536 for the others. An unsigned ``v`` becomes
        ``table[v]``, and an int16 one ``table[v + L // 2]``. A value beyond an end of the table
        takes the entry at that end.
    out : array, optional
        Receives the result. It may be `image`.

    Returns
    -------
    array
        Of the image's shape and the table's dtype.

    Examples
    --------
    >>> negative = np.arange(255, -1, -1).astype(np.uint8)
    >>> table_lookup(np.array([0, 5, 255], np.uint8), negative)
    array([255, 250,   0], dtype=uint8)
    """
    check.dtype("image", image, [np.uint8, np.uint16, np.int16])
    check.dtype("table", table, IMAGE_DTYPES)
    if image.dtype == np.uint8 and table.shape != (256,):
        raise ValueError(f"table must have shape (256,) for a uint8 image, got {table.shape}")
    if table.ndim != 1 or not 1 <= table.size <= 65536:
        raise ValueError(f"table must be one row of 1 to 65536 entries, got shape {table.shape}")
    result = empty(image.shape, table.dtype)
    if result.shape == table.shape:  # `out` could then be the table, which must outlast the writes
        table = _copied(table)
    zero_at = table.size // 2 if image.dtype.kind == "i" else 0
    defines = {
        "T": c_type(image.dtype),
        "ENTRY": c_type(table.dtype),
        "BYTES": image.dtype == table.dtype == np.uint8,
    }
    elementwise(_kernel, image, table, result, zero_at, table.size, defines=defines)
    return result


def _copied(table: Tensor) -> Tensor:
    copy = empty(table.shape, table.dtype)
    current().steps.append(Copy(table.slot, copy.slot))
    return copy
