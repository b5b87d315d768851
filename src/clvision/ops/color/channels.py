"""Taking images apart into channels, and putting them together."""

from collections.abc import Sequence

import numpy as np

from clvision import check
from clvision.ops.color.formats import Format, Frame, as_words, format_named
from clvision.ops.dtypes import IMAGE_DTYPES, c_type
from clvision.ops.forms.elementwise import elementwise
from clvision.runtime import Kernel, Tensor, empty, op

_extract = Kernel(__file__, "extract")
_combine = Kernel(__file__, "combine")
_DTYPES = (*IMAGE_DTYPES, np.int8, np.float16, np.uint32, np.int32)


def _bits(array: Tensor) -> Tensor:
    return array.view(array.shape, f"u{array.dtype.itemsize}")


@op
def extract_channel(image: Tensor, channel: int | str, *, format: str | None = None) -> Tensor:
    """Copy one channel out of an image.

    Parameters
    ----------
    image : (H, W, C) or (N, H, W, C) array of 8-, 16- or 32-bit numbers
        Or a uint8 array in `format`.
    channel : int or str
        An index, which may be negative, or a letter: "r", "g", "b" or "a", and "y", "u" or "v" for
        the YUV formats, whose channels are numbered in that order.
    format : str, optional
        One of the formats of `convert_color`. Without it, letters mean RGBA order.

    Returns
    -------
    (H, W) or (N, H, W, 1) array
        The samples as they are: a U or V that pixels share keeps its smaller size.

    Examples
    --------
    >>> extract_channel(np.array([[[1, 2, 3], [4, 5, 6]]], np.uint8), "g")
    array([[2, 5]], dtype=uint8)
    >>> extract_channel(np.zeros((720, 640), np.uint8), "u", format="nv12").shape
    (240, 320)
    """
    if format is None:
        channels = check.image("image", image, _DTYPES).channels
        layout, frame = Format("", "rgba"[:channels], channels), Frame.of(image)
    else:
        layout = format_named("format", format)
        channels, frame = len(layout.letters), layout.frame("image", image)
    if isinstance(channel, str):
        channel = layout.letters.index(check.one_of("channel", channel, layout.letters))
    channel = check.integer("channel", channel, -channels, channels - 1) % channels
    first, step, size = layout.samples(channel, frame)
    result = empty(size.shape(1), image.dtype)
    together, place = (step, first % step) if step <= 4 else (0, 0)
    defines = {"T": c_type(_bits(image).dtype), "CHANNELS": together, "CHANNEL": place}
    elementwise(
        _extract,
        _bits(image),
        _bits(result),
        first - place,
        step,
        count=result.size,
        defines=defines,
    )
    return result


def _interleave(planes: Sequence[Tensor], result: Tensor, start: int = 0, **macros: int) -> None:
    four = [_bits(planes[at % len(planes)]) for at in range(4)]  # the kernel ignores the spare ones
    defines = {"T": c_type(_bits(result).dtype), "CHANNELS": len(planes), **macros}
    elementwise(
        _combine,
        *four,
        as_words(_bits(result), len(planes)),
        start,
        plain=result.dtype.itemsize == 1,
        defines=defines,
    )


@op
def combine_channels(channels: Sequence[Tensor], *, format: str | None = None) -> Tensor:
    """Make one image of separate channels; the reverse of `extract_channel`.

    Parameters
    ----------
    channels : list of 1 to 4 arrays of 8-, 16- or 32-bit numbers
        Each (H, W), or (N, H, W, 1) for a stack, and all of one dtype.
    format : str, optional
        One of the formats of `convert_color`, which are uint8. A YUV format takes Y, U and V in
        that order, the last two at their smaller size; the others take the order of their names.

    Returns
    -------
    (H, W, C) or (N, H, W, C) array
        Or an array in `format`.

    Examples
    --------
    >>> combine_channels([np.array([[1, 2]], np.uint8), np.array([[3, 4]], np.uint8)]).tolist()
    [[[1, 3], [2, 4]]]
    >>> y, u, v = np.zeros((2, 2), np.uint8), np.array([[7]], np.uint8), np.array([[9]], np.uint8)
    >>> combine_channels([y, u, v], format="nv21").tolist()
    [[0, 0], [0, 0], [9, 7]]
    """
    count = len(channels)
    if format is None and not 1 <= count <= 4:
        raise ValueError(f"channels must be 1 to 4 arrays, got {count}")
    layout = Format("", "", count) if format is None else format_named("format", format)
    if layout.name and count != len(layout.letters):
        raise ValueError(f"channels must be {len(layout.letters)} arrays for {format}, got {count}")
    check.image("channels[0]", channels[0], [np.uint8] if layout.name else _DTYPES, channels=[1])
    frame, dtype = Frame.of(channels[0]), channels[0].dtype
    shape = layout.shape("channels[0]", frame)
    result = empty(shape if layout.name else (*frame.stack, *frame[1:], count), dtype)
    starts = []
    for at, plane in enumerate(channels):
        check.image(f"channels[{at}]", plane, [dtype], channels=[1])
        start, _, size = layout.samples(at, frame)
        if Frame.of(plane) != size:
            raise ValueError(f"channels[{at}] must have shape {size.shape(1)}, got {plane.shape}")
        starts.append(start)
    match layout.name:
        case "yuyv" | "uyvy":
            _interleave(channels, result, CHANNELS=2, Y_PLACE=starts[0])
        case "nv12" | "nv21":
            _interleave(channels[:1], result)
            _interleave(channels[1:] if format == "nv12" else channels[:0:-1], result, frame.pixels)
        case "iyuv" | "yuv444":
            for plane, start in zip(channels, starts, strict=True):
                _interleave([plane], result, start)
        case _:
            _interleave(channels, result)
    return result
