"""Small pictures and videos with a known content, for the tests of reading and of jobs."""

from fractions import Fraction

import numpy as np
import pytest
from PIL import Image

from tests.support import photo

# How a camera stores the upright picture under each EXIF orientation, from the standard's table.
STORED = {
    1: lambda a: a,
    2: lambda a: a[:, ::-1],
    3: lambda a: a[::-1, ::-1],
    4: lambda a: a[::-1],
    5: lambda a: a.swapaxes(0, 1),
    6: lambda a: np.rot90(a),
    7: lambda a: a[::-1, ::-1].swapaxes(0, 1),
    8: lambda a: np.rot90(a, -1),
}


def exif(orientation):
    tags = Image.Exif()
    tags[274] = orientation
    return tags


def scene(number=0, height=160, width=200):
    """A colour crop of a photo, another for each number."""
    top, left = 7 * number % 300, 100 + 3 * number % 200
    return np.ascontiguousarray(photo("astronaut")[top : top + height, left : left + width])


def save_picture(path, image=None, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(scene() if image is None else image).save(path, **options)
    return path


def save_video(
    path, images, codec="libx264", pixels="yuv420p", rotation=0, times=None, prepare=None, **options
):
    """A video of 10 frames a second, or with frames at `times`, in tenths of a second."""
    av = pytest.importorskip("av")
    with av.open(f"file:{path}", "w", options=options) as container:
        stream = container.add_stream(codec, 10)
        encoder = stream.codec_context
        encoder.height, encoder.width = images[0].shape[:2]
        encoder.pix_fmt = pixels
        if codec == "libx264rgb":
            encoder.options = {"qp": "0"}  # lossless
        if rotation:
            stream.set_display_rotation(rotation)
        if prepare:
            prepare(stream)
        for number, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), "rgb24")
            frame.pts, frame.time_base = times[number] if times else number, Fraction(1, 10)
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path


def save_lossless_video(path, images, **options):
    return save_video(path, images, "libx264rgb", "rgb24", **options)


def cut_short(path, share=0.6):
    data = path.read_bytes()
    path.write_bytes(data[: int(len(data) * share)])
    return path
