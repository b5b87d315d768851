"""The "dlib" pyramid and the built-in face detector."""

import functools
import pickle
from dataclasses import replace

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import clvision as clv
from clvision.detection import scanning
from clvision.detection.scorers.separable import separable_weights
from tests import dlib_reference
from tests.dlib_reference import assert_finds, random_file
from tests.support import data, noise, photo


@functools.cache
def faces(**settings):
    return clv.Detector.load("faces", **settings)


@functools.cache
def theirs():
    return pytest.importorskip("dlib").get_frontal_face_detector()


def assert_same(got, expected):
    assert len(expected)
    np.testing.assert_array_equal(got.boxes, expected.boxes)
    np.testing.assert_array_equal(got.scores, expected.scores)


@pytest.mark.usefixtures("both_bodies")
def test_what_dlib_finds_on_the_astronaut():
    found = faces()(photo("astronaut"))
    assert found.boxes.tolist() == [[179, 83, 267, 171]]
    assert found.scores == pytest.approx([1.534124], abs=1e-5)
    assert found.labels.tolist() == ["face"]
    found = faces(min_height=37)(photo("astronaut"))
    assert found.boxes.tolist() == [[175, 76, 266, 167], [126, 335, 216, 426]]
    assert found.scores == pytest.approx([1.164135, 0.116614], abs=1e-5)


def test_the_built_in_is_dlibs(tmp_path):
    theirs().save(str(tmp_path / "faces.svm"))
    loaded = clv.Detector.load(tmp_path / "faces.svm")
    assert loaded.replace(models=faces().models) == faces()
    for mine, model in zip(faces().models, loaded.models, strict=True):
        np.testing.assert_allclose(mine.weights, model.weights, rtol=0, atol=1e-8)
        assert mine == replace(
            model, label="face", weights=mine.weights, calibration=mine.calibration
        )


@pytest.mark.parametrize(("name", "doublings"), [("camera", 0), ("chelsea", 1), ("coins", 2)])
def test_photos(name, doublings):
    found = faces(min_height=73 / 2**doublings)(photo(name), threshold=-2)
    assert_finds(found, theirs().run(photo(name), doublings, -2))


@pytest.mark.parametrize(
    ("folder", "doublings"), [("faces", 0), ("opencv-hog", 0), ("pennfudan", 0)]
)
def test_real_data(folder, doublings):
    paths = sorted(path for path in data(folder).rglob("*") if path.suffix in (".jpg", ".png"))
    assert paths
    for image in map(clv.read_image, paths[:: -(-len(paths) // 6)]):
        found = faces(min_height=73 / 2**doublings)(image, threshold=-2.5)
        assert_finds(found, theirs().run(image, doublings, -2.5))


def test_seeded_sizes():
    rng = np.random.default_rng(1)
    for seed in range(24):
        (top, left), (height, width) = rng.integers(0, 150, 2), rng.integers(20, 260, 2)
        image = photo(("camera", "astronaut")[seed % 2])[top : top + height, left : left + width]
        assert_finds(faces()(image, threshold=-5), theirs().run(image.copy(), 0, -5))


@pytest.mark.oclgrind
@pytest.mark.parametrize(
    ("shape", "fields"),
    [((20, 20), {"window": (80, 80), "rank": 2}), ((78, 81, 3), {"window": (8, 16)})],
)
def test_every_score(shape, fields):
    (model,) = random_file(padding=0, **fields).models
    assert (separable_weights(model) is not None) == ("rank" in fields)
    rows, columns, _ = model.weights.shape
    image, expected = noise(shape), []
    for level in [image] + [dlib_reference.resize(image, 65, 67)] * (len(image) > 77):
        margins = [((side - 1) // 2, side // 2) for side in (rows, columns, 1)]
        features = np.pad(dlib_reference.fhog(level, 8), margins)
        windows = sliding_window_view(features, model.weights.shape)
        expected += np.ravel(np.tensordot(windows, model.weights, 3) + model.bias).tolist()
    detector = clv.Detector(model, pyramid="dlib", scale_step=1.2, suppression=None, threshold=-99)
    np.testing.assert_allclose(detector(image).scores, sorted(expected)[::-1], rtol=0, atol=1e-5)


@pytest.mark.parametrize("shape", [(1, 1), (19, 500), (500, 19, 3)])
def test_an_image_without_features_has_no_faces(shape):
    assert faces()(noise(shape), threshold=-99).boxes.shape == (0, 4)
    assert list(map(len, faces().stream([noise(shape), photo("astronaut")]))) == [0, 1]


def test_an_image_lower_than_min_height_has_no_faces():
    assert not len(faces(min_height=1000)(photo("coins"), threshold=-99))


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("coins", {}),
        ("chelsea", {"min_height": 45}),
        ("camera", {"min_height": 150, "scale_step": None}),
    ],
)
def test_parts_equal_the_whole(name, settings, monkeypatch):
    small = random_file(window=(8, 16), cell=5, padding=0).models
    models = faces().models[:2] + (tuple(small) if name == "coins" else ())
    detector = faces().replace(models=models, suppression=None, threshold=-2.5, **settings)
    whole = detector(photo(name))
    monkeypatch.setattr(scanning, "budget", lambda _: 150_000)
    parts = detector._search.parts(scanning.checked("", photo(name).shape, np.uint8), 150_000)
    assert any(part.top for part in parts)
    assert_same(detector(photo(name)), whole)
    assert_same(next(detector.stream([clv.to_device(photo(name))])), whole)


@pytest.mark.parametrize(
    ("settings", "heights"),
    [
        ({"max_height": 110}, [73, 87.6, 105.1]),
        ({"min_height": 100, "max_height": 130}, [105.1, 126.1]),
        ({"min_height": 40, "max_height": 60}, [43.8, 52.6]),
        ({"scale_step": None, "window_stride": 8}, [73]),
        ({"scale_step": None, "min_height": 20}, [21.9]),
    ],
)
def test_heights_choose_the_levels(settings, heights):
    boxes = faces(suppression=None, **settings)(noise((200, 140)), threshold=-99).boxes
    inside = boxes[(boxes[:, :2] > 10).all(1)]
    distance = abs((inside[:, 3] - inside[:, 1])[:, None] - heights)
    assert distance.min(0).max() < 2
    assert distance.min(1).max() < 2


def test_saving_and_pickling(tmp_path):
    detector = faces(min_height=50, max_height=300, threshold=-1)
    detector.save(tmp_path / "faces.safetensors")
    for copy in (
        clv.Detector.load(tmp_path / "faces.safetensors"),
        pickle.loads(pickle.dumps(detector)),
    ):
        assert copy == detector
        assert_same(copy(photo("camera")), detector(photo("camera")))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"scale_step": 1.05}, 'scale_step must be 1.2 or None with pyramid="dlib", got 1.05'),
        ({"window_stride": 4}, "window_stride must be None or the cell size, 8,"),
        ({"smallest_level": 40, "pyramid": "linear"}, "smallest_level must be None"),
        ({"padding": 8}, "padding must be 0"),
        ({"min_height": 95, "max_height": 100}, "max_height must be at least 105.1"),
        ({"models": clv.Model(clv.OpenCVHOG(), 16, np.zeros(36))}, "features must be FHOG"),
    ],
)
def test_settings_that_it_cannot_follow(settings, message):
    with pytest.raises(ValueError, match=message):
        faces().replace(**settings)


def test_too_much_upsampling():
    with pytest.raises(ValueError, match="doubled 4 times, would pass the limit"):
        faces(min_height=5)(np.zeros((5000, 5000), np.uint8))
