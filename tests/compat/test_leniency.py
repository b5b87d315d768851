"""What a peer takes, its drop-in takes, with the same meaning."""

import copy
import pickle

import numpy as np
import pytest
from PIL import Image

import clvision as clv
from clvision.compat import dlib, opencv, skimage
from tests.media import exif, scene
from tests.support import ROOT

IMAGE = scene()


@pytest.mark.parametrize("place", range(5, 12))
def test_opencvs_constructor_takes_none_and_integer_flags(place):
    cv2 = pytest.importorskip("cv2")
    given = [(64, 128), (16, 16), (8, 8), (8, 8), 9, 2, 3.0, 0, 0.2, -1, 5, 2]
    given[place] = None
    names = (
        "derivAperture",
        "winSigma",
        "L2HysThreshold",
        "gammaCorrection",
        "nlevels",
        "signedGradient",
    )
    ours, theirs = (module.HOGDescriptor(*given) for module in (opencv, cv2))
    assert [getattr(ours, name) for name in names] == [getattr(theirs, name) for name in names]


def test_opencvs_detection_takes_none():
    cv2, hog = pytest.importorskip("cv2"), opencv.HOGDescriptor()
    hog.setSVMDetector(cv2.UMat(hog.getDefaultPeopleDetector()))
    image = clv.read_image(ROOT / "examples/street.jpg")[160:320, 330:430]
    expected = hog.detectMultiScale(image)
    assert len(expected[0])
    np.testing.assert_equal(hog.detectMultiScale(image, *[None] * 6), expected)
    np.testing.assert_equal(hog.detect(image, None), hog.detect(image))


def test_scikit_images_cells_may_be_whole_floats():
    grey = IMAGE[..., 0]
    found = skimage.hog(grey, np.array(9), (np.float32(8), 16 / 2))
    np.testing.assert_array_equal(found, skimage.hog(grey))
    with pytest.raises(TypeError, match="pixels_per_cell"):
        skimage.hog(grey, 9, (8.5, 8))


@pytest.mark.parametrize(
    "make",
    [
        lambda m, real: m.rectangle(*np.float32([-1.7, 2.5, 30.75, 40])),
        lambda m, real: m.rectangle(rect=real.drectangle(1.5, 2.4, 3.6, 4)),
        lambda m, real: m.rectangle(0, 0, 3, 4).contains(real.dpoint(3.6, 2)),
        lambda m, real: m.point(np.float32(1.7), np.float32(-2.7)),
        lambda m, real: m.point(np.array([1, 2])) * 2,
        lambda m, real: m.point(real.dpoint(7.5, 2)) / 2,
        lambda m, real: m.rectangles(2),
        lambda m, real: real.translate_rect(m.rectangle(1, 2, 3, 4), m.point(1, 5)),
        lambda m, real: real.rectangles([pickle.loads(pickle.dumps(m.rectangle(1, 2, 3, 4)))]),
        lambda m, real: real.points([copy.copy(m.point(1, 2))])[0],
        lambda m, real: m.get_frontal_face_detector().run(IMAGE, True, np.array(0))[0][0],
        lambda m, real: m.get_frontal_face_detector()(IMAGE[:0]),
    ],
)
def test_dlibs_values(make):
    real = pytest.importorskip("dlib")
    assert str(make(dlib, real)) == str(make(real, real))


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "LA", "P", "I;16"])
def test_load_rgb_image_equals_dlibs(tmp_path, mode):
    real, path = pytest.importorskip("dlib"), str(tmp_path / "a.png")
    picture = Image.fromarray(np.dstack([IMAGE, IMAGE[::-1, :, 0]]))
    deep = Image.fromarray(IMAGE[..., 0] * np.uint16(2))
    (
        deep if mode == "I;16" else picture.convert("RGB" if mode == "P" else mode).convert(mode)
    ).save(path, exif=exif(6))
    np.testing.assert_allclose(dlib.load_rgb_image(path), real.load_rgb_image(path), atol=1)
    with pytest.raises(RuntimeError, match="gone"):
        dlib.load_rgb_image(tmp_path / "gone.png")


def test_optical_flow_takes_opencvs_points():
    grey, points = IMAGE[..., 0].copy(), np.float32([[60, 50], [140, 100]])
    moved = np.roll(grey, 2, 1)
    np.testing.assert_equal(
        clv.optical_flow(grey, moved, points[:, None]), clv.optical_flow(grey, moved, points)
    )


def test_the_transformer_knows_its_input():
    pytest.importorskip("sklearn")
    from clvision.compat.sklearn import HOGTransformer

    assert HOGTransformer(image_shape=(28, 28)).fit(np.zeros((2, 784))).n_features_in_ == 784
