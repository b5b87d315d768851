import os

import numpy as np
import pytest

import clvision as clv
from tests.media import scene

av = pytest.importorskip("av")
cv2 = pytest.importorskip("cv2")

IMAGES = [scene(number, 63, 95) for number in range(5)]


@pytest.mark.parametrize("name", ["a.mp4", "a.MKV", "a.mov", "a.avi", "mpeg4.mp4"])
def test_a_video_plays_with_its_times_even_if_its_sides_are_odd(tmp_path, monkeypatch, name):
    if name == "mpeg4.mp4":
        monkeypatch.setattr(av, "codecs_available", {"mpeg4"})
    with clv.VideoWriter(path := tmp_path / name, fps=10) as video:
        for image, time in zip(IMAGES, [None, None, 0.5, None, None], strict=True):
            video.write(image, time)
        assert not path.exists()
    capture = cv2.VideoCapture(str(path))
    for image in IMAGES:
        assert np.abs(capture.read()[1][:63, :95, ::-1].astype(int) - image).mean() < 8
    assert not capture.read()[0]
    if name != "a.avi":  # whose times are those of decoding
        assert [frame.time for frame in clv.read_frames(path)] == [0, 0.1, 0.5, 0.6, 0.7]


def test_an_interrupted_or_forgotten_writer_leaves_a_whole_file(tmp_path):
    def interrupted():
        with clv.VideoWriter(tmp_path / "a.mp4") as video:
            video.write(IMAGES[0][..., 0])
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    clv.VideoWriter(tmp_path / "b.mp4").write(IMAGES[0])
    assert [len(list(clv.read_frames(path))) for path in tmp_path.iterdir()] == [1, 1]


def test_no_frame_or_a_discarded_video_changes_nothing(tmp_path):
    (path := tmp_path / "a.mp4").write_text("precious")
    clv.VideoWriter(path).close()
    with clv.VideoWriter(path) as video:
        video.write(IMAGES[0])
        video.discard()
    assert (os.listdir(tmp_path), path.read_text()) == (["a.mp4"], "precious")
    with pytest.raises(ValueError, match="is closed"):
        video.write(IMAGES[0])


def test_bad_arguments(tmp_path):
    with pytest.raises(ValueError, match=r"path must end in one of \.mp4"):
        clv.VideoWriter(tmp_path / "a.gif")
    with pytest.raises(ValueError, match="fps"):
        clv.VideoWriter(tmp_path / "a.mp4", fps=0)
    with pytest.raises(FileNotFoundError, match=r"gone/a\.mp4"):
        clv.VideoWriter(tmp_path / "gone/a.mp4")
    with clv.VideoWriter(tmp_path / "a.mp4") as video:
        with pytest.raises(TypeError, match="uint8"):
            video.write(IMAGES[0] / 255)
        video.write(IMAGES[0], 2)
        with pytest.raises(ValueError, match="time must be a number from 2"):
            video.write(IMAGES[0], 1)
