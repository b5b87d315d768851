"""How each colour format lays out an image's samples in one array."""

from dataclasses import dataclass
from typing import NamedTuple

from clvision import check
from clvision.runtime import Tensor


class Frame(NamedTuple):
    """The size of a picture, whatever its format. `stack` is (N,) for a stack, else ()."""

    stack: tuple[int, ...]
    height: int
    width: int

    @classmethod
    def of(cls, image: Tensor) -> "Frame":
        """The size of an image whose channels are interleaved."""
        stack = image.shape[:1] if image.ndim == 4 else ()
        return cls(stack, image.shape[len(stack)], image.shape[len(stack) + 1])

    @property
    def pixels(self) -> int:
        """The number of pixels, in all images."""
        return (self.stack[0] if self.stack else 1) * self.height * self.width

    def shape(self, channels: int) -> tuple[int, ...]:
        """The shape for interleaved channels. One channel has no axis, except in a stack."""
        last = (channels,) if self.stack or channels > 1 else ()
        return (*self.stack, self.height, self.width, *last)


@dataclass(frozen=True)
class Format:
    """A colour format.

    Attributes
    ----------
    name : str
    letters : str
        Its channels, in the order that users give them.
    depth : int
        The length of the array's last axis, or 0 for a format of planes.
    coarse : (int, int)
        The rows and columns of pixels that share a U and a V.
    """

    name: str
    letters: str
    depth: int
    coarse: tuple[int, int] = (1, 1)

    def frame(self, name: str, image: Tensor) -> Frame:
        """The size of the picture that an array holds in this format."""
        if self.depth:
            check.image(f"{name}, as {self.name},", image, channels=[self.depth])
            frame = Frame.of(image)
        else:
            check.dtype(name, image, ["uint8"])
            shape = image.shape
            if self.name == "yuv444" and len(shape) == 3 and shape[0] == 3 and image.size:
                frame = Frame((), *shape[1:])
            elif self.name != "yuv444" and len(shape) == 2 and shape[0] % 3 == 0 and image.size:
                frame = Frame((), shape[0] // 3 * 2, shape[1])
            else:
                form = "(3, H, W)" if self.name == "yuv444" else "(H * 3 // 2, W)"
                raise ValueError(f"{name}, as {self.name}, must have shape {form}, got {shape}")
        self.shape(name, frame)
        return frame

    def shape(self, name: str, frame: Frame) -> tuple[int, ...]:
        """The shape of the array that holds such a picture, if this format can."""
        stack, height, width = frame
        if height % self.coarse[0] or width % self.coarse[1]:
            sides = "height and width" if self.coarse[0] > 1 else "width"
            raise ValueError(
                f"{name} must have an even {sides} for {self.name}, "
                f"got {height} rows and {width} columns"
            )
        if self.depth:
            return frame.shape(self.depth)
        if stack:
            raise ValueError(f"{name} must be one image for {self.name}, got a stack of {stack[0]}")
        return (3, height, width) if self.name == "yuv444" else (height // 2 * 3, width)

    def samples(self, channel: int, frame: Frame) -> tuple[int, int, Frame]:
        """The index of a channel's first sample, the step to the next, and the channel's size."""
        if self.letters != "yuv":
            return channel, self.depth, frame
        pixels = frame.pixels
        starts, steps = {
            "yuyv": ((0, 1, 3), (2, 4, 4)),
            "uyvy": ((1, 0, 2), (2, 4, 4)),
            "nv12": ((0, pixels, pixels + 1), (1, 2, 2)),
            "nv21": ((0, pixels + 1, pixels), (1, 2, 2)),
            "iyuv": ((0, pixels, pixels // 4 * 5), (1, 1, 1)),
            "yuv444": ((0, pixels, 2 * pixels), (1, 1, 1)),
        }[self.name]
        rows, columns = self.coarse if channel else (1, 1)
        size = Frame(frame.stack, frame.height // rows, frame.width // columns)
        return starts[channel], steps[channel], size


_FORMATS = {
    layout.name: layout
    for layout in (
        *(Format(name, name, len(name)) for name in ("rgb", "bgr", "rgba", "bgra", "hsv", "lab")),
        Format("gray", "y", 1),
        Format("yuyv", "yuv", 2, (1, 2)),
        Format("uyvy", "yuv", 2, (1, 2)),
        Format("nv12", "yuv", 0, (2, 2)),
        Format("nv21", "yuv", 0, (2, 2)),
        Format("iyuv", "yuv", 0, (2, 2)),
        Format("yuv444", "yuv", 0),
    )
}
_FORMATS["grey"] = _FORMATS["gray"]


def format_named(name: str, value: object) -> Format:
    """The format that an argument names."""
    return _FORMATS[check.one_of(name, value, _FORMATS)]


def as_words(result: Tensor, channels: int) -> Tensor:
    """Four bytes to a pixel seen as one element, which makes a GPU's neighbouring writes touch."""
    if channels == 4 and result.dtype.itemsize == 1:
        return result.view((result.size // 4,), "uint32")
    return result
