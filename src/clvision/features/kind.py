"""What all kinds of feature share, and all that the detector knows of them."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from clvision import check
from clvision.features.atlas import MAX_SIDE, Rim, Sheets, whole_images
from clvision.features.maps import Maps
from clvision.runtime import Spec, Tensor, infer, op
from clvision.runtime.arrays import as_array
from clvision.runtime.recording import active

Size = int | tuple[int, int]

_BATCH_BYTES = 1 << 27

KINDS: dict[str, type["FeatureKind"]] = {}  # by the name that model files and commands use


class FeatureKind(ABC):
    """A way to turn an image into a grid of feature vectors.

    A kind is a frozen dataclass whose fields are plain values, normalised so that equal settings
    compare equal. It gives its geometry and records its kernel; the rest is done here.
    """

    _name: ClassVar[str]
    _colours: ClassVar[tuple[int, ...]] = (1, 3)  # a detector gives the luma to a kind without 3

    def __init_subclass__(cls, *, name: str = "") -> None:
        if name:
            cls._name, KINDS[name] = name, cls

    @property
    @abstractmethod
    def _channels(self) -> int:
        """The length of a feature vector."""

    @property
    @abstractmethod
    def _step(self) -> tuple[int, int]:
        """Pixels from one position to the next, down and across."""

    @property
    @abstractmethod
    def _smallest(self) -> tuple[int, int]:
        """The size of the smallest image that has a position. Each `_step` more adds one."""

    @property
    def _rim(self) -> Rim:
        """What the kernel expects around a sheet."""
        return Rim()

    @abstractmethod
    def _record(self, sheets: Sheets, maps: Maps) -> None:
        """Record the launches that fill each map from its sheet.

        Features more than one position from a map's edge may not depend on where the sheet ends.
        """

    def _grid(self, height: Any, width: Any) -> tuple[Any, Any]:
        """The rows and columns of positions, for sizes or arrays of them."""
        rows, columns = (
            np.maximum((side - least) // step + 1, 0)
            for side, least, step in zip((height, width), self._smallest, self._step, strict=True)
        )
        return rows, columns

    def _shape(self, name: str, size: tuple[int, ...]) -> tuple[int, int, int]:
        """The shape of the features of an image of this size, which must have some."""
        rows, columns = self._grid(*size)
        if not (rows and columns and max(size) <= MAX_SIDE):
            raise ValueError(
                f"{name} has {size[0]} rows and {size[1]} columns, but {type(self).__name__} needs "
                f"at least {self._smallest[0]} and {self._smallest[1]}, and at most {MAX_SIDE:,}"
            )
        return int(rows), int(columns), self._channels

    def _describe(self, name: str, stack: Tensor) -> Tensor:
        """Record the features of an (N, H, W, C) stack, which the user calls `name`."""
        check.dtype(name, stack, [np.uint8])
        shape = self._shape(name, stack.shape[1:3])
        check.image(name, stack, channels=self._colours)
        maps = Maps.for_users(np.array(shape[:1]), np.array(shape[1:2]), shape[2], stack.shape[0])
        self._record(whole_images(stack, self._rim), maps)
        return maps.values.view((stack.shape[0], *shape))

    def _set(self, **fields: object) -> None:
        """Store checked fields, from `__post_init__`."""
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    def __call__(self, image: ArrayLike, *, out: Any = None) -> Any:
        """Compute the features of an (H, W) or (H, W, C) image: (rows, columns, channels)."""
        return _of_image(image, self, out=out)

    def batch(self, images: ArrayLike, *, out: Any = None) -> Any:
        """Compute the features of each of (N, H, W) or (N, H, W, C) images, in one call."""
        if isinstance(images, np.ndarray | list | tuple) and not active.recording:
            stack = np.asarray(as_array("images", images))
            if stack.ndim in (3, 4) and stack.nbytes > _BATCH_BYTES:
                return self._batch_in_parts(stack, out)
            images = stack
        return _of_images(images, self, out=out)

    def _batch_in_parts(self, stack: np.ndarray, out: Any) -> Any:
        """A long batch, so that its scratch stays small and within the limit on an array."""
        one = infer(_of_images, Spec((1, *stack.shape[1:]), stack.dtype), self)
        shape = (len(stack), *one.shape[1:])
        result = np.empty(shape, one.dtype) if out is None else out
        if not isinstance(result, np.ndarray) or result.shape != shape:
            raise ValueError(f"out must be a NumPy array of shape {shape}, got {np.shape(out)}")
        step = max(_BATCH_BYTES // stack[0].nbytes, 1)
        for at in range(0, len(stack), step):
            _of_images(stack[at : at + step], self, out=result[at : at + step])
        return result


@op
def _of_image(image: Tensor, kind: FeatureKind) -> Tensor:
    if image.ndim not in (2, 3):
        raise ValueError(
            f"image must have shape (H, W) or (H, W, C), got {image.shape}; .batch takes several"
        )
    features = kind._describe("image", image.view((1, *image.shape, 1)[:4]))
    return features.view(features.shape[1:])


@op
def _of_images(images: Tensor, kind: FeatureKind) -> Tensor:
    if images.ndim not in (3, 4):
        raise ValueError(f"images must have shape (N, H, W) or (N, H, W, C), got {images.shape}")
    return kind._describe("images", images.view((*images.shape, 1)[:4]))
