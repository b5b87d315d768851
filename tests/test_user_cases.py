"""What went wrong for users of other HOG libraries."""

import json
import pickle

import cv2
import numpy as np
import pytest

import clvision as clv
from tests.detection.reference import assert_identical, assert_same_hits, random_model
from tests.support import ROOT, data, noise, photo, run_code

KIND = clv.OpenCVHOG()
PEOPLE = clv.Detector.load("people")


@pytest.mark.parametrize("padding", [0, 8])
@pytest.mark.parametrize("size", [(100, 200), (101, 77), (1, 1)])
def test_an_image_smaller_than_the_window_has_no_detections(size, padding):
    found = PEOPLE.replace(padding=padding)(noise(size), threshold=-100)
    assert (found.boxes.shape, found.scores.shape, found.labels.shape) == ((0, 4), (0,), (0,))
    assert (found.boxes.dtype, len(found)) == (np.float32, 0)


@pytest.mark.parametrize("side", [32, 96])
def test_a_windows_descriptor_needs_an_image_of_that_size(side):
    from clvision.compat.opencv import HOGDescriptor

    with pytest.raises(ValueError, match=rf"(?s)(?=.*{side})(?=.*128)"):
        HOGDescriptor().compute(noise((side, side)))


@pytest.mark.parametrize(
    "model", [PEOPLE.models[0], random_model(KIND, (48, 48))], ids=["people", "48"]
)
def test_every_device_gives_the_same_answer(model, both_bodies):
    image = photo("astronaut")[:255, 100:333]
    detector = clv.Detector(model, threshold=-np.inf, suppression=None, scale_step=1.3)
    here = detector(image)
    for device in clv.devices():
        with clv.use_device(device):
            assert_same_hits(detector(image), np.c_[here.boxes, here.scores], image)


def test_results_repeat_and_scores_belong_to_their_boxes():
    image = clv.read_image(data("pennfudan/images/FudanPed00001.jpg"))
    detector = PEOPLE.replace(threshold=-0.5, suppression=None)
    first = detector(image)
    assert len(first) > 20
    assert (np.diff(first.scores) <= 0).all()
    for _ in range(24):
        assert_identical(detector(image), first)
    assert set(PEOPLE(image, threshold=-0.5).scores) < set(first.scores)

    (model,), features = detector.models, KIND(image)
    found = detector.replace(scale_step=None, padding=0)(image, threshold=-2)
    assert len(found) > 5
    for box, score in zip(found.boxes, found.scores, strict=True):
        x, y = np.rint((box[:2] - model.box[:2]) / 8).astype(int)
        by_hand = np.vdot(features[y : y + 15, x : x + 7], model.weights) + model.bias
        assert score == pytest.approx(by_hand, abs=1e-4)


def test_a_lone_hit_survives_and_a_lower_threshold_only_adds():
    image = clv.read_image(data("samples/worker.png"))
    crop = cv2.resize(image[33:241, 69:173], (64, 128), interpolation=cv2.INTER_AREA)
    assert PEOPLE.replace(padding=0)(crop).scores == pytest.approx([2.5], abs=0.4)
    assert len(PEOPLE(crop)) == 1
    few, many = PEOPLE(image, threshold=0), PEOPLE(image, threshold=-10)
    assert 0 < len(few) < len(many)
    np.testing.assert_array_equal(many.boxes[: len(few)], few.boxes)


def test_a_trained_classifier_becomes_a_detector():
    from sklearn.svm import LinearSVC

    image = photo("camera")
    people = [image[60 + 2 * i : 188 + 2 * i, 190 + i : 254 + i] for i in range(20)]
    crops = np.array(people + [image[380:508, 20 * i : 20 * i + 64] for i in range(20)])
    rows = KIND.batch(crops).reshape(40, -1)
    classifier = LinearSVC(C=0.01).fit(rows, [1] * 20 + [0] * 20)
    detector = clv.Detector(clv.Model.from_linear(classifier, KIND, (128, 64)), threshold=-np.inf)
    scores = np.concatenate([detector(crop).scores for crop in crops])
    np.testing.assert_allclose(scores, classifier.decision_function(rows), atol=1e-4)
    assert (scores[:20] > 0).all()
    with pytest.raises(ValueError, match=r"1980 values.*got 3780"):
        clv.Model.from_linear(classifier, KIND, (96, 48))
    with pytest.raises(ValueError, match="two classes"):
        clv.Model.from_linear(LinearSVC(C=0.01).fit(rows, np.arange(40) % 3), KIND, (128, 64))
    with pytest.raises(ValueError, match="at least one Model"):
        clv.Detector([])


@pytest.mark.parametrize("cv2_module", ["None", "type(sys)('cv2')"], ids=["absent", "without HOG"])
def test_opencv_is_not_needed(cv2_module):
    path = ROOT / "examples" / "street.jpg"
    printed = run_code(f"""
        import sys
        sys.modules["cv2"] = {cv2_module}
        import clvision as clv
        print(clv.Detector.load("people")(clv.read_image({str(path)!r})).scores.tolist())
    """)
    assert len(json.loads(printed)) >= 3
    assert json.loads(printed) == pytest.approx(PEOPLE(clv.read_image(path)).scores, abs=1e-4)


def test_a_model_is_saved_loaded_and_pickled_whole(tmp_path):
    kind = clv.OpenCVHOG(signed=True, bins=18, gamma=False)
    detector = clv.Detector(random_model(kind, (48, 48)), threshold=0.1, scale_step=1.2, padding=3)
    detector.save(tmp_path / "model.safetensors")
    want = detector(photo("coins"))
    assert len(want)
    run_code(
        """
        import pickle, skimage.data, clvision as clv
        detector = clv.Detector.load("model.safetensors")
        with open("back.pickle", "wb") as file:
            pickle.dump((detector, detector(skimage.data.coins())), file)
        """,
        cwd=tmp_path,
    )
    back, found = pickle.loads((tmp_path / "back.pickle").read_bytes())
    assert back == detector
    assert_identical(back(photo("coins")), want)
    np.testing.assert_allclose(found.scores, want.scores, atol=1e-4)
    with pytest.raises(FileNotFoundError, match=r"missing\.safetensors"):
        clv.Detector.load(tmp_path / "missing.safetensors")


def test_views_give_the_results_of_their_copies():
    image = photo("astronaut")[:300, :400]
    rgba = np.dstack([image, image[..., 0]])
    views = rgba[..., :3], image[..., ::-1], image[:, ::-1], image[9:, 7:], image[:, ::2]
    for view in (*views, np.asfortranarray(image)):
        np.testing.assert_array_equal(KIND(view), KIND(view.copy(order="C")))
        assert_identical(PEOPLE(view, -1), PEOPLE(view.copy(order="C"), -1))
    with pytest.raises(ValueError, match="1 or 3 channels, got 4"):
        PEOPLE(rgba)
    with pytest.raises(TypeError, match="dtype uint8, got float64"):
        PEOPLE(image / 255)


def test_without_a_driver_the_error_says_what_to_install(tmp_path):
    printed = run_code(
        """
        import numpy as np, clvision as clv
        print(clv.devices(), clv.infer(clv.OpenCVHOG(), clv.Spec((16, 16), "uint8")).shape)
        try:
            clv.OpenCVHOG()(np.zeros((16, 16), "uint8"))
        except clv.DeviceError as error:
            print(error)
        """,
        env={
            "OCL_ICD_VENDORS": tmp_path / "libnvidia-opencl-libintelocl.so",
            "OCL_ICD_FILENAMES": "",
        },
    )
    assert printed.startswith("[] (1, 1, 36)")
    assert "apt-get install pocl-opencl-icd" in printed


def test_the_people_model_is_accurate_on_street_photos():
    pytest.importorskip("pycocotools")
    from pycocotools.coco import COCO
    from pycocotools.cocoeval import COCOeval

    truth, results = COCO(data("pennfudan/coco.json")), []
    for number, entry in truth.imgs.items():
        found = PEOPLE(clv.read_image(data("pennfudan") / entry["file_name"]), threshold=-1)
        for (x0, y0, x1, y1), score in zip(found.boxes, found.scores, strict=True):
            results.append([number, x0, y0, x1 - x0, y1 - y0, score, *truth.cats])
    judge = COCOeval(truth, truth.loadRes(np.array(results)), "bbox")
    judge.params.iouThrs, judge.params.areaRng = np.array([0.5]), judge.params.areaRng[:1]
    judge.evaluate()
    judge.accumulate()
    assert judge.eval["precision"][0, :, 0, 0, -1].mean() >= 0.70
    scores = np.concatenate([one["dtScores"] for one in judge.evalImgs])
    right = np.concatenate([one["dtMatches"][0] > 0 for one in judge.evalImgs])
    assert right[scores >= PEOPLE.threshold].mean() >= 0.8
    assert right[scores >= PEOPLE.threshold].sum() / len(truth.anns) >= 0.55
