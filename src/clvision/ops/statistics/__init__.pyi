# Made from the ops' annotations by tools/make_stubs.py. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
from clvision.ops.statistics.extremes import Extremes
from clvision.ops.statistics.moments import MeanStddev
from clvision.runtime import Array
from clvision.runtime import Tensor
from collections.abc import Sequence
from numpy.typing import ArrayLike
from numpy.typing import DTypeLike
from numpy.typing import NDArray
from typing import Any
from typing import TypeVar
from typing import overload

__all__ = ['equalize_histogram', 'histogram', 'integral', 'mean', 'mean_stddev', 'min_max_location', 'otsu_level']

_OnDevice = TypeVar("_OnDevice", Array, Tensor)

@overload
def equalize_histogram(image: _OnDevice, *, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def equalize_histogram(image: ArrayLike, *, out: NDArray[Any] | None = None) -> NDArray[Any]: ...

@overload
def histogram(image: _OnDevice, *, bins: int = 256, range: tuple[int, int] = (0, 256), out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def histogram(image: ArrayLike, *, bins: int = 256, range: tuple[int, int] = (0, 256), out: NDArray[Any] | None = None) -> NDArray[Any]: ...

@overload
def integral(image: _OnDevice, *, dtype: DTypeLike = ..., out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def integral(image: ArrayLike, *, dtype: DTypeLike = ..., out: NDArray[Any] | None = None) -> NDArray[Any]: ...

@overload
def mean(x: _OnDevice, *, per_channel: bool = False, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def mean(x: ArrayLike, *, per_channel: bool = False, out: NDArray[Any] | None = None) -> Any: ...

@overload
def mean_stddev(x: _OnDevice, *, per_channel: bool = False, out: Sequence[_OnDevice] | None = None) -> MeanStddev: ...
@overload
def mean_stddev(x: ArrayLike, *, per_channel: bool = False, out: Sequence[NDArray[Any]] | None = None) -> MeanStddev: ...

@overload
def min_max_location(image: _OnDevice, *, all_points: bool = False, out: Sequence[_OnDevice] | None = None) -> Extremes: ...
@overload
def min_max_location(image: ArrayLike, *, all_points: bool = False, out: Sequence[NDArray[Any]] | None = None) -> Extremes: ...

@overload
def otsu_level(image: _OnDevice, *, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def otsu_level(image: ArrayLike, *, out: NDArray[Any] | None = None) -> Any: ...
