from fractions import Fraction

import numpy as np
import pytest

from clvision.io.video import read_video
from tests.media import cut_short, save_lossless_video, save_video, scene
from tests.support import data

av = pytest.importorskip("av")
cv2 = pytest.importorskip("cv2")

IMAGES = [scene(number, 64, 96) for number in range(40)]


def played(path):
    """The RGB frames that OpenCV shows."""
    capture, frames = cv2.VideoCapture(str(path)), []
    while (frame := capture.read()[1]) is not None:
        frames.append(frame[..., ::-1].astype(int))
    return frames


@pytest.mark.parametrize("quarters", [0, 1, 2, 3])
def test_phone_video_comes_upright(tmp_path, quarters):
    stored = [np.rot90(image, -quarters) for image in IMAGES[:3]]
    path = save_lossless_video(tmp_path / "a.mov", stored, rotation=90 * quarters)
    np.testing.assert_array_equal([frame.image for frame in read_video(path)], IMAGES[:3])
    np.testing.assert_array_equal(played(path), IMAGES[:3])


@pytest.mark.parametrize("quarters", [0, 1, 2, 3])
@pytest.mark.parametrize("flip", ["hflip", "vflip"])
def test_mirrored_video(tmp_path, quarters, flip):
    """PyAV's tag means: turn anticlockwise, and then flip."""

    def tag(stream):
        stream.set_display_rotation(90 * quarters, **{flip: True})

    stored = np.rot90(np.flip(IMAGES[0], int(flip == "hflip")), -quarters)
    (frame,) = read_video(save_lossless_video(tmp_path / "a.mov", [stored], prepare=tag))
    np.testing.assert_array_equal(frame.image, IMAGES[0])


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts"])
def test_wide_pixels_are_stretched_before_the_turn(tmp_path, name):
    def tag(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(2)

    turns = int(name == "a.mp4")
    path = save_video(tmp_path / name, [IMAGES[0][:, ::2]] * 3, rotation=90 * turns, prepare=tag)
    assert np.abs(next(read_video(path)).image - np.rot90(IMAGES[0], turns).astype(int)).mean() < 12


@pytest.mark.parametrize("pixels", ["yuv420p10le", "yuvj420p"])
def test_depth_and_range(tmp_path, pixels):
    grey = np.dstack([IMAGES[0][..., 1]] * 3)
    (frame,) = read_video(save_video(tmp_path / "a.mkv", [grey], pixels=pixels))
    assert np.abs(frame.image - grey.astype(int)).mean() < 5


def test_twelve_bits_in_sixteen_are_told(tmp_path):
    with pytest.warns(UserWarning, match="few of its 16 bits"):
        list(read_video(save_video(tmp_path / "a.mkv", [IMAGES[0] // 16], "ffv1", "gray16le")))


@pytest.mark.parametrize(
    ("name", "codec"), [("a.ts", "mpeg4"), ("a.m2ts", "libx264"), ("a.y4m", "rawvideo")]
)
def test_a_file_that_states_no_length_but_ends_within_a_packet(tmp_path, name, codec):
    path = save_video(tmp_path / name, IMAGES, codec)
    assert len(list(read_video(path))) == 40
    path.write_bytes(path.read_bytes()[:-1001])
    with pytest.raises(ValueError, match="cut short"):
        list(read_video(path))


def test_hdr_is_told(tmp_path):
    def tag(stream):
        stream.codec_context.color_trc = 18

    with pytest.warns(UserWarning, match="a.mp4: it is HDR"):
        list(read_video(save_video(tmp_path / "a.mp4", IMAGES[:2], prepare=tag)))


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.avi", "mpeg4"), ("a.mkv", "libx264"), ("a.flv", "flv"), ("a.mov", "mpeg4")],
)
def test_a_cut_between_frames_is_noticed(tmp_path, name, codec):
    options = {"movflags": "faststart"} if name == "a.mov" else {}
    path = save_video(tmp_path / name, IMAGES[:12], codec, **options)
    assert len(list(read_video(path))) == 12
    with av.open(path) as container:
        starts = sorted(packet.pos for packet in container.demux() if packet.size)
    path.write_bytes(path.read_bytes()[: starts[6] - 8 * (name == "a.avi")])
    with pytest.raises(ValueError, match="cut short"):
        list(read_video(path))


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi", "a.ts", "a.h264", "12:30 [ü].MP4"])
def test_frames_are_numbered_and_timed_from_zero(tmp_path, monkeypatch, name):
    save_video(tmp_path / name, IMAGES)
    monkeypatch.chdir(tmp_path)
    frames = list(read_video(name, every=3, first=5))
    assert [(frame.index, frame.time) for frame in frames] == [(n, n / 10) for n in range(6, 40, 3)]
    assert np.abs(frames[0].image.astype(int) - IMAGES[6]).mean() < 8


def test_a_variable_rate_keeps_its_times(tmp_path):
    path = save_video(tmp_path / "a.mp4", IMAGES[:4], times=[0, 1, 7, 8])
    assert [frame.time for frame in read_video(path)] == [0, 0.1, 0.7, 0.8]


def test_tags_that_are_not_utf8_do_no_harm(tmp_path):
    path = save_lossless_video(tmp_path / "a.avi", IMAGES[:2])
    content = path.read_bytes()
    assert b"Lavf" in content
    path.write_bytes(content.replace(b"Lavf", b"Caf\xe9"))
    np.testing.assert_array_equal([frame.image for frame in read_video(path)], IMAGES[:2])


def test_real_video_equals_opencvs():
    path = data("video/vtest.avi")
    frames = list(read_video(path, every=397))
    assert [(frame.index, frame.time) for frame in frames] == [(0, 0), (397, 39.7), (794, 79.4)]
    first = cv2.VideoCapture(str(path)).read()[1][..., ::-1]
    assert np.abs(frames[0].image.astype(int) - first).mean() < 1


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi"])
def test_a_cut_video_gives_its_frames_and_then_an_error(tmp_path, name):
    options = {"movflags": "faststart"} if name == "a.mp4" else {}
    path, frames = cut_short(save_lossless_video(tmp_path / name, IMAGES, **options)), []
    with pytest.raises(ValueError, match=f"{name}.*damaged or cut short"):
        frames.extend(read_video(path))
    assert 3 < len(frames) < 40
    np.testing.assert_array_equal(frames[3].image, IMAGES[3])


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_hd_colours_and_sound_that_outlasts_the_picture(tmp_path, name):
    luma, blue, red = 63, 102, 240  # pure red in BT.709, which BT.601 would read as (233, 0, 2)
    planes = np.repeat(np.uint8([luma] * 4 + [blue, red]), 16 * 96).reshape(96, 96)
    with av.open(tmp_path / name, "w") as container:
        picture, sound = container.add_stream("libx264", 10), container.add_stream("aac", 8000)
        picture.height, picture.width, picture.codec_context.colorspace = 64, 96, 1
        silence = av.AudioFrame.from_ndarray(np.zeros((2, 32000), "f4"), "fltp", "stereo")
        silence.sample_rate, silence.pts = 8000, 0
        container.mux(picture.encode(av.VideoFrame.from_ndarray(planes, "yuv420p")))
        container.mux(picture.encode(None) + sound.encode(silence) + sound.encode(None))
    (frame,) = read_video(tmp_path / name)
    np.testing.assert_allclose(frame.image[32, 48], (255, 0, 0), atol=4)


@pytest.mark.parametrize(("content", "why"), [(b"", "empty"), (b"plain text\n" * 99, "Invalid")])
def test_what_is_no_video_is_refused(tmp_path, content, why):
    (tmp_path / "a.mp4").write_bytes(content)
    with pytest.raises(ValueError, match=f"a.mp4: cannot be read as a video: .*{why}"):
        list(read_video(tmp_path / "a.mp4"))
