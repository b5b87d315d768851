"""Reading a video's frames upright, and writing an MP4."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from clvision.files import replacing

if TYPE_CHECKING:
    from av import VideoFrame, VideoStream
    from av.container import InputContainer

_TICK = Fraction(1, 60000)  # of written videos; MPEG-4 allows nothing finer than 1/65535
_BT601 = 6  # FFmpeg's number for the colour matrix with which it converts RGB


class Frame(NamedTuple):
    """An upright RGB frame, which may be a strided view, and its place in the video."""

    image: np.ndarray
    number: int
    time: float  # seconds since the first frame
    share: float  # of the video that lies before this frame, or 0 if that is unknown
    rate: Fraction  # frames a second that the reader yields


def _local(path: str | os.PathLike[str]) -> str:
    """A name that FFmpeg cannot take for a URL, as it would "12:30.mp4"."""
    return f"file:{os.path.abspath(path)}"


def _seconds(container: "InputContainer") -> float:
    return (container.duration or 0) / 1e6


def _decode(container: "InputContainer", stream: "VideoStream") -> Iterator["VideoFrame"]:
    """Every frame that can be decoded. Damage is raised last, so that it costs no good frame."""
    import av

    damaged, reached = False, 0.0
    for packet in container.demux():  # all streams, since the sound may outlast the picture
        damaged |= packet.is_corrupt
        if packet.pts is not None and packet.time_base:
            reached = max(reached, float((packet.pts + (packet.duration or 0)) * packet.time_base))
        if packet.stream.index == stream.index:
            try:
                frames = stream.decode(packet)
            except av.InvalidDataError:
                damaged, frames = True, []
            damaged |= any(frame.is_corrupt for frame in frames)
            yield from frames
    # These formats state their length, and FFmpeg ends quietly where such a file is cut off.
    if container.format.name.startswith(("matroska", "mov")):
        damaged |= reached < _seconds(container) - 1
    if damaged:
        raise ValueError("it is damaged or cut short")


def _frames(container: "InputContainer", every: int, first: int) -> Iterator[Frame]:
    from av.video.reformatter import VideoReformatter

    stream: Any = container.streams.best("video")
    if stream is None or stream.codec_context is None:
        raise ValueError("it holds no video that FFmpeg can decode")
    stream.codec_context.thread_type = "AUTO"
    rate = stream.guessed_rate or stream.average_rate or Fraction(25)
    by_decoding_time = container.format.name == "avi"  # which stores no other
    converter, length = VideoReformatter(), _seconds(container)
    number, start, time = -1, None, -1 / rate
    for number, frame in enumerate(_decode(container, stream)):
        stamp = frame.dts if by_decoding_time else frame.pts
        if stamp is not None and start is None:
            start = stamp * stream.time_base - (time + 1 / rate)
        stated = None if stamp is None else stamp * stream.time_base - start
        time = stated if stated is not None and stated > time else time + 1 / rate
        if number >= first and number % every == 0:
            image = converter.reformat(frame, format="rgb24").to_ndarray()
            upright = np.rot90(image, round(frame.rotation / 90))
            share = min(time / length, 1.0) if length else 0.0
            yield Frame(upright, number, round(float(time), 6), share, rate / every)
    if number < 0:
        raise ValueError("it has no frames")


def read_video(path: str | os.PathLike[str], every: int = 1, first: int = 0) -> Iterator[Frame]:
    """Yield the frames from number `first` on whose number is a multiple of `every`.

    Raises OSError if the file cannot be opened, and ValueError if it is no video or, after all the
    frames that could be decoded, if it is damaged.
    """
    import av

    # Before version 19, PyAV refuses tags that are not UTF-8 unless it is told otherwise.
    lenient: Any = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
    try:
        with open(path, "rb") as file:
            if not file.peek(1):
                raise ValueError("the file is empty")
        with av.open(_local(path), **lenient) as container:
            yield from _frames(container, every, first)
    except (av.FFmpegError, ValueError) as error:
        why = error.strerror if isinstance(error, av.FFmpegError) else error
        raise ValueError(f"{os.fspath(path)}: cannot be read as a video: {why}") from None


@contextmanager
def writing_video(
    path: str | os.PathLike[str], rate: Fraction
) -> Iterator[Callable[[np.ndarray, float], None]]:
    """Yield a function that adds an RGB image at a time in seconds. The MP4 appears at the end."""
    import av

    codec = "libx264" if "libx264" in av.codecs_available else "mpeg4"
    try:
        with (
            replacing(path) as partial,
            av.open(_local(partial), "w", "mp4", options={"movflags": "faststart"}) as container,
        ):
            stream: Any = container.add_stream(
                codec, max(rate, Fraction(1)).limit_denominator(1001)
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
