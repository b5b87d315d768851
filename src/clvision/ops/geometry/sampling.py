"""What the samplers share: the images that they take, and how pixels are stored."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from clvision import check
from clvision import runtime as rt
from clvision.ops.dtypes import IMAGE_DTYPES, c_type
from clvision.runtime import Tensor

MAX_SIDE = 1 << 20  # float32 still tells eighths of a pixel apart


def checked_image(
    image: Tensor, dtypes: Sequence[DTypeLike] = IMAGE_DTYPES, name: str = "image"
) -> check.Stack:
    """The sides of an image or stack that can be sampled."""
    stack = check.image(name, image, dtypes)
    if max(stack.height, stack.width) > MAX_SIDE:
        raise ValueError(f"{name} must have sides of at most {MAX_SIDE}, got shape {image.shape}")
    return stack


def checked_border(border: Any, fill: Any, dtype: np.dtype) -> tuple[rt.Border, float]:
    """The border rule to apply, for which "undefined" is "replicate", and its value."""
    rule = check.one_of("border", border, check.BORDERS)
    return "replicate" if rule == "undefined" else rule, float(check.fill(fill, dtype).item())


def resized_shape(image: Tensor, size: Sequence[int]) -> tuple[int, ...]:
    """The shape of an image or stack with other rows and columns."""
    first = image.ndim // 4
    return (*image.shape[:first], *size, *image.shape[first + 2 :])


def pixel_macros(source: Tensor, result: Tensor) -> dict[str, object]:
    """The macros that sampling.h needs."""
    floating = result.dtype.kind == "f"
    macros: dict[str, object] = {
        "SRC": c_type(source.dtype),
        "DST": c_type(result.dtype),
        "FLOATING": floating,
    }
    if not floating:
        macros |= {"LOWEST": np.iinfo(result.dtype).min, "HIGHEST": np.iinfo(result.dtype).max}
    return macros


def gpu_group(name: str, size: int) -> int:
    """The number of work-items in a GPU's group."""
    return rt.choose(name, [n for n in (128, 256, 64) if n <= rt.target().max_group], size)
