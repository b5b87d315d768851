"""ACL's detector, multi-detection and window suppression, against its own answers.

ACL lists a window as x, y, width, height, class and score.
"""

import numpy as np
import pytest

import clvision as clv
from clvision.detection.hits import HIT, scores_of, with_scores
from clvision.detection.scanning import best_of
from clvision.features.arm.hog import ArmExtractor
from clvision.runtime import derived
from tests.features import arm_reference
from tests.support import golden, photo


def model_of(params, weights, label, kind=None):
    kind = kind or arm_reference.kind_of(params)
    return clv.Model(kind, params["window"], weights[:-1], weights[-1], label=str(label))


def as_windows(boxes, classes, scores):
    return np.c_[boxes[:, :2], boxes[:, 2:] - boxes[:, :2], classes.astype(int), scores]


def detect(models, image, stride, threshold, suppression=None):
    settings = {"window_stride": stride, "threshold": threshold, "suppression": suppression}
    found = clv.Detector(models, scale_step=None, **settings)(image)
    return as_windows(found.boxes, found.labels, found.scores)


def scanned_by_acl(windows, params, scanned):
    """ACL skips the last positions on each axis."""
    return windows[(windows[:, 1::-1] < np.multiply(scanned, params["window_stride"])).all(1)]


def suppressed(windows, pixels):
    hits = np.zeros(len(windows), HIT)
    hits["box"] = np.c_[windows[:, :2], windows[:, :2] + windows[:, 2:4]]
    hits["place"], hits["model"] = range(len(hits)), windows[:, 4]
    kept = best_of(with_scores(hits, windows[:, 5]), clv.CenterDistance(pixels), (0, 1, 2, 3))
    return as_windows(kept["box"], kept["model"], scores_of(kept))


def assert_same_windows(got, want, atol):
    got, want = (windows[np.lexsort(windows.T[::-1])] for windows in (got, want))
    np.testing.assert_array_equal(got[:, :5], want[:, :5])
    np.testing.assert_allclose(got[:, 5], want[:, 5], rtol=0, atol=atol)


@pytest.mark.parametrize("case", golden("hog_detector"))
def test_golden_detector(case, monkeypatch):
    params, descriptor = case.params, case.inputs["descriptor"]

    def given(self, atlas, maps):
        """These cases start from features, which here take the place of an image's."""
        maps.values.slot.content = derived(laid_out, maps.values.size, maps.pitch[0])

    def laid_out(size, pitch):
        rows, columns, channels = descriptor.shape
        values = np.zeros(size, np.float32)
        lines = values[: rows * channels * pitch]
        lines.reshape(rows, channels, -1)[..., :columns] = descriptor.swapaxes(1, 2)
        return values

    monkeypatch.setattr(ArmExtractor, "record", given)
    kind = arm_reference.kind_of(params)
    model = model_of(params, case.inputs["weights"], params["idx_class"], kind)
    size = np.subtract(descriptor.shape[:2], 1) * kind.stride + kind.block
    got = detect(model, np.zeros(size, np.uint8), params["window_stride"], params["threshold"])
    assert_same_windows(scanned_by_acl(got, params, case.scanned), case.outputs["windows"], 2e-5)
    if params["threshold"] == -1000:
        assert len(got) == np.prod((size - params["window"]) // params["window_stride"] + 1)


@pytest.mark.parametrize("case", golden("hog_multi_detection"))
def test_golden_multi_detection(case):
    shared, each = case.params, case.params["models"]
    models = [model_of(shared | one, case.inputs[f"weights{n}"], n) for n, one in enumerate(each)]
    # A detector has one window stride, or else gives each model the stride of its blocks.
    strides = [
        None if one["window_stride"] == one["stride"] else one["window_stride"] for one in each
    ]
    parts = []
    for number, stride in enumerate(strides):
        call = models, case.inputs["src"], stride, shared["threshold"]
        got = detect(*call)
        parts.append(scanned_by_acl(got[got[:, 4] == number], each[number], case.scanned[number]))
    windows = np.concatenate(parts)
    if pixels := shared["min_distance"]:
        assert_same_windows(detect(*call, clv.CenterDistance(pixels)), suppressed(got, pixels), 0)
        windows = suppressed(windows, pixels)
    assert_same_windows(windows, case.outputs["windows"], 5e-5)


@pytest.mark.parametrize("case", golden("hog_nms"))
def test_golden_suppression(case):
    windows = case.inputs["windows"]
    windows = windows[windows[:, 5] != 0]  # ACL drops a score of exactly 0
    got = suppressed(windows, case.params["min_distance"])
    assert_same_windows(got, case.outputs["windows"], 0)


def test_a_score_of_zero_is_kept():
    model = clv.Model(clv.ArmHOG(), 16, np.zeros(36), label="0")
    got = detect(model, np.zeros((16, 40), np.uint8), None, -1, clv.CenterDistance(16))
    assert got.tolist() == [[0, 0, 16, 16, 0, 0], [16, 0, 16, 16, 0, 0]]


@pytest.mark.usefixtures("both_bodies")
@pytest.mark.parametrize("stride", [(8, 8), (3, 20)])
def test_any_window_stride_scores_the_features_at_that_place(stride):
    kind, image = clv.ArmHOG(stride=(8, 16), border="reflect"), photo("coins")[:70, :171]
    weights = np.random.default_rng(1).normal(size=(2, 2, 36))
    got = detect(clv.Model(kind, (24, 32), weights, label="0"), image, stride, -1e9)
    assert len(got) == (46 // stride[0] + 1) * (139 // stride[1] + 1)
    wide = np.pad(image, 16, "reflect")
    for x, y, *_, score in got:
        around = arm_reference.features(kind, wide[int(y) + 8 :, int(x) :][:40, :64])
        assert score == pytest.approx((around[1:3, 1:3] * weights).sum(), abs=1e-4)


def test_a_pattern_is_found_at_another_scale_in_colour(tmp_path):
    image, kind = photo("astronaut"), clv.ArmHOG(border="constant", fill=3)
    face = image[60:188, 160:288].reshape(64, 2, 64, 2, 3).mean((1, 3)) @ [0.299, 0.587, 0.114]
    values = kind(face.astype(np.uint8))
    detector = clv.Detector(clv.Model(kind, 64, values - values.mean()))
    detector.save(tmp_path / "face.safetensors")
    assert clv.Detector.load(tmp_path / "face.safetensors") == detector
    np.testing.assert_allclose(detector(image).boxes[0], [160, 60, 288, 188], atol=10)


@pytest.mark.oclgrind
def test_a_small_image():
    kind, image = clv.ArmHOG(cell=2, block=4, stride=2), photo("coins")[50:57, :23]
    got = detect(clv.Model(kind, 4, np.ones(36), label="0"), image, None, -1)
    want = arm_reference.features(kind, image).sum(2)[tuple(got[:, 1::-1].T.astype(int) // 2)]
    assert len(got) == 20
    np.testing.assert_allclose(got[:, 5], want, atol=1e-5)
