"""compat.dlib's shape predictor and face chips, beside dlib's."""

import pickle

import numpy as np
import pytest

from clvision.compat import dlib as ours
from tests.landmarks.predictors import random_forests, saved
from tests.media import save_picture
from tests.support import photo

dlib = pytest.importorskip("dlib")
BOXES = [(170, 60, 280, 170), (-30, -30, 90, 100), (100, 90, 500, 530)]


def places(face):
    return [(part.x, part.y) for part in face.parts()]


@pytest.fixture(scope="module")
def image():
    return photo("astronaut").copy()


def test_a_predictor_that_dlib_trained(image, tmp_path):
    rng, options = np.random.default_rng(0), dlib.shape_predictor_training_options()
    options.cascade_depth, options.num_trees_per_cascade_level = 4, 20
    faces = [
        dlib.full_object_detection(
            dlib.rectangle(x, y, x + 99, y + 99),
            [
                dlib.point(*place)
                for place in rng.integers((x, y), (x + 99, y + 99), (7, 2)).tolist()
            ],
        )
        for x, y in rng.integers(0, 400, (6, 2)).tolist()
    ]
    theirs = dlib.train_shape_predictor([image], [faces], options)
    theirs.save(path := str(tmp_path / "own.dat"))
    mine = ours.shape_predictor(path)
    for picture in (image, image[..., 1].copy()):
        for box in BOXES:
            found = mine(picture, dlib.rectangle(*box))
            assert places(found) == places(theirs(picture, ours.rectangle(*box)))
            assert (found.rect, found.num_parts) == (ours.rectangle(*box), 7)
    assert found.part(6) == found.parts()[6]
    assert repr(found.parts()) == repr(theirs(picture, found.rect).parts())
    assert places(pickle.loads(pickle.dumps(found))) == places(found)
    with pytest.raises(IndexError, match="idx"):
        found.part(7)


@pytest.mark.parametrize("points", [5, 68])
@pytest.mark.parametrize("options", [{}, {"size": 24, "padding": 0.6}])
def test_chips_of_either_librarys_faces(points, options, image, tmp_path):
    path = str(saved(tmp_path / "p.dat", random_forests(points=points)))
    mine, theirs = ours.shape_predictor(path), dlib.shape_predictor(path)
    for box in BOXES:
        want = dlib.get_face_chip(image, mine(image, ours.rectangle(*box)), **options)
        got = ours.get_face_chip(image, theirs(image, dlib.rectangle(*box)), **options)
        assert got.shape == want.shape
        assert abs(got - want.astype(int)).mean() < 1.5


def test_a_list_of_faces_goes_to_either_library(image, tmp_path):
    predictor = ours.shape_predictor(saved(tmp_path / "p.dat", random_forests()))
    faces = ours.full_object_detections()
    faces.extend([predictor(image, ours.rectangle(*BOXES[0]))] * 2)
    got, want = ours.get_face_chips(image, faces), dlib.get_face_chips(image, faces)
    assert np.shape(got) == (2, 150, 150, 3)
    assert abs(np.subtract(got, want, dtype=int)).mean() < 1.5


def test_a_grey_picture(image, tmp_path):
    save_picture(path := tmp_path / "colour.png", image)
    assert np.array_equal(ours.load_grayscale_image(path), dlib.load_grayscale_image(str(path)))


def test_errors(tmp_path):
    with pytest.raises(RuntimeError, match=r"none\.dat"):
        ours.shape_predictor(tmp_path / "none.dat")
    with pytest.raises(AttributeError, match=r"no 'correlation_tracker'.*clvision\.Tracker"):
        ours.correlation_tracker()
    with pytest.raises(AttributeError, match=r"no 'face_recognition_model_v1'.*the real dlib"):
        ours.face_recognition_model_v1("encoder.dat")
