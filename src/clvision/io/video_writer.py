"""Writing an MP4."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any

import numpy as np

from clvision.files import replacing
from clvision.io.video import file_url

_TICK = Fraction(1, 60000)  # of written videos; MPEG-4 allows nothing finer than 1/65535
_BT601 = 6  # FFmpeg's number for the colour matrix with which it converts RGB


@contextmanager
def writing_video(
    path: str | os.PathLike[str], rate: float
) -> Iterator[Callable[[np.ndarray, float], None]]:
    """Yield a function that adds an RGB image at a time in seconds. The MP4 appears at the end."""
    import av

    codec = "libx264" if "libx264" in av.codecs_available else "mpeg4"
    try:
        with (
            replacing(path) as partial,
            av.open(file_url(partial), "w", "mp4", options={"movflags": "faststart"}) as container,
        ):
            stream: Any = container.add_stream(
                codec, Fraction(max(rate, 1)).limit_denominator(1001)
            )
            encoder = stream.codec_context
            encoder.options = {"preset": "veryfast"} if codec == "libx264" else {"qmax": "4"}
            encoder.pix_fmt, encoder.colorspace, encoder.time_base = "yuv420p", _BT601, _TICK
            last = -1

            def add(image: np.ndarray, time: float) -> None:
                nonlocal last
                rows, columns = image.shape[:2]
                even = np.pad(image, ((0, rows % 2), (0, columns % 2), (0, 0)), "edge")
                if last < 0:  # later frames of another size are scaled to this one
                    encoder.height, encoder.width = even.shape[:2]
                frame = av.VideoFrame.from_ndarray(even, "rgb24")
                frame.pts = last = max(last + 1, round(time / _TICK))
                frame.time_base = _TICK
                container.mux(stream.encode(frame))

            yield add
            container.mux(stream.encode(None))
    except av.FFmpegError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
