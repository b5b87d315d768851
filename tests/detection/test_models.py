"""Models, a detector's settings, and our model files."""

import dataclasses
import os
import pickle
from pathlib import Path

import cv2
import numpy as np
import pytest
from safetensors.numpy import save_file

import clvision as clv
from clvision.detection.formats import native
from tests.detection.reference import assert_identical, random_model
from tests.support import photo

KIND = clv.OpenCVHOG()
MODEL = random_model(KIND, (48, 48), label="coin, ünï", box=(2, 3, 44, 45.5))
DETECTOR = clv.Detector(MODEL, threshold=0.3, suppression=clv.CenterDistance(9), padding=5)


def test_the_built_in_people_are_opencvs():
    (model,) = clv.Detector.load("people").models
    theirs = clv.Model.from_opencv(cv2.HOGDescriptor_getDefaultPeopleDetector(), KIND, (128, 64))
    np.testing.assert_array_equal(model.weights, theirs.weights)
    assert (model.features, model.bias, model.label) == (KIND, theirs.bias, "person")


def test_models_and_detectors_cannot_be_changed():
    weights = np.ones(900, np.float32)
    model = pickle.loads(pickle.dumps(clv.Model(KIND, 48, weights)))
    weights[0] = 2
    assert model == clv.Model(KIND, (48, 48), np.ones((5, 5, 36)))
    with pytest.raises(ValueError, match="read-only"):
        model.weights[0] = 0
    with pytest.raises(dataclasses.FrozenInstanceError):
        DETECTOR.threshold = 1
    assert (DETECTOR.replace(threshold=1).threshold, DETECTOR.threshold) == (1, 0.3)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"weights": np.ones((36, 5, 5))},
            r"shape \(5, 5, 36\).*got 900 values in shape \(36, 5, 5\)",
        ),
        ({"weights": np.full(900, np.nan)}, "weights must be finite"),
        ({"window": (8, 48)}, "window has 8 rows and 48 columns.*at least 16 and 16"),
        ({"features": clv.OpenCVHOG}, "features must be a feature kind"),
        ({"box": (10, 10, 5, 20)}, "box must be"),
        ({"label": 3}, "label must be text"),
        ({"bias": np.inf}, "bias must be"),
        ({"refinement": np.ones((4, 900))}, r"refinement must have shape \(4, 901\)"),
    ],
)
def test_bad_models(change, message):
    with pytest.raises((ValueError, TypeError), match=message):
        clv.Model(**{"features": KIND, "window": 48, "weights": np.ones(900)} | change)


@pytest.mark.parametrize(
    "change",
    [
        {"models": []},
        {"models": "people"},
        {"threshold": np.nan},
        {"threshold": 10**400},
        {"scale_step": 1},
        {"window_stride": 0},
        {"min_height": 0.1},
        {"max_height": 10},
        {"padding": -1},
        {"suppression": 0.5},
        {"pyramid": "cubic"},
        {"treshold": 1},
    ],
    ids=str,
)
def test_bad_settings(change):
    with pytest.raises((ValueError, TypeError), match=next(iter(change))):
        DETECTOR.replace(**change)


def test_a_path_is_never_a_built_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    DETECTOR.save("people")
    assert clv.Detector.load(Path("people")) == DETECTOR != clv.Detector.load("people")


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "model.safetensors"
    DETECTOR.save(path)

    def full_disk(self, content):
        self.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full_disk)
    with pytest.raises(OSError, match="No space"):
        DETECTOR.replace(threshold=2).save(path)
    assert (list(tmp_path.iterdir()), clv.Detector.load(path)) == ([path], DETECTOR)
    with pytest.raises(FileNotFoundError, match="nowhere"):
        DETECTOR.save(tmp_path / "nowhere" / "model.safetensors")


def test_damaged_files_are_refused_or_unharmed(tmp_path):
    path = tmp_path / "model.safetensors"
    DETECTOR.save(path)
    good, rng, messages = path.read_bytes(), np.random.default_rng(0), []
    for trial in range(300):
        damaged = bytearray(good[: rng.integers(len(good))] if trial % 5 == 0 else good)
        for _ in range(trial % 5):
            damaged[rng.integers(800 if trial % 2 else len(good))] = rng.choice([*b'019e-"{', 255])
        path.write_bytes(damaged)
        try:
            assert clv.Detector.load(path) == DETECTOR
        except ValueError as error:
            messages.append(str(error))
    assert len(messages) > 280
    assert all(message.startswith(f"{path} is not a usable model file") for message in messages)


def test_foreign_and_future_files_say_what_they_are(tmp_path, monkeypatch):
    path = tmp_path / "model.safetensors"
    save_file({"layer": np.ones(3)}, path)
    with pytest.raises(ValueError, match=r"which Detector\.save writes"):
        clv.Detector.load(path)
    with monkeypatch.context() as later:
        later.setattr(native, "VERSION", 99)
        DETECTOR.save(path)
    with pytest.raises(ValueError, match=r"version 99.*upgrade"):
        clv.Detector.load(path)


def test_a_saved_detector_finds_the_same(tmp_path):
    DETECTOR.replace(threshold=-np.inf).save(tmp_path / "all.safetensors")
    loaded = clv.Detector.load(tmp_path / "all.safetensors", threshold=0.3)
    assert native.fingerprint(loaded) == native.fingerprint(DETECTOR)
    assert_identical(loaded(photo("coins")), DETECTOR(photo("coins")))


def test_saving_keeps_a_files_mode_and_spares_a_pipe(tmp_path):
    private, pipe = tmp_path / "private", tmp_path / "pipe"
    private.touch(0o600)
    DETECTOR.save(private)
    assert private.stat().st_mode & 0o777 == 0o600
    os.mkfifo(pipe)
    with pytest.raises(OSError, match="pipe"):
        DETECTOR.save(pipe)
    assert pipe.is_fifo()


def test_one_scale_cannot_give_unlike_models_one_height():
    with pytest.raises(ValueError, match="equally high"):
        clv.Detector([MODEL, random_model(KIND, (64, 48))], scale_step=None, min_height=64)


@pytest.mark.parametrize(
    "frames", [photo("astronaut"), "clip.mp4", None], ids=["image", "name", "none"]
)
def test_a_stream_needs_frames(frames):
    with pytest.raises(TypeError, match="frames must be an iterable of images"):
        DETECTOR.stream(frames)


def test_centre_distances_are_the_images_also_when_dlib_upsamples():
    faces = clv.Detector.load("faces", min_height=40, suppression=clv.CenterDistance(40))
    boxes = faces(photo("astronaut")[:200, 120:320], threshold=-3).boxes
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    apart = np.linalg.norm(centres[:, None] - centres, axis=2)
    assert 39 < apart[np.triu_indices(len(boxes), 1)].min() < 45


def test_a_stride_that_needs_the_features_too_often_is_refused():
    model = clv.Model(clv.OpenCVHOG(stride=1024), 16, np.zeros(36))
    with pytest.raises(ValueError, match=r"window_stride .* 1,048,576 times"):
        clv.Detector(model, window_stride=1)


def test_a_subclass_is_not_saved_as_its_parent(tmp_path):
    class Doubled(clv.OpenCVHOG):
        pass

    detector = clv.Detector(clv.Model(Doubled(), 16, np.ones(36)), scale_step=None)
    assert len(detector(np.zeros((16, 16), np.uint8))) == 1
    with pytest.raises(TypeError, match=r"cannot hold a Doubled.*pickle"):
        detector.save(tmp_path / "m.safetensors")
