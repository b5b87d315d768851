"""`Landmarks` and `align_faces`, and the files that they read."""

import bz2
import csv
import json
import os
import pickle
import re

import numpy as np
import pytest

import clvision as clv
from tests.cli.invoke import clvision
from tests.landmarks.predictors import encoded, numbers, predicted, random_forests, saved
from tests.media import save_picture
from tests.support import noise, photo

BOXES = [(10, 12, 50, 47), (-20, -9, 30, 31), (40, 30, 99, 88), (5, 5, 6, 6), (500, 0, 540, 40)]


@pytest.fixture
def predictor(tmp_path):
    return clv.Landmarks.load(saved(tmp_path / "five.dat", random_forests()))


@pytest.mark.oclgrind
@pytest.mark.parametrize(("points", "shape"), [(5, (60, 70)), (19, (60, 70, 3))])
def test_points_are_those_of_a_plain_cascade(points, shape, tmp_path, both_bodies):
    forests, image = random_forests(points, points), noise(shape)
    found = clv.Landmarks.load(saved(tmp_path / "p.dat", forests))(image, BOXES)
    assert found.dtype == np.float32
    np.testing.assert_allclose(found, [predicted(forests, image, box) for box in BOXES], atol=1e-3)


def test_it_takes_detections_device_arrays_and_no_boxes(predictor):
    image = noise((60, 70))
    want = predictor(image, BOXES)
    assert np.array_equal(predictor(clv.to_device(image), clv.Detections(BOXES, 1, "face")), want)
    assert np.array_equal(pickle.loads(pickle.dumps(predictor))(image, BOXES), want)
    assert predictor(image, []).shape == (0, predictor.count, 2) == (0, 5, 2)
    assert clv.align_faces(image, want[:0], 9).shape == (0, 9, 9, 1)


def test_detections_keep_their_landmarks():
    points = np.arange(20).reshape(5, 2, 2)
    found = clv.Detections(BOXES, range(5), "face").replace(landmarks=points)
    assert np.array_equal(found[found.scores > 2].replace(time=1).landmarks, points[3:])
    with pytest.raises(ValueError, match=re.escape("landmarks must be numbers of shape (5, ")):
        found.replace(landmarks=points[1:])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda find, image: find(image, [1, 2, 3, 4]), r"boxes must be numbers of shape \(N, 4\)"),
        (lambda find, image: find(image, [[0, 0, np.nan, 4]]), "boxes must be finite"),
        (lambda find, image: find(image / 2, BOXES), "image.*uint8"),
        (lambda _, image: clv.align_faces(image, np.ones((1, 7, 2))), "number of points.*5"),
        (lambda _, image: clv.align_faces(image, np.ones((1, 5, 2)), 0), "size must"),
    ],
)
def test_bad_arguments(call, message, predictor):
    with pytest.raises((TypeError, ValueError), match=message):
        call(predictor, noise((20, 20)))


@pytest.mark.oclgrind
@pytest.mark.parametrize("scale", [0.7, 3, 5])
def test_a_turned_face_comes_out_upright(scale, both_bodies):
    """The picture's red and green grow along the face's own axes, and so must the chip's."""
    upright = np.array(
        [0.86 + 0.213j, 0.646 + 0.229j, 0.121 + 0.214j, 0.334 + 0.229j, 0.49 + 0.628j]
    )
    turn, corner = 12 * scale * np.exp(0.5j), 55 + 20j
    y, x = np.mgrid[:130, :130]
    own = (x + 1j * y - corner) / turn
    image = np.clip(np.dstack([own.real, own.imag, 0 * x + 1]) * 40 + 100, 0, 255).astype(np.uint8)
    points = (upright * turn + corner).view(float).reshape(1, 5, 2)
    beyond, chip = clv.align_faces(image, np.vstack([points + 900, points]), 12, padding=0)
    y, x = np.mgrid[:12, :12] + 0.5
    np.testing.assert_allclose(chip, np.dstack([x / 12, y / 12, 0 * x + 1]) * 40 + 100, atol=3.5)
    assert not beyond.any()


def changed(place, value):
    def change(values):
        values[place] = value
        return encoded(values)

    return change


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda values: b"", "cut short"),
        (lambda values: encoded(values)[:-1], "cut short"),
        (lambda values: encoded(values[:900]), "cut short"),
        (lambda values: encoded([*values, 0]), "more follows"),
        (lambda values: bz2.compress(encoded(values)), "bunzip2"),
        (lambda values: b"<!DOCTYPE html>" * 9, "damaged, or of another kind"),
        (changed(0, 2), "version"),
        (changed(1, -(2**40)), "number of coordinates"),
        (changed(4, 32000), "not finite"),
        (changed(24, 10**6), "number of trees"),
        (changed(26, 37), "a pixel or a point"),
    ],
)
def test_a_damaged_file_is_refused(damage, message, tmp_path):
    (path := tmp_path / "bad.dat").write_bytes(damage(numbers(random_forests())))
    with pytest.raises(ValueError, match=f"bad.dat is not a usable shape predictor: .*{message}"):
        clv.Landmarks.load(path)


def test_what_is_no_small_regular_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.dat").open("wb") as file:
        file.truncate(2**30)
    for name, error, message in [
        ("huge.dat", ValueError, "512 MiB"),
        (".", ValueError, "folder"),
        ("none.dat", FileNotFoundError, "none.dat"),
    ]:
        with pytest.raises(error, match=message):
            clv.Landmarks.load(tmp_path / name)


@pytest.mark.oclgrind
def test_fuzzing_gives_an_error_or_a_predictor_that_runs(tmp_path):
    """FUZZ_ROUNDS makes it longer. Under Oclgrind a read outside the image fails it."""
    rng, path, loaded = np.random.default_rng(0), tmp_path / "fuzzed.dat", 0
    sound, image = numbers(random_forests(stages=2, trees=2, depth=1, pixels=4)), noise((9, 11))
    for round_ in range(int(os.environ.get("FUZZ_ROUNDS", "40"))):
        values = list(sound)
        values[rng.integers(len(values))] = int(rng.choice([0, -1, 3, 60, -200, 2**23, 2**62]))
        content = bytearray(encoded(values))
        if round_ % 3 == 0:
            content[rng.integers(len(content))] = rng.integers(256)
        path.write_bytes(content)
        try:
            predictor = clv.Landmarks.load(path)
        except ValueError as error:
            assert str(error).startswith(f"{path} is not a usable shape predictor")  # noqa: PT017
        else:
            loaded += predictor(image, BOXES[:2]).shape == (2, 5, 2)
    assert loaded > 5


def test_the_command_adds_points_to_every_output(predictor, tmp_path):
    image = photo("astronaut")[:256, 100:356]
    save_picture(picture := tmp_path / "face.png", image)
    want = predictor(image, clv.Detector.load("faces")(image))
    assert want.shape == (1, 5, 2)
    command = "detect", picture, "--model", "faces", "--landmarks", tmp_path / "five.dat"
    line = json.loads(clvision(*command, "--draw", tmp_path / "drawn").out)
    np.testing.assert_allclose([line["detections"][0]["landmarks"]], want, atol=0.006)
    x, y = np.rint(want[0]).astype(int).T
    assert (clv.read_image(tmp_path / "drawn" / "face.png")[y, x] == (255, 235, 59)).all()
    for name in ("a.csv", "a.json", "a.jsonl"):
        assert not clvision(*command, "-o", tmp_path / name).status
    (row,) = csv.DictReader((tmp_path / "a.csv").read_text().splitlines())
    assert float(row["point4_y"]) == pytest.approx(want[0, 4, 1], abs=0.006)
    (entry,) = json.loads((tmp_path / "a.json").read_text())
    assert entry["keypoints"][-3:] == pytest.approx([*want[0, 4], 1], abs=0.006)
    assert "--landmarks" in clvision(*command[:4], "-o", tmp_path / "a.jsonl", "--resume").err
