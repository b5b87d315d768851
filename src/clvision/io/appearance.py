"""From a picture's stored samples to what a viewer shows: depth, polarity and transparency."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from PIL import Image

_BITS_PER_SAMPLE, _PHOTOMETRIC, _WHITE_IS_ZERO = 258, 262, 0  # TIFF's
_CAMERA_BITS = 14  # the deepest samples that cameras store in 16 bits without scaling them
_NEARLY_WHITE = 224


def eight_bit(picture: "Image.Image", warn: Callable[[str], None]) -> "Image.Image":
    """Load a picture that was just opened, in Pillow's mode L or RGB."""
    # Of deep colour, Pillow keeps the high bytes. Only its decoder's arguments tell of the others.
    deep = re.search(r";16[BLN]|65535", str([tile[3] for tile in getattr(picture, "tile", [])]))
    picture.load()
    if picture.mode.startswith("I;16") or (picture.mode, picture.format) == ("I", "PPM"):
        return _deep_grey(picture, warn)  # Pillow's own conversion would clip it
    if picture.mode in ("I", "F"):
        raise ValueError(
            "its samples are signed, 32-bit or floating-point, so black and white are unknown; "
            "save it with unsigned samples of 8 or 16 bits"
        )
    mode = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    if picture.has_transparency_data:
        picture = flattened(picture.convert("RGBA"), warn)
    picture = picture if picture.mode == mode else picture.convert(mode)
    brightest = int(np.asarray(picture).max()) if deep else 0
    if brightest and (used := 8 + (brightest - 1).bit_length()) <= _CAMERA_BITS:  # PPM rounds up
        warn(
            f"its colours use at most {used} of their 16 bits, of which the low 8 are lost; "
            "save it with its samples scaled to the full range"
        )
        return picture.point(lambda value: min(value << (16 - used), 255))
    return picture


def _deep_grey(picture: "Image.Image", warn: Callable[[str], None]) -> "Image.Image":
    from PIL import Image

    samples, tags = np.asarray(picture), getattr(picture, "tag_v2", {})
    (bits,) = tags.get(_BITS_PER_SAMPLE, (16,))
    if bits == 16 and 0 < (used := int(samples.max()).bit_length()) <= _CAMERA_BITS:
        warn(f"its samples use only {used} of their 16 bits, so they were stretched")
        bits = max(used, 8)
    grey = (samples >> (bits - 8)).astype(np.uint8)
    return Image.fromarray(~grey if tags.get(_PHOTOMETRIC) == _WHITE_IS_ZERO else grey)


def flattened(picture: "Image.Image", warn: Callable[[str], None]) -> "Image.Image":
    """An RGBA picture as RGB: on white, or on black if it could not be seen on white."""
    from PIL import Image, ImageStat

    alpha = picture.getchannel("A")
    lowest, highest = alpha.getextrema()
    if highest == 0:
        warn("it is wholly transparent, so its alpha was ignored")
    if highest == 0 or lowest == 255:
        return picture.convert("RGB")
    light = ImageStat.Stat(picture.convert("L"), alpha).mean[0] >= _NEARLY_WHITE
    ground = Image.new("RGB", picture.size, "black" if light else "white")
    ground.paste(picture, mask=alpha)
    return ground


def unequal_density(picture: "Image.Image") -> str | None:
    """The stated pixels per unit across and down, if they differ. Most viewers ignore them."""
    for key in ("jfif_density", "dpi", "aspect", "resolution"):
        across, down = map(float, picture.info.get(key) or (0, 0))
        if across > 0 and down > 0 and not 0.95 < across / down < 1.05:
            return f"{across:.0f} across to {down:.0f} down"
    return None
