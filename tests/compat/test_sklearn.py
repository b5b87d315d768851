"""HOGTransformer within scikit-learn's machinery."""

import pickle

import numpy as np
import pytest
from skimage import feature
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.pipeline import make_pipeline

import clvision as clv
from clvision.compat import sklearn as compat
from clvision.compat.sklearn import HOGTransformer
from tests.support import ROOT, noise, run_code, run_python


def test_the_default_is_scikit_images():
    images = noise((3, 30, 40))
    want = [feature.hog(image) for image in images]
    np.testing.assert_allclose(HOGTransformer().transform(list(images)), want, atol=1e-6)


@pytest.mark.parametrize("kind", [clv.OpenCVHOG(), clv.ArmHOG(), clv.SkimageHOG(), clv.FHOG()])
def test_every_kind_in_several_batches(kind, monkeypatch):
    monkeypatch.setattr(compat, "_BATCH_BYTES", 10_000)
    images, original = noise((11, 32, 40)), HOGTransformer(kind, image_shape=(32, 40))
    transformer = pickle.loads(pickle.dumps(clone(original)))
    assert transformer.get_params() == {"features": kind, "image_shape": (32, 40)}
    want = np.array([kind(image).ravel() for image in images])
    for given in (images, images.reshape(11, -1), clv.to_device(images)):
        np.testing.assert_array_equal(transformer.fit_transform(given), want, strict=True)
    assert transformer.transform(images[:0]).shape == (0, want.shape[1])


def test_the_last_step_of_a_pipeline_names_its_features():
    images, pipeline = noise((2, 24, 32, 3)), make_pipeline(HOGTransformer())
    with pytest.raises(NotFittedError, match="after fit"):
        pipeline.get_feature_names_out()
    assert pipeline.fit(images).transform(images).shape == (2, 162)
    assert pipeline.get_feature_names_out()[[0, -1]].tolist() == ["hog0", "hog161"]


def test_a_grid_search_in_two_processes():
    code = """
        import numpy as np
        from sklearn.datasets import load_digits
        from sklearn.linear_model import RidgeClassifier
        from sklearn.model_selection import GridSearchCV
        from sklearn.pipeline import Pipeline
        import clvision as clv
        from clvision.compat.sklearn import HOGTransformer

        X, y = load_digits(return_X_y=True)
        X = X.astype(np.uint8)
        kinds = [clv.SkimageHOG(cell=8, block=8), clv.SkimageHOG(cell=2, block=4)]
        hog = HOGTransformer(kinds[0], image_shape=(8, 8))
        hog.transform(X)  # the device is in use before the workers start
        pipeline = Pipeline([("hog", hog), ("linear", RidgeClassifier())])
        grid = {"hog__features": kinds}
        search = GridSearchCV(pipeline, grid, cv=2, n_jobs=2, error_score="raise").fit(X, y)
        print(search.best_index_, search.best_score_ > 0.9)
    """
    assert run_code(code) == "1 True"


def test_the_example():
    done = run_python(ROOT / "examples" / "scikit_digits.py")
    assert done.returncode == 0, done.stderr
    difference, accuracy = (float(line.split()[-1]) for line in done.stdout.splitlines())
    assert difference < 1e-6
    assert accuracy > 0.95


@pytest.mark.parametrize(
    ("settings", "images", "message"),
    [
        ({}, np.zeros((2, 784)), r"got \(2, 784\); give image_shape"),
        ({}, [np.zeros((30, 30)), np.zeros((30, 31))], "X must be an array, but is ragged"),
        ({}, np.zeros((2, 8, 8)), "8 rows and 8 columns.*at least 24 and 24"),
        ({"image_shape": (28, 30)}, np.zeros((2, 30, 28)), r"rows of 840 values, got shape"),
        ({"image_shape": 28}, np.zeros((2, 784)), r"image_shape must be \(H, W\)"),
        ({"features": "hog"}, np.zeros((2, 30, 30)), "features must be a feature kind"),
        ({"features": clv.FHOG()}, np.zeros((2, 30, 30)), "must have dtype uint8, got float64"),
    ],
)
def test_fit_refuses_bad_input(settings, images, message):
    with pytest.raises((ValueError, TypeError), match=message):
        HOGTransformer(**settings).fit(images)
