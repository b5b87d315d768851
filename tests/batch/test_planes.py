"""Video that goes to a GPU in YUV gives what the host's conversion gives."""

import platform

import numpy as np
import pytest

import clvision as clv
from clvision.batch.decoding import decode_all
from clvision.batch.tasks import Task
from clvision.ops.color.planes import Planes
from clvision.runtime.opencl.selection import current_engine
from tests.media import save_video, scene
from tests.support import noise

pytestmark = pytest.mark.skipif(
    platform.machine() not in ("x86_64", "AMD64"), reason="FFmpeg rounds otherwise here"
)


@pytest.mark.parametrize(
    ("space", "levels", "width", "rotation"),
    [(2, 0, 64, 0), (1, 1, 70, 0), (1, 2, 64, 0), (9, 2, 70, 0), (5, 1, 64, 90)],
)
def test_the_pixels_are_ffmpegs(space, levels, width, rotation, tmp_path, both_bodies):
    def tag(stream):
        stream.codec_context.colorspace, stream.codec_context.color_range = space, levels

    path = save_video(tmp_path / "a.mp4", noise((2, 34, width, 3)), rotation=rotation, prepare=tag)
    decoded = [item.image for item in decode_all([Task(0, str(path), video=True)], 1)]
    assert isinstance(decoded[0], Planes) == (current_engine().target.gpu and not rotation)
    assert np.array_equal(decoded, [frame.image for frame in clv.read_frames(path)])


def test_a_job_finds_the_same_boxes(tmp_path, both_bodies):
    path = save_video(tmp_path / "a.mp4", [scene(number) for number in range(6)])
    people = clv.Detector.load("people", threshold=-3)
    results = list(clv.detect_files(path, people))
    for result, frame in zip(results, clv.read_frames(path), strict=True):
        assert np.array_equal(result.detections.scores, people(frame.image).scores)
        assert (result.height, result.width, 3) == frame.image.shape
    assert len(results[0].detections)
