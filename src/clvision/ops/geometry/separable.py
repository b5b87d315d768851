"""The sampler for grids: a result is a weighted sum of neighbouring columns, then of rows."""

from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from clvision import runtime as rt
from clvision.ops.borders import border_indices
from clvision.ops.geometry import sampling
from clvision.runtime import Tensor

_kernel = rt.Kernel(__file__, "resample")

_UNROLLED = 5  # up to this many taps have a kernel of their own
_SHORT_SUM = 32  # taps whose plain float32 sum is within a sixteenth of a 16-bit level
_ONE = 1 << 14  # the weight 1 in fixed point
_STRIP = 1024  # the most elements of a row that a CPU's work-item takes


class Taps(NamedTuple):
    """Along one axis, result `i` weighs the pixels from `first[i]` on by `weights[i]`."""

    first: np.ndarray
    weights: np.ndarray


def _folded(taps: Taps, length: int, count: int, border: rt.Border) -> Taps:
    """The same sums from `count` taps within the image. A constant border's weight is left out."""
    places = taps.first[:, None] + np.arange(taps.weights.shape[1])
    inside = border_indices(places, length, border)
    weights = np.where(inside < 0, 0, taps.weights)
    places = np.where(inside < 0, places.clip(0, length - 1), inside)
    first = np.minimum(places.min(axis=1), max(length - count, 0))
    cells = places + (count * np.arange(len(first)) - first)[:, None]
    sums = np.bincount(cells.ravel(), weights.ravel(), len(first) * count)
    return Taps(first, sums.reshape(-1, count))


def _fixed_point(taps: Taps) -> Taps:
    """Weights rounded to fixed point, with the same sum."""
    running = np.rint(taps.weights.cumsum(axis=1) * _ONE)
    return Taps(taps.first, np.diff(running, prepend=0) / _ONE)


def _inside(taps: Taps) -> Tensor:
    return rt.constant(taps.weights.sum(axis=1), np.float32)


def _by_element(taps: Taps, channels: int) -> Taps:
    """Taps for each element of a row of interleaved channels, padded to whole vectors."""
    count = len(taps.first) * channels
    pixel, channel = np.divmod(np.minimum(np.arange(rt.round_up(count, 16)), count - 1), channels)
    return Taps(taps.first[pixel] * channels + channel, taps.weights[pixel])


def _packed(columns: Taps, channels: int, dtype: np.dtype) -> tuple[Tensor, Tensor] | None:
    """The tables of `packed_sums` in separable.cl, if the taps suit it."""
    weights, count = columns.weights * _ONE, columns.weights.shape[1]
    if dtype not in (np.uint8, np.int16) or (weights != weights.round()).any():
        return None
    first = columns.first.reshape(-1, 4)
    windows = first.min(axis=1)
    places = ((first - windows[:, None])[..., None] + [0, channels * (count > 1)]) * dtype.itemsize
    if places.max() >= 16:
        return None
    high = places + 1 if dtype == np.int16 else 0x80  # which picks a zero
    table = np.zeros((len(weights) // 8, 1 + rt.ceil_div(count, 2), 8, 2), np.int16)
    table[:, 0] = (places | high << 8).astype(np.int16).reshape(-1, 8, 2)
    for tap in range(count):
        table[:, 1 + tap // 2, :, tap % 2] = weights[:, tap].reshape(-1, 8)
    return rt.constant(windows, np.int32), rt.constant(table)


def resample(
    image: Tensor,
    rows: Taps,
    columns: Taps,
    border: rt.Border = "replicate",
    fill: float = 0.0,
    *,
    base: Tensor | None = None,
    sign: int = 1,
    dtype: DTypeLike | None = None,
) -> Tensor:
    """Record the sampling of a checked image. The weights of each result must add up to 1.

    With `base`, which has the image's dtype and the result's shape, the result is
    `base + sign * sample`, saturated to `dtype`. The sample is rounded first.
    """
    images, height, width, channels = sampling.checked_image(image)
    size = len(rows.first), len(columns.first)
    result = rt.empty(sampling.resized_shape(image, size), dtype or image.dtype)

    counts = rows.weights.shape[1], columns.weights.shape[1]
    unrolled = max(counts) if max(counts) <= _UNROLLED else 0
    if unrolled and image.dtype == np.uint8:
        columns = _fixed_point(columns)  # on every device, so that they agree
    if rt.target().gpu and width < unrolled:
        unrolled = 0
    rows = _folded(rows, height, unrolled or counts[0], border)
    columns = _by_element(_folded(columns, width, unrolled or counts[1], border), channels)
    blocks = columns.weights.reshape(-1, 8, columns.weights.shape[1]).transpose(0, 2, 1)

    elements = size[1] * channels
    compensated = max(counts) > _SHORT_SUM
    macros = {"TAPS": unrolled, "SIGN": 0 if base is None else sign, "COMPENSATED": compensated}
    if rt.target().gpu:
        group = strip = sampling.gpu_group("resample", result.size)
        band = rt.choose("resample rows", [8, 4, 16], result.size) if unrolled else 1
        macros |= {"ROWS": band, "CHANNELS": channels if unrolled else 0}
        own_args: list[object] = []
    else:
        group, strip = 1, rt.round_up(rt.ceil_div(elements, rt.ceil_div(elements, _STRIP)), 16)
        band = rt.choose("resample", [32, 16, 64], result.size)
        macros["STRIP"] = _STRIP
        packed = _packed(columns, channels, image.dtype) if unrolled else None
        own_args = [*(packed or (None, None)), packed is not None, strip, band, image.size]
    across, down = rt.ceil_div(elements, strip), rt.ceil_div(size[0], band)
    _kernel.launch(
        *(image, image if base is None else base, result),
        *(rt.constant(rows.first, np.int32), rt.constant(rows.weights, np.float32)),
        *(rt.constant(columns.first, np.int32), rt.constant(blocks, np.float32)),
        *(_inside(rows), _inside(columns), border == "constant", fill),
        *(height, width, channels, size[0], elements, *counts, across, down, *own_args),
        grid=(images * across * down * group,),
        group=(group,),
        defines=sampling.pixel_macros(image, result) | macros,
    )
    return result
