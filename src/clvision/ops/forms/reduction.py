"""The launches of every reduction. reduction.h is their other half."""

from collections.abc import Mapping

import numpy as np

from clvision.ops.forms.elementwise import vector_lanes
from clvision.runtime import Kernel, Tensor, ceil_div, empty, target

_SUMMARY_BYTES = 32
_MAX_TOGETHER = 4  # channels that one work-item can take apart in registers


def group_size(wanted: int = 256) -> int:
    """Work-items in a group that works together: a power of two, and 1 on a CPU."""
    return min(wanted, 1 << target().max_group.bit_length() - 1) if target().gpu else 1


class Reduction:
    """The kernels of a file that is written with reduction.h; see elementwise.py for `plain`."""

    def __init__(self, module: str, file: str, *, plain: bool = False) -> None:
        self._plain = plain
        self._summarize = Kernel(module, "summarize", file=file, exact=True)
        self._finish = Kernel(module, "finish", file=file, exact=True)

    def launch(
        self, values: Tensor, *args: object, channels: int = 1, defines: Mapping[str, object]
    ) -> None:
        """Record a reduction of each channel.

        `finish` gets the summaries, the number of parts and of pixels, and then `args`. Nothing
        here is tuned, since the layout decides how floats are rounded.
        """
        count, group = values.size // channels, group_size()
        sets = 1 if channels <= _MAX_TOGETHER else channels
        if target().gpu:
            depth = 8 if channels == 1 and values.dtype.kind == "f" else 4
            parts = min(ceil_div(count, 4 * group), 2048)
        else:  # a lane's float sum is kept short, for its accuracy
            depth = 32 if values.dtype.kind == "f" else 128
            parts = min(ceil_div(count, 1 << 16), 64)
        parts = ceil_div(parts, sets)
        macros = {
            "N": vector_lanes(values.dtype.itemsize, self._plain),
            "GROUP": group,
            "DEPTH": depth,
            "CHANNELS": channels if sets == 1 else 0,
            "SUMMARY_BYTES": _SUMMARY_BYTES,
            **defines,
        }
        head = empty((channels, parts, _SUMMARY_BYTES), np.uint8), parts, count
        self._summarize.launch(
            values, *head, channels, grid=(sets * parts * group,), group=(group,), defines=macros
        )
        self._finish.launch(*head, *args, grid=(channels * group,), group=(group,), defines=macros)
