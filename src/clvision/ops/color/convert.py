"""Conversion between colour formats."""

from typing import Literal

import numpy as np

from clvision import check
from clvision.ops.color.formats import as_words, format_named
from clvision.ops.color.spaces import SPACES, convert_space
from clvision.ops.forms.elementwise import elementwise
from clvision.runtime import Kernel, Tensor, empty, op

_kernel = Kernel(__file__, "convert")
_ONE = 1 << 15  # the unit of the kernel's weights
_RED_AND_BLUE = {"bt601": (0.299, 0.114), "bt709": (0.2126, 0.0722)}


def _weights(standard: str, full_range: bool, from_yuv: bool, to_gray: bool) -> np.ndarray:
    """The kernel's 3 x 4 matrix, from RGB to YUV or back. Its offsets also round."""
    red, blue = _RED_AND_BLUE[standard]
    luma = np.array([red, 1 - red - blue, blue])
    matrix = np.array(
        [luma, ([0, 0, 1] - luma) / (2 - 2 * blue), ([1, 0, 0] - luma) / (2 - 2 * red)]
    )
    if not full_range:
        matrix *= np.array([[219], [224], [224]]) / 255
    black = np.array([0 if full_range else 16, 128, 128])
    if from_yuv:
        weights = np.rint(np.linalg.inv(matrix) * _ONE)
        if to_gray:
            weights[:, 1:] = 0
        offsets = -weights @ black
    else:
        weights = np.rint(matrix * _ONE)
        weights[:, 2] += np.rint(matrix.sum(axis=1) * _ONE) - weights.sum(axis=1)  # greys are exact
        offsets = black * _ONE
    return np.column_stack([weights, offsets + _ONE // 2])


@op
def convert_color(
    image: Tensor,
    source: str,
    target: str,
    *,
    standard: Literal["bt601", "bt709"] | None = None,
    full_range: bool = True,
) -> Tensor:
    """Convert an image from one colour format to any other.

    Each format is one array, laid out as cameras, FFmpeg and OpenCV deliver it. For a picture of
    H rows and W columns:

    - ``"rgb"``, ``"bgr"``: (H, W, 3). ``"rgba"``, ``"bgra"``: (H, W, 4).
    - ``"hsv"``: (H, W, 3), the hue in steps of 2 degrees (0 to 179), then saturation and value.
    - ``"lab"``: (H, W, 3), CIE ``L * 255 / 100``, ``a + 128`` and ``b + 128``, for sRGB under D65.
    - ``"gray"`` or ``"grey"``: (H, W), always of full range.
    - ``"yuyv"``, ``"uyvy"``: (H, W, 2), those four bytes for each two pixels. W is even.
    - ``"nv12"``, ``"nv21"``: (H * 3 // 2, W), the Y plane and then U, V (or V, U) pairs, one for
      each 2 x 2 pixels. H and W are even.
    - ``"iyuv"`` (I420, yuv420p): like those, with a whole U plane and then a V plane.
    - ``"yuv444"``: (3, H, W), three planes.

    Parameters
    ----------
    image : array of uint8
        Or a stack (N, H, W, C), if both formats are from the first five lines.
    source, target : str
        The formats of the image and of the result.
    standard : {"bt601", "bt709"}, optional
        The weights of red and blue in Y: 0.299 and 0.114, or 0.2126 and 0.0722. By default BT.601
        from RGB to grey, as in OpenCV and Pillow, and BT.709 to and from YUV.
    full_range : bool
        Y, U and V span 0 to 255. If False, Y spans 16 to 235 and the others 16 to 240, as in most
        video. OpenCV's NV12, I420 and YUYV are ``standard="bt601", full_range=False``.

    Returns
    -------
    array of uint8

    Notes
    -----
    With weights ``kr`` and ``kb``, at full range, ``Y = kr R + (1 - kr - kb) G + kb B``,
    ``U = 128 + (B - Y) / (2 - 2 kb)`` and ``V = 128 + (R - Y) / (2 - 2 kr)``. The weights have 15
    binary places; results are rounded to nearest, once, and clipped to 0..255. U and V are averaged
    where pixels come to share them, and repeated where they cease to. A new alpha is 255.

    HSV and Lab have OpenCV's 8-bit ranges, and are reached through RGB. RGB to HSV and Lab to RGB
    equal OpenCV's. The other two are within one level: OpenCV rounds HSV to RGB down in places, and
    rounds a few entries of Lab's table of cube roots the other way.

    Examples
    --------
    >>> red_and_white = np.array([[[255, 0, 0], [255, 255, 255]]], np.uint8)
    >>> convert_color(red_and_white, "rgb", "gray")
    array([[ 76, 255]], dtype=uint8)
    >>> convert_color(np.zeros((1620, 1920), np.uint8), "nv12", "rgb", full_range=False).shape
    (1080, 1920, 3)
    """
    old, new = format_named("source", source), format_named("target", target)
    frame = old.frame("image", image)
    shape = new.shape("image", frame)
    from_yuv = old.letters == "yuv"
    has_yuv = from_yuv or new.letters == "yuv"
    chosen = check.one_of("standard", standard, [*_RED_AND_BLUE, None])
    full_range = check.flag("full_range", full_range) or not has_yuv
    if old == new:
        return image.view(shape)
    if old.name in SPACES or new.name in SPACES:
        if any(side.name.startswith(("rgb", "bgr")) for side in (old, new)):
            return convert_space(image, frame, old, new)
        rgb = convert_color(image, source, "rgb", standard=standard, full_range=full_range)
        converted: Tensor = convert_color(
            rgb, "rgb", target, standard=standard, full_range=full_range
        )
        return converted
    chosen = chosen or ("bt709" if has_yuv else "bt601")
    weights = _weights(chosen, full_range, from_yuv, to_gray=new.name == "gray")
    in_row_pairs = 2 in (old.coarse[0], new.coarse[0])
    count, runs = (frame.width, frame.height // 2) if in_row_pairs else (frame.pixels, 1)
    plain_luma = new.name == "gray" and chosen == "bt601" and not has_yuv
    result = empty(shape, np.uint8)
    elementwise(
        _kernel,
        *(
            image,
            as_words(result, new.depth),
            *(np.void(row.tobytes()) for row in weights.astype(np.int32)),
            frame.pixels,
        ),
        count=count,
        rows=runs,
        plain=True,
        defines={"FROM": old.name.upper(), "INTO": new.name.upper(), "PLAIN_LUMA": plain_luma},
    )
    return result
