"""dlib's .svm files: those that it writes, those that it reads, and damaged ones."""

from dataclasses import replace

import numpy as np
import pytest

import clvision as clv
from clvision.detection.formats.dlib import _encoded, _split, decoded
from tests.dlib_reference import assert_finds, corners, random_file
from tests.support import photo


def written(tmp_path, content):
    path = tmp_path / "model.svm"
    path.write_bytes(content)
    return path


def numbers(*values):
    parts = (_split(value) if isinstance(value, float) else [value] for value in values)
    return b"".join(_encoded(number) for part in parts for number in part)


def test_the_face_detector_is_written_back_as_it_was(tmp_path):
    pytest.importorskip("dlib").get_frontal_face_detector().save(str(tmp_path / "faces.svm"))
    content = (tmp_path / "faces.svm").read_bytes()
    assert decoded(content).encoded() == content


def test_a_detector_that_dlib_trained(tmp_path):
    dlib = pytest.importorskip("dlib")
    options, image = dlib.simple_object_detector_training_options(), photo("coins")[:150].copy()
    options.detection_window_size, options.epsilon, options.num_threads = 6400, 0.1, 1
    boxes = [dlib.rectangle(305, 15, 364, 72), dlib.rectangle(131, 28, 179, 74)]
    trained = dlib.train_simple_object_detector([image], [boxes], options)
    trained.save(str(tmp_path / "coins.svm"))
    detector = clv.Detector.load(tmp_path / "coins.svm")
    assert trained.upsampling_amount > 0
    assert detector(image).boxes.tolist() == corners(trained(image)) != []


GEOMETRIES = {
    "several filters": {"filters": 3},
    "odd cell": {"cell": 5, "window": (8, 16), "padding": 0},
    "wide padding": {"window": (9, 1), "padding": 2, "max_levels": 3},
    "separable": {"window": (80, 80), "padding": 0, "rank": 2},
    "upsampled": {"upsampling": 1, "max_levels": 6},
    "small levels": {"smallest_level": (30, 40)},
    "large levels": {"smallest_level": (30, 200)},
}


@pytest.mark.parametrize("fields", GEOMETRIES.values(), ids=GEOMETRIES)
def test_files_find_what_they_find_in_dlib(fields, tmp_path):
    path, image = written(tmp_path, random_file(**fields).encoded()), photo("coins")
    theirs = pytest.importorskip("dlib").fhog_object_detector(str(path))
    detector = clv.Detector.load(path)
    assert_finds(detector(image), theirs.run(image, fields.get("upsampling", 0)))
    detector.save(tmp_path / "model.safetensors")
    assert clv.Detector.load(tmp_path / "model.safetensors") == detector


def test_version_1(tmp_path):
    stored = random_file()
    values = stored.filters[0].tolist()
    head = 1, 1, 0, 0, 8, 1, 16, 24, 1000, 64, 64, 0.0, len(values) - 1
    old = written(tmp_path, numbers(*head, -len(values), -1, *values, 0.3, 0.9))
    assert clv.Detector.load(old) == clv.Detector.load(written(tmp_path, stored.encoded()))


HEAD = 2, 1, 0, 0, 8, 0, 80, 80, 1000, 64, 64, 0.0
BAD = {
    "it is cut short, at 0 bytes": b"",
    "it is cut short, at 900 bytes": random_file().encoded()[:900],
    "byte 0 begins none of dlib's numbers": b"plain text",
    "version must be an integer from 1 to 2, got 3": numbers(3),
    "cell must be an integer from 2 to 32, got 1": numbers(2, 1, 0, 0, 1),
    "window's width must be an integer from 1 to 4096": numbers(*HEAD[:6], 1 << 60),
    "number of weights must be an integer from 1 to 1048576": numbers(*HEAD, 1 << 40),
    r"it has 3000 weights for \(10, 10\) cells": numbers(*HEAD, 3000),
    "number of filters must be an integer from 1 to 338": numbers(*HEAD, 3100, 0.5, 0.5, 1 << 50),
    "does not have the 3101 values": numbers(*HEAD, 3100, 0.5, 0.5, 1, -(1 << 50), -1),
    "is not finite": numbers(*HEAD, 3100, 0.5, 0.5, 1, -3101, -1, 0, 32002),
    "iou must be a number from 0 to 1": numbers(*HEAD, 3100, 7.0, 0.5),
    "min_height must be": replace(random_file(), upsampling=9).encoded(),
}


@pytest.mark.parametrize(("message", "content"), BAD.items(), ids=range(len(BAD)))
def test_bad_files(message, content, tmp_path):
    with pytest.raises(ValueError, match=rf"model\.svm is not a usable model file: .*{message}"):
        clv.Detector.load(written(tmp_path, content))


def test_every_shortened_file_is_refused(tmp_path):
    content = random_file(window=(1, 1), padding=0).encoded()
    for length in range(len(content)):
        with pytest.raises(ValueError, match=r"model\.svm .* cut short"):
            clv.Detector.load(written(tmp_path, content[:length]))


def test_mutated_files_load_or_are_refused_by_name(tmp_path):
    content = random_file(window=(8, 16), padding=0, filters=2, upsampling=1).encoded()
    rng, loaded, refusals = np.random.default_rng(8), [], []
    for _ in range(600):
        mutant = bytearray(content)
        for _ in range(rng.integers(1, 3)):  # most of a file is weights, so its head is favoured
            at = rng.integers(rng.choice([70, len(mutant)]))
            mutant[at : at + rng.choice([0, 1, 1, 1, 5])] = rng.bytes(rng.choice([0, 1, 1, 1, 8]))
        try:
            loaded.append(clv.Detector.load(written(tmp_path, mutant)))
        except ValueError as error:
            refusals.append(str(error))
    assert min(len(loaded), len(refusals)) > 30
    assert all("model.svm is not a usable model file" in text for text in refusals)
    assert all(np.isfinite(model.weights).all() for one in loaded for model in one.models)
