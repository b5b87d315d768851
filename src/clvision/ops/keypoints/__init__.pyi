# Made from the ops' annotations by tools/make_stubs.py. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
from clvision.ops.keypoints.corners import Corners
from clvision.ops.keypoints.flow import Flow
from clvision.runtime import Array
from clvision.runtime import Border
from clvision.runtime import Tensor
from collections.abc import Sequence
from numpy.typing import ArrayLike
from numpy.typing import NDArray
from typing import Any
from typing import TypeVar
from typing import overload

__all__ = ['fast_corners', 'harris_corners', 'optical_flow']

_OnDevice = TypeVar("_OnDevice", Array, Tensor)

@overload
def fast_corners(image: _OnDevice, *, threshold: float = 20, suppress: bool = True, out: Sequence[_OnDevice] | None = None) -> Corners: ...
@overload
def fast_corners(image: ArrayLike, *, threshold: float = 20, suppress: bool = True, out: Sequence[NDArray[Any]] | None = None) -> Corners: ...

@overload
def harris_corners(image: _OnDevice, *, threshold: float = 1e-05, min_distance: float = 5, sensitivity: float = 0.04, gradient_size: int = 3, block_size: int = 3, border: Border = 'replicate', fill: int = 0, out: Sequence[_OnDevice] | None = None) -> Corners: ...
@overload
def harris_corners(image: ArrayLike, *, threshold: float = 1e-05, min_distance: float = 5, sensitivity: float = 0.04, gradient_size: int = 3, block_size: int = 3, border: Border = 'replicate', fill: int = 0, out: Sequence[NDArray[Any]] | None = None) -> Corners: ...

@overload
def optical_flow(image: _OnDevice, next_image: ArrayLike, points: ArrayLike, *, estimates: ArrayLike | None = None, window: int = 21, levels: int = 4, iterations: int = 30, min_step: float = 0.01, border: Border = 'replicate', fill: int = 0, out: Sequence[_OnDevice] | None = None) -> Flow: ...
@overload
def optical_flow(image: ArrayLike, next_image: _OnDevice, points: ArrayLike, *, estimates: ArrayLike | None = None, window: int = 21, levels: int = 4, iterations: int = 30, min_step: float = 0.01, border: Border = 'replicate', fill: int = 0, out: Sequence[_OnDevice] | None = None) -> Flow: ...
@overload
def optical_flow(image: ArrayLike, next_image: ArrayLike, points: _OnDevice, *, estimates: ArrayLike | None = None, window: int = 21, levels: int = 4, iterations: int = 30, min_step: float = 0.01, border: Border = 'replicate', fill: int = 0, out: Sequence[_OnDevice] | None = None) -> Flow: ...
@overload
def optical_flow(image: ArrayLike, next_image: ArrayLike, points: ArrayLike, *, estimates: _OnDevice, window: int = 21, levels: int = 4, iterations: int = 30, min_step: float = 0.01, border: Border = 'replicate', fill: int = 0, out: Sequence[_OnDevice] | None = None) -> Flow: ...
@overload
def optical_flow(image: ArrayLike, next_image: ArrayLike, points: ArrayLike, *, estimates: ArrayLike | None = None, window: int = 21, levels: int = 4, iterations: int = 30, min_step: float = 0.01, border: Border = 'replicate', fill: int = 0, out: Sequence[NDArray[Any]] | None = None) -> Flow: ...
