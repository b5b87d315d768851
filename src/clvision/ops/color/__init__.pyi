# Made from the ops' annotations by tools/make_stubs.py. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
from clvision.runtime import Array
from clvision.runtime import Tensor
from collections.abc import Sequence
from numpy.typing import ArrayLike
from numpy.typing import NDArray
from typing import Any
from typing import Literal
from typing import TypeVar
from typing import overload

__all__ = ['combine_channels', 'convert_color', 'extract_channel']

_OnDevice = TypeVar("_OnDevice", Array, Tensor)

@overload
def combine_channels(channels: Sequence[_OnDevice], *, format: str | None = None, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def combine_channels(channels: Sequence[ArrayLike], *, format: str | None = None, out: NDArray[Any] | None = None) -> NDArray[Any]: ...

@overload
def convert_color(image: _OnDevice, source: str, target: str, *, standard: Literal['bt601', 'bt709'] | None = None, full_range: bool = True, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def convert_color(image: ArrayLike, source: str, target: str, *, standard: Literal['bt601', 'bt709'] | None = None, full_range: bool = True, out: NDArray[Any] | None = None) -> NDArray[Any]: ...

@overload
def extract_channel(image: _OnDevice, channel: int | str, *, format: str | None = None, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def extract_channel(image: ArrayLike, channel: int | str, *, format: str | None = None, out: NDArray[Any] | None = None) -> NDArray[Any]: ...
