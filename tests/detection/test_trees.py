import pickle
from dataclasses import replace

import numpy as np
import pytest

import clvision as clv
from clvision import boxes
from clvision.detection.formats import native
from clvision.detection.trees import Trees
from tests.support import ROOT, photo

WINDOW = 44, 32  # 7 x 4 positions


def random_trees(depth=3, count=64, seed=0, window=WINDOW, **others):
    """Its cascade drops a few windows at every stage."""
    rng = np.random.default_rng(seed)
    length = (window[0] // 4 - 4) * (window[1] // 4 - 4) * 10
    splits = rng.integers(length, size=(count, 2**depth - 1, 2))
    alone = rng.random(splits.shape[:2]) < 0.3
    splits[alone, 1] = -1
    limits = rng.integers(-20, 20, alone.shape) + 50 * alone
    leaves = rng.integers(-128, 128, (count, 2**depth))
    bounds = leaves.mean(1).cumsum()[7::8].astype(int) - 100
    return Trees(clv.Channels(), window, splits, limits, leaves, bounds, 0.01, -0.5, **others)


def windows_of(model, image):
    views = np.lib.stride_tricks.sliding_window_view(clv.Channels()(image), model.shape)
    return views.reshape(*views.shape[:2], -1).astype(int)


def reference(model, image, stride=(4, 4)):
    """The score of each surviving window, by its (x, y)."""
    found = {}
    for top, left in {
        (y % 4, x % 4) for y in range(0, 16, stride[0]) for x in range(0, 16, stride[1])
    }:
        # A phase's features see the pixels before it, as a halo.
        flat = windows_of(model, np.pad(image, ((4, 0), (4, 0), (0, 0)), "edge")[top:, left:])[
            1:, 1:
        ]
        values = np.dstack([flat, 0 * flat[..., 0]])
        sums, alive = np.zeros(flat.shape[:2], int), True
        for tree, (splits, limits) in enumerate(zip(model.splits, model.limits, strict=True)):
            node = np.zeros_like(sums)
            for _ in range(model.depth):
                pair = np.take_along_axis(values, splits[node], 2)
                node = 2 * node + 1 + (pair[..., 0] - pair[..., 1] > limits[node])
            sums += model.leaves[tree][node - len(limits)]
            if tree % 8 == 7:
                alive &= sums >= model.bounds[tree // 8]
        scores = sums.astype(np.float32) * np.float32(model.scale) + np.float32(model.bias)
        for row, column in np.argwhere(alive):
            y, x = top + 4 * row, left + 4 * column
            if y % stride[0] == x % stride[1] == 0:
                found[x, y] = scores[row, column]
    return found


def scan(models, image, threshold=-np.inf, **settings):
    found = clv.Detector(models, scale_step=None, suppression=None, **settings)(image, threshold)
    return dict(zip(map(tuple, found.boxes[:, :2].tolist()), found.scores, strict=True))


def picture(rows=190, columns=301):
    return photo("astronaut")[:rows, 100 : 100 + columns]


@pytest.mark.usefixtures("both_bodies")
@pytest.mark.parametrize(("depth", "count", "window"), [(3, 640, WINDOW), (5, 16, (20, 180))])
def test_scores_are_those_of_the_reference(depth, count, window):
    model = random_trees(depth, count, window=window)
    expected = reference(model, picture())
    assert 20 < len(expected) < 0.8 * np.prod(windows_of(model, picture()).shape[:2])
    assert scan(model, picture()) == expected
    middle = float(np.sort(list(expected.values()))[len(expected) // 2])
    assert scan(model, picture(), middle) == {at: v for at, v in expected.items() if v >= middle}


@pytest.mark.oclgrind
def test_a_small_image_with_refinement():
    weights = np.random.default_rng(0).normal(0, 1e-4, (4, 281))
    model, image = random_trees(count=16), picture(52, 90)
    plain, moved = (
        clv.Detector(one, scale_step=None, suppression=None)(image, -np.inf)
        for one in (model, replace(model, refinement=weights))
    )
    assert scan(model, image) == reference(model, image)
    x, y = plain.boxes[:, :2].astype(int).T // 4
    change = windows_of(model, image)[y, x] @ weights[:, :-1].T + weights[:, -1]
    size = boxes.sides(plain.boxes)
    centres = boxes.centres(plain.boxes) + change[:, :2] * size
    expected = boxes.around(centres, size * np.exp(change[:, 2:])).clip(0, (90, 52) * 2)
    assert len(expected) > 3
    np.testing.assert_allclose(moved.boxes, expected, atol=1e-3)


@pytest.mark.usefixtures("both_bodies")
def test_other_strides_and_grey():
    model = random_trees()
    for stride in (8, 12), (2, 6):
        assert scan(model, picture(), window_stride=stride) == reference(model, picture(), stride)
    grey = picture()[..., 1]
    assert scan(model, grey) == reference(model, np.dstack([grey] * 3))


def test_models_of_both_kinds_share_the_channels():
    weights = np.random.default_rng(0).normal(0, 0.01, (7, 4, 10))
    linear = clv.Model(clv.Channels(), WINDOW, weights, label="c")
    models = [random_trees(label="a"), random_trees(seed=1, label="b"), linear]
    detector = clv.Detector(models, threshold=-1, pyramid="padded", scale_step=1.3)
    together = detector(picture())
    for model in models:
        alone, mine = detector.replace(models=model)(picture()), together.labels == model.label
        assert len(alone) > 3
        np.testing.assert_array_equal(together.boxes[mine], alone.boxes)
    scores = np.array(sorted(scan(linear, picture()).values()))
    expected = np.sort(windows_of(linear, picture()) @ weights.ravel(), None)
    np.testing.assert_allclose(scores, expected, atol=1e-4)


def test_batches_streams_and_bands_change_nothing(monkeypatch):
    rule = clv.Overlap(vote=0.5)
    detector = clv.Detector(random_trees(), pyramid="padded", scale_step=1.2, suppression=rule)
    images = [picture(), picture(60, 90), picture(9, 9), picture(120, 40)]
    singly = [detector(image) for image in images]
    results = [detector.batch(images), list(detector.stream(images))]
    monkeypatch.setattr("clvision.detection.scanning.budget", lambda target: 150_000)
    results.append([detector(image) for image in images])
    assert len(singly[0]) > 5
    for others in results:
        for one, other in zip(singly, others, strict=True):
            np.testing.assert_array_equal(one.boxes, other.boxes)
            np.testing.assert_array_equal(one.scores, other.scores)


def test_it_survives_its_file_and_a_pickle(tmp_path):
    model = random_trees(refinement=np.ones((4, 281)), calibration=(3, -1), min_height=60)
    detector = clv.Detector(model, pyramid="padded")
    detector.save(tmp_path / "trees.safetensors")
    assert clv.Detector.load(tmp_path / "trees.safetensors") == detector
    assert pickle.loads(pickle.dumps(detector)) == detector


def stored_detector():
    ramp = np.arange(8 * 3 * 2).reshape(8, 3, 2)
    arrays = ramp - (0, 2), ramp[..., 0] - 20, ramp.reshape(12, 4)[:8] - 9, [-30]
    others = "é", (2, 4, 30, 40), np.arange(4 * 281).reshape(4, -1) / 1024, (3, -1), 60
    model = Trees(clv.Channels(), WINDOW, *arrays, 0.25, -0.5, *others)
    colour = clv.Model(clv.ColorFHOG(cell=4), 12, np.arange(36), calibration=(2, 1), min_height=9)
    rule = clv.Overlap(rivals=0.4)
    return clv.Detector([model, colour], suppression=rule, pyramid="padded", thresholds={"é": 1})


def test_a_stored_file_opens_whole():
    assert clv.Detector.load(ROOT / "tests/detection/trees-v2.safetensors") == stored_detector()


@pytest.mark.parametrize(("which", "index"), [(0, 280), (1, 280), (0, -1), (1, -2)])
def test_a_file_whose_tree_points_outside_its_window_is_refused(tmp_path, which, index):
    model = random_trees()
    splits = model.splits.copy()
    splits[5, 2, which] = index
    detector = clv.Detector(model)
    vars(model)["splits"] = splits  # so that the file's checksum is right
    (tmp_path / "bad.safetensors").write_bytes(native.encoded(detector))
    with pytest.raises(ValueError, match=f"bad.safetensors is not .* tree 5 points to {index}"):
        clv.Detector.load(tmp_path / "bad.safetensors")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"features": clv.FHOG()}, "features must be Channels"),
        ({"window": (300, 32)}, "at most 272 pixels"),
        ({"leaves": np.zeros((64, 6), int)}, "leaves must have a row for each"),
        ({"leaves": np.zeros((63, 8), int)}, "multiple of 8 trees"),
        ({"leaves": np.full((64, 8), 128)}, "leaves must be from -128 to 127"),
        ({"limits": np.zeros((64, 7))}, "limits must be integers"),
        ({"bounds": [0]}, r"bounds must have shape \(8,\)"),
        ({"scale": 0}, "scale must be a number"),
        ({"calibration": (0, 1)}, "calibration's slope"),
        ({"min_height": 1}, "min_height must be a number from 2.75"),
    ],
)
def test_bad_trees(change, message):
    with pytest.raises((ValueError, TypeError), match=message):
        replace(random_trees(), **change)


@pytest.mark.oclgrind
def test_votes_are_weighted_means():
    plain = clv.Detector(random_trees(count=16), scale_step=None, threshold=-99, suppression=None)
    every = plain(picture(52, 90))
    kept, voted = (
        plain.replace(suppression=clv.Overlap(vote=vote))(picture(52, 90)) for vote in (None, 0.3)
    )
    weights = np.exp(3 * np.minimum(every.scores - kept.scores[:, None], 0))
    weights *= boxes.iou(kept.boxes, every.boxes) >= 0.3
    assert (voted.boxes != kept.boxes).any()
    np.testing.assert_allclose(voted.boxes, weights @ every.boxes / weights.sum(1)[:, None], 1e-5)
