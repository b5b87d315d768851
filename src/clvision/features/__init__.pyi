# Made from the ops' annotations by tools/make_stubs.py. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
from clvision.features.arm.hog import ArmHOG
from clvision.features.channels.channels import Channels
from clvision.features.fhog.color import ColorFHOG
from clvision.features.fhog.hog import FHOG
from clvision.features.kind import Size
from clvision.features.opencv.hog import OpenCVHOG
from clvision.features.skimage.hog import SkimageHOG
from clvision.runtime import Array
from clvision.runtime import Tensor
from collections.abc import Sequence
from numpy.typing import ArrayLike
from numpy.typing import NDArray
from typing import Any
from typing import TypeVar
from typing import overload

__all__ = ['FHOG', 'ArmHOG', 'Channels', 'ColorFHOG', 'OpenCVHOG', 'SkimageHOG', 'hog_cells']

_OnDevice = TypeVar("_OnDevice", Array, Tensor)

@overload
def hog_cells(magnitude: _OnDevice, phase: ArrayLike, *, cell: Size = 8, bins: int = 9, signed: bool = False, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def hog_cells(magnitude: ArrayLike, phase: _OnDevice, *, cell: Size = 8, bins: int = 9, signed: bool = False, out: _OnDevice | None = None) -> _OnDevice: ...
@overload
def hog_cells(magnitude: ArrayLike, phase: ArrayLike, *, cell: Size = 8, bins: int = 9, signed: bool = False, out: NDArray[Any] | None = None) -> NDArray[Any]: ...
