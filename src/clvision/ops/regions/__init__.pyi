# Made from the ops' annotations by tools/make_stubs.py. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
from clvision.ops.regions.background import BackgroundModel
from clvision.ops.regions.components import Components
from clvision.runtime import Array
from clvision.runtime import Tensor
from collections.abc import Sequence
from numpy.typing import ArrayLike
from numpy.typing import NDArray
from typing import Any
from typing import Literal
from typing import TypeVar
from typing import overload

__all__ = ['BackgroundModel', 'connected_components', 'match_template']

_OnDevice = TypeVar("_OnDevice", Array, Tensor)

@overload
def connected_components(mask: _OnDevice, *, connectivity: Literal[4, 8] = 8, out: Sequence[_OnDevice] | None = None) -> Components[_OnDevice]: ...
@overload
def connected_components(mask: ArrayLike, *, connectivity: Literal[4, 8] = 8, out: Sequence[NDArray[Any]] | None = None) -> Components[NDArray[Any]]: ...

@overload
def match_template(image: _OnDevice, template: ArrayLike, *, method: Literal['ccoeff_normed', 'ccoeff', 'ccorr_normed', 'ccorr', 'sqdiff_normed', 'sqdiff'] = 'ccoeff_normed', out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def match_template(image: ArrayLike, template: _OnDevice, *, method: Literal['ccoeff_normed', 'ccoeff', 'ccorr_normed', 'ccorr', 'sqdiff_normed', 'sqdiff'] = 'ccoeff_normed', out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def match_template(image: ArrayLike, template: ArrayLike, *, method: Literal['ccoeff_normed', 'ccoeff', 'ccorr_normed', 'ccorr', 'sqdiff_normed', 'sqdiff'] = 'ccoeff_normed', out: NDArray[Any] | None = None) -> NDArray[Any]: ...
