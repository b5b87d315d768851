"""Reading pictures as cameras, phones and editors save them."""

import os
import struct
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from PIL import Image

MAX_PIXELS = 1_000_000_000

_ORIENTATION, _BITS_PER_SAMPLE = 274, 258  # EXIF and TIFF tags
_TO_UPRIGHT = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}

_lock = threading.Lock()
_limits: list[int | None] = []  # what each reader at work found: the first has the user's own


@contextmanager
def _without_pillows_limit() -> Iterator[None]:
    """Pillow refuses 180 megapixels through a global, which is lifted only while we read."""
    from PIL import Image

    with _lock:
        _limits.append(Image.MAX_IMAGE_PIXELS)
        Image.MAX_IMAGE_PIXELS = None
    try:
        yield
    finally:
        with _lock:
            Image.MAX_IMAGE_PIXELS = _limits.pop()


def _eight_bit(picture: "Image.Image") -> "Image.Image":
    """The picture in Pillow's mode L or RGB. Pillow's own conversion would clip deep greys."""
    from PIL import Image

    if picture.mode.startswith("I;16") or (picture.mode, picture.format) == ("I", "PPM"):
        (bits,) = getattr(picture, "tag_v2", {}).get(_BITS_PER_SAMPLE, (16,))
        return Image.fromarray((np.asarray(picture) >> (bits - 8)).astype(np.uint8))
    if picture.mode in ("I", "F"):
        raise ValueError(
            "its samples are signed, 32-bit or floating-point, so black and white are unknown; "
            "save it with unsigned samples of 8 or 16 bits"
        )
    picture.info.pop("transparency", None)
    mode = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)


def _upright(picture: "Image.Image") -> "Image.Image":
    from PIL import Image

    picture.load()
    # ImageOps.exif_transpose also rewrites the other tags, and fails on those that are malformed.
    try:
        turn = _TO_UPRIGHT.get(picture.getexif().get(_ORIENTATION, 1))
    except (SyntaxError, ValueError, struct.error):  # viewers show such a picture as it is stored
        turn = None
    picture = _eight_bit(picture)
    return picture.transpose(Image.Transpose[turn]) if turn else picture


def decode_image(path: str | os.PathLike[str], admit: Callable[[int], None]) -> "Image.Image":
    """`read_image` as a Pillow picture. `admit` is told the number of pixels before they exist."""
    from PIL import Image, UnidentifiedImageError

    with open(path, "rb") as file, _without_pillows_limit():
        try:
            if not file.peek(1):
                raise ValueError("the file is empty")
            picture = Image.open(file)
            width, height = picture.size
            if width * height > MAX_PIXELS:
                raise ValueError(f"it has {width} x {height} pixels; the limit is {MAX_PIXELS:,}")
            admit(width * height)
            return _upright(picture)
        except UnidentifiedImageError:
            why = "it is damaged or in no known format; JPEG, PNG, WebP, TIFF, BMP and GIF work"
        except MemoryError:
            raise
        except Exception as error:  # a damaged file can make a decoder raise any kind
            why = str(error)
    raise ValueError(f"{os.fspath(path)}: cannot be read as a picture: {why}")


def read_image(path: str | os.PathLike[str]) -> np.ndarray:
    """Read a picture, upright and with 8 bits a channel.

    The EXIF orientation is applied. Palette and CMYK pictures become RGB. Alpha is dropped, and
    colour profiles are ignored. 16-bit samples are scaled to their high byte. Of an animation or
    a file with several pages, the first picture is read.

    Parameters
    ----------
    path : str or path
        A JPEG, PNG, WebP, TIFF or anything else that Pillow opens, of up to 1,000 megapixels.

    Returns
    -------
    (H, W, 3) array of uint8 in RGB order, or (H, W) if the file is grey

    Raises
    ------
    OSError
        The file cannot be opened.
    ValueError
        It is empty, damaged, not a picture or too large, or its samples have no fixed range.
    """
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"path must be a str or a Path, got {type(path).__name__}")
    return np.array(decode_image(path, lambda pixels: None))
