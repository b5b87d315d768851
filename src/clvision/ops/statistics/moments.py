"""The mean and the standard deviation."""

from typing import Any, NamedTuple

import numpy as np

from clvision import check
from clvision.ops.dtypes import c_type
from clvision.ops.forms.reduction import Reduction
from clvision.runtime import Tensor, empty, op

_of_integers = Reduction(__file__, "moments_integer.cl")
_of_bytes = Reduction(__file__, "moments_integer.cl", plain=True)
_of_floats = Reduction(__file__, "moments_float.cl")


class MeanStddev(NamedTuple):
    """What `mean_stddev` returns."""

    mean: Any
    stddev: Any


def _moments(values: Tensor, per_channel: bool, deviation: bool) -> tuple[Tensor, Tensor]:
    check.dtype("x", values, [np.uint8, np.uint16, np.int16, np.float16, np.float32])
    if not values.size:
        raise ValueError(f"x must have at least one element, got shape {values.shape}")
    shape: tuple[int, ...] = ()
    if check.flag("per_channel", per_channel):
        shape = values.shape[-1:] if values.ndim > 2 else (1,)
    results = empty(shape, np.float32), empty(shape, np.float32)
    half = values.dtype == np.float16
    defines = {
        "T": "ushort" if half else c_type(values.dtype),
        "HALF": half,
        "BYTES": values.dtype == np.uint8,
        "DEVIATION": deviation,
    }
    reduction = _of_floats if values.dtype.kind == "f" else _of_integers
    if values.dtype == np.uint8 and results[0].size == 1:
        reduction = _of_bytes
    stored = values.view(values.shape, np.uint16) if half else values
    reduction.launch(stored, *results, channels=results[0].size, defines=defines)
    return results


@op
def mean(x: Tensor, *, per_channel: bool = False) -> Tensor:
    """Take the mean of all elements.

    Parameters
    ----------
    x : array of uint8, uint16, int16, float16 or float32
        Of any shape, but not empty.
    per_channel : bool
        Give a mean for each channel, as `mean_stddev` does.

    Returns
    -------
    float32, or (C,) array of float32
        As accurate as the mean of `mean_stddev`.

    Examples
    --------
    >>> mean(np.array([[1, 2], [3, 250]], np.uint8))
    np.float32(64.0)
    """
    return _moments(x, per_channel, deviation=False)[0]


@op
def mean_stddev(x: Tensor, *, per_channel: bool = False) -> MeanStddev:
    """Take the mean and the standard deviation of all elements, in one pass over memory.

    The deviation is the population's, ``sqrt(sum((v - mean) ** 2) / n)``, like `numpy.std`.

    Parameters
    ----------
    x : array of uint8, uint16, int16, float16 or float32
        Of any shape, but not empty.
    per_channel : bool
        Give results for each channel: each index of the last axis. An array of fewer than three
        axes has one channel, and a stack's images are taken together.

    Returns
    -------
    mean, stddev : float32, or (C,) arrays of float32
        A named tuple. With NaN or infinity among the values, the deviation is NaN and the mean is
        their sum: NaN, or an infinity if they are all that one.

    Notes
    -----
    Whatever the size, offset and scale of the values, the deviation is within 1e-6 of the exact
    one, relatively, and the mean within ``1e-6 * (abs(mean) + stddev)``. Only a result below 1e-38,
    where float32 runs out of digits, is coarser. The device needs no float64 or float16 arithmetic.

    Examples
    --------
    >>> mean_stddev(np.array([1_000_001, 1_000_003], np.float32)).stddev
    np.float32(1.0)
    >>> mean_stddev(np.array([[[0, 10], [4, 10]]], np.uint8), per_channel=True)
    MeanStddev(mean=array([ 2., 10.], dtype=float32), stddev=array([2., 0.], dtype=float32))
    """
    return MeanStddev(*_moments(x, per_channel, deviation=True))
