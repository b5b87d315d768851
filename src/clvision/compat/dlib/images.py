"""Reading a picture as dlib does."""

import os

import numpy as np


def load_rgb_image(filename: str | os.PathLike[str]) -> np.ndarray:
    """Read a picture as (H, W, 3) uint8, with dlib's pixels. A bad file raises `RuntimeError`.

    Unlike `clvision.read_image`, this ignores the EXIF orientation, lays transparent colours on
    black, and clips 16-bit greys to 255.
    """
    from PIL import Image

    try:
        with Image.open(filename) as picture:
            if picture.mode != "RGBA":
                picture.info.pop("transparency", None)
                return np.array(picture.convert("RGB"))
            pixels = np.asarray(picture, np.uint16)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise RuntimeError(f"{os.fspath(filename)} cannot be read: {error}") from error
    return np.asarray(pixels[..., :3] * pixels[..., 3:] // 255, np.uint8)


def load_grayscale_image(filename: str | os.PathLike[str]) -> np.ndarray:
    """Read a picture as (H, W) uint8: the mean of `load_rgb_image`'s colours, rounded down."""
    return np.asarray(load_rgb_image(filename).sum(2, np.uint16) // 3, np.uint8)
