"""Cutting a video file into runs of frames that can be decoded apart."""

import itertools
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from av import Packet, VideoFrame
    from av.container import InputContainer


class Segment(NamedTuple):
    """The frames from one key frame to another. Times are the stream's own stamps."""

    first: int  # the index of its first frame
    length: int
    start: int  # the time of that frame
    end: int  # the time of its last frame
    origin: int  # the time of the video's first frame


class Uneven(Exception):
    """A segment does not decode to one sound frame for each packet, as its indices assume."""


def cut(packets: Iterable["Packet[Any]"], first: int, length: int) -> list[Segment]:
    """Segments of at least `length` frames, from the one that holds frame `first` on.

    There are none unless each packet has a time of its own.
    """
    times, keys = [], []
    for packet in filter(lambda packet: packet.size, packets):  # an empty one marks the end
        if packet.pts is None or packet.is_discard:
            return []
        times.append(packet.pts)
        keys.append(packet.is_keyframe)
    shown = np.sort(times)
    if not times or not keys[0] or not np.diff(shown).all():
        return []
    # No frame that is shown before such a key frame is stored after it, nor the other way round.
    closed = np.array(keys) & (shown == times) & (np.maximum.accumulate(times) == times)
    starts = [0]
    for index in np.flatnonzero(closed).tolist():
        if starts[-1] + length <= index <= len(times) - length:
            starts.append(index)
    return [
        Segment(start, stop - start, times[start], int(shown[stop - 1]), int(shown[0]))
        for start, stop in zip(starts, [*starts[1:], len(times)], strict=True)
        if stop > first
    ]


def frames_of(container: "InputContainer", stream: Any, segment: Segment) -> Iterator["VideoFrame"]:
    """Decode a segment, or raise `Uneven`. The decoder runs on past its end, as in a whole file."""
    import av

    reached, remaining = segment.start - 1, segment.length
    try:
        if segment.first:
            container.seek(segment.start, stream=stream)
        packets = itertools.dropwhile(lambda one: one.pts != segment.start, container.demux(stream))
        frames = (frame for packet in packets for frame in stream.decode(packet))
        for frame in itertools.islice(frames, segment.length):
            if frame.is_corrupt or frame.pts is None or frame.pts <= reached:
                raise Uneven
            reached, remaining = frame.pts, remaining - 1
            yield frame
    except av.FFmpegError:
        raise Uneven from None
    if remaining or reached != segment.end:
        raise Uneven
