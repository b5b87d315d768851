import numpy as np
import pytest

import clvision as clv
from tests.media import cut_short, save_lossless_video, save_picture, scene


@pytest.fixture(scope="module")
def detector():
    return clv.Detector.load("people", threshold=-3)


def same(found, expected):
    assert len(expected)
    np.testing.assert_array_equal(found.boxes, expected.boxes)
    np.testing.assert_array_equal(found.scores, expected.scores)


def test_files_give_what_their_arrays_give(tmp_path, detector):
    images = [scene(number, 150 + number, 190 - number) for number in range(12)]
    images[5] = images[5][..., 0]
    paths = [save_picture(tmp_path / f"{n:02}.png", image) for n, image in enumerate(images)]
    results = list(clv.detect_files(tmp_path, detector))
    assert [(r.source, r.frame, r.time) for r in results] == [(str(p), None, None) for p in paths]
    for result, image in zip(results, images, strict=True):
        assert (result.height, result.width) == image.shape[:2]
        same(result.detections, detector(image))


def test_rotated_video_gives_what_its_upright_frames_give(tmp_path, detector):
    images = [scene(number) for number in range(5)]
    path = save_lossless_video(tmp_path / "a.mov", [np.rot90(i) for i in images], rotation=-90)
    results = list(clv.detect_files(path, detector, every=2))
    assert [(r.frame, r.time, r.width) for r in results] == [(n, n / 10, 200) for n in (0, 2, 4)]
    for result in results:
        same(result.detections, detector(images[result.frame]))


def test_bad_files_are_reported_in_their_places(tmp_path, detector):
    good, cut = save_picture(tmp_path / "a.jpg"), cut_short(save_picture(tmp_path / "b.jpg"))
    inputs, events = [cut, good, tmp_path / "c.mp4", good, cut], []
    for result in clv.detect_files(inputs, detector, on_error=lambda path, _: events.append(path)):
        events.append(result.source)
    assert events == list(map(str, inputs))
    with pytest.warns(RuntimeWarning, match=r"b\.jpg.*truncated"):
        assert len(list(clv.detect_files([cut, good], detector))) == 1


def test_a_picture_that_the_detector_refuses_costs_no_other(tmp_path, detector, monkeypatch):
    scan = clv.Detector.__call__

    def choosy(self, image):
        if len(image) == 153:
            raise MemoryError
        return scan(self, image)

    monkeypatch.setattr(clv.Detector, "__call__", choosy)
    monkeypatch.setattr("clvision.batch.local.in_batches", lambda one, all: map(one, list(all)))
    for height in range(150, 156):
        save_picture(tmp_path / f"{height}.png", scene(0, height))
    with pytest.warns(RuntimeWarning, match=r"153\.png: out of memory"):
        heights = [result.height for result in clv.detect_files(tmp_path, detector)]
    assert heights == [150, 151, 152, 154, 155]


def test_bad_arguments_are_refused_at_the_call(tmp_path, detector):
    path = save_picture(tmp_path / "a.jpg")
    with pytest.raises(TypeError, match="detector must be a Detector"):
        clv.detect_files(path, "people")
    with pytest.raises(ValueError, match="every"):
        clv.detect_files(path, detector, every=0)
    with pytest.raises(TypeError, match="on_error"):
        clv.detect_files(path, detector, on_error="raise")
    with pytest.raises(FileNotFoundError, match=r"b\.jpg"):
        clv.detect_files(tmp_path / "b.jpg", detector)
