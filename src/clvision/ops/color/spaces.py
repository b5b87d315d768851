"""The colour spaces that are no weighted sums of red, green and blue: HSV and Lab."""

import functools

import numpy as np

from clvision.ops.color.formats import Format, Frame, as_words
from clvision.ops.forms.elementwise import elementwise
from clvision.runtime import Kernel, Tensor, constant, empty

SPACES = ("hsv", "lab")

_kernel = Kernel(__file__, "convert")
_SRGB_TO_XYZ = [
    [0.412453, 0.357580, 0.180423],
    [0.212671, 0.715160, 0.072169],
    [0.019334, 0.119193, 0.950227],
]
_TO_XYZ = _SRGB_TO_XYZ / np.sum(_SRGB_TO_XYZ, axis=1, keepdims=True)  # D65's white becomes 1, 1, 1
_WHITE = 255 * 8  # of linear light on the way to Lab, which is OpenCV's precision
_STEPS = 4096  # of linear light on the way back


@functools.cache
def _table(conversion: str) -> np.ndarray:
    if conversion == "to_lab":
        level, light = np.arange(256) / 255, np.arange(_WHITE + 1) / _WHITE
        linear = np.where(level > 0.04045, ((level + 0.055) / 1.055) ** 2.4, level / 12.92)
        root = np.where(light > (6 / 29) ** 3, np.cbrt(light), light * 841 / 108 + 4 / 29)
        return np.concatenate([linear * _WHITE, root * 2**15]).round()
    light = np.arange(_STEPS) / _STEPS
    level = np.where(light > 0.0031308, 1.055 * light ** (1 / 2.4) - 0.055, light * 12.92)
    return np.asarray(np.rint(255 * level))


def convert_space(image: Tensor, frame: Frame, old: Format, new: Format) -> Tensor:
    """Convert between one of `SPACES` and RGB, BGR, RGBA or BGRA."""
    conversion = f"from_{old.name}" if old.name in SPACES else f"to_{new.name}"
    defines = {
        "FROM_DEPTH": old.depth,
        "INTO_DEPTH": new.depth,
        "FROM_RED": max(old.letters.find("r"), 0),
        "INTO_RED": max(new.letters.find("r"), 0),
        "CONVERSION": conversion,
        "TO_XYZ": np.rint(_TO_XYZ * 2**12).astype(int),
        "FROM_XYZ": np.rint(np.linalg.inv(_TO_XYZ) * _STEPS).astype(int),
    }
    result = empty(frame.shape(new.depth), np.uint8)
    table = constant(_table(conversion) if "lab" in conversion else [0], np.int32)
    arguments = image, as_words(result, new.depth), table
    elementwise(_kernel, *arguments, count=frame.pixels, defines=defines)
    return result
