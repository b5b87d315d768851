# Made from the ops' annotations by tools/make_stubs.py. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
from clvision.ops.geometry.transforms import estimate_transform
from clvision.runtime import Array
from clvision.runtime import Border
from clvision.runtime import Tensor
from collections.abc import Iterable
from collections.abc import Sequence
from numpy.typing import ArrayLike
from numpy.typing import NDArray
from typing import Any
from typing import Literal
from typing import TypeVar
from typing import overload

__all__ = ['estimate_transform', 'gaussian_pyramid', 'laplacian_pyramid', 'laplacian_reconstruct', 'remap', 'resize', 'reverse', 'warp_affine', 'warp_perspective']

_OnDevice = TypeVar("_OnDevice", Array, Tensor)

@overload
def gaussian_pyramid(image: _OnDevice, levels: int, *, border: Border = 'replicate', fill: float = 0, out: Sequence[_OnDevice] | None = None) -> tuple[_OnDevice, ...]: ...
@overload
def gaussian_pyramid(image: ArrayLike, levels: int, *, border: Border = 'replicate', fill: float = 0, out: Sequence[NDArray[Any]] | None = None) -> tuple[NDArray[Any], ...]: ...

@overload
def laplacian_pyramid(image: _OnDevice, levels: int, *, border: Border = 'replicate', fill: float = 0, out: Sequence[_OnDevice] | None = None) -> tuple[_OnDevice, ...]: ...
@overload
def laplacian_pyramid(image: ArrayLike, levels: int, *, border: Border = 'replicate', fill: float = 0, out: Sequence[NDArray[Any]] | None = None) -> tuple[NDArray[Any], ...]: ...

@overload
def laplacian_reconstruct(pyramid: Sequence[_OnDevice], *, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def laplacian_reconstruct(pyramid: Sequence[ArrayLike], *, out: NDArray[Any] | None = None) -> NDArray[Any]: ...

@overload
def remap(image: _OnDevice, map_x: ArrayLike, map_y: ArrayLike, *, interpolation: Literal['nearest', 'bilinear'] = 'bilinear', border: Border = 'replicate', fill: float = 0, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def remap(image: ArrayLike, map_x: _OnDevice, map_y: ArrayLike, *, interpolation: Literal['nearest', 'bilinear'] = 'bilinear', border: Border = 'replicate', fill: float = 0, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def remap(image: ArrayLike, map_x: ArrayLike, map_y: _OnDevice, *, interpolation: Literal['nearest', 'bilinear'] = 'bilinear', border: Border = 'replicate', fill: float = 0, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def remap(image: ArrayLike, map_x: ArrayLike, map_y: ArrayLike, *, interpolation: Literal['nearest', 'bilinear'] = 'bilinear', border: Border = 'replicate', fill: float = 0, out: NDArray[Any] | None = None) -> NDArray[Any]: ...

@overload
def resize(image: _OnDevice, size: int | tuple[int, int], *, interpolation: Literal['nearest', 'bilinear', 'area'] = 'bilinear', align: Literal['center', 'top_left', 'corners'] = 'center', border: Border = 'replicate', fill: float = 0, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def resize(image: ArrayLike, size: int | tuple[int, int], *, interpolation: Literal['nearest', 'bilinear', 'area'] = 'bilinear', align: Literal['center', 'top_left', 'corners'] = 'center', border: Border = 'replicate', fill: float = 0, out: NDArray[Any] | None = None) -> NDArray[Any]: ...

@overload
def reverse(x: _OnDevice, axes: int | Iterable[int], *, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def reverse(x: ArrayLike, axes: int | Iterable[int], *, out: NDArray[Any] | None = None) -> NDArray[Any]: ...

@overload
def warp_affine(image: _OnDevice, matrix: ArrayLike, size: int | tuple[int, int] | None = None, *, inverse: bool = False, interpolation: Literal['nearest', 'bilinear'] = 'bilinear', border: Border = 'replicate', fill: float = 0, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def warp_affine(image: ArrayLike, matrix: ArrayLike, size: int | tuple[int, int] | None = None, *, inverse: bool = False, interpolation: Literal['nearest', 'bilinear'] = 'bilinear', border: Border = 'replicate', fill: float = 0, out: NDArray[Any] | None = None) -> NDArray[Any]: ...

@overload
def warp_perspective(image: _OnDevice, matrix: ArrayLike, size: int | tuple[int, int] | None = None, *, inverse: bool = False, interpolation: Literal['nearest', 'bilinear'] = 'bilinear', border: Border = 'replicate', fill: float = 0, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def warp_perspective(image: ArrayLike, matrix: ArrayLike, size: int | tuple[int, int] | None = None, *, inverse: bool = False, interpolation: Literal['nearest', 'bilinear'] = 'bilinear', border: Border = 'replicate', fill: float = 0, out: NDArray[Any] | None = None) -> NDArray[Any]: ...
