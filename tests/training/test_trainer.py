import tracemalloc
import warnings
from dataclasses import replace

import numpy as np
import pytest

import clvision as clv
from clvision import boxes
from clvision.features.kind import KINDS
from clvision.io.annotations import read_annotations
from clvision.training import pictures, sampling, trainer
from clvision.training.linear import learner
from clvision.training.metrics import match
from tests.labelled import FORMATS, coco, ring_detector, scene, scenes
from tests.support import data


def perfect(detector, annotations):
    photos = read_annotations(annotations)
    for photo, found in ((photo, detector(photo.pixels())) for photo in photos):
        for label in {*photo.labels, *found.labels}:
            claims = match(found.boxes[found.labels == label], photo, label)
            if sorted(claims) != np.flatnonzero(photo.labels == label).tolist():
                return False
    return True


def test_it_finds_new_rings_and_survives_its_file(tmp_path):
    assert perfect(ring_detector(), [*scenes(range(10, 14)), scene(14, kinds=())])
    ring_detector().save(tmp_path / "rings.safetensors")
    assert clv.Detector.load(tmp_path / "rings.safetensors") == ring_detector()


def test_refinement_and_voting_fit_the_boxes_more_closely():
    def fit(detector):
        pairs = [
            (np.array(truth), detector(image).boxes) for image, truth, _ in scenes(range(10, 16))
        ]
        return np.mean([boxes.iou(*pair).max(1) for pair in pairs])

    rigid = ring_detector().replace(
        models=replace(ring_detector().models[0], refinement=None), suppression=clv.Overlap()
    )
    assert fit(ring_detector()) > max(fit(rigid) + 0.02, 0.9)


def test_all_formats_give_the_same_model_and_the_seed_another(tmp_path):
    items = [*scenes(range(2)), scene(2, kinds=())]
    first, *others = (clv.train(write(tmp_path / write.__name__, items)) for write in FORMATS)
    assert others == [first] * 3
    assert clv.train(tmp_path / "coco", seed=1) != first


def test_several_classes_and_templates():
    kinds, calls = ("ring", "tall", "wide"), []
    detector = clv.train(scenes(range(5), kinds), progress=lambda *call: calls.append(call))
    assert [model.label for model in detector.models] == ["ladder", "ladder", "ring"]
    assert perfect(detector, scenes(range(10, 13), kinds))
    done = [fraction for _, fraction in calls]
    assert (done == sorted(done), done[-1]) == (True, 1)
    assert len(clv.train(scenes(range(2), kinds), labels="ring").models) == 1


def test_colour_tells_classes_apart_and_rivals_are_settled():
    def painted(seed):
        """Two rings with the same gradients, since only their red and blue change places."""
        image, found, _ = scene(seed)
        image, (x0, y0, x1, y1) = image.copy(), found[seed % 2]
        image[y0:y1, x0:x1] = image[y0:y1, x0:x1, ::-1].copy()
        return image, found, ["yellow", "cyan"][:: 2 * (seed % 2) - 1]

    detector = clv.train([painted(seed) for seed in range(6)])
    assert {model.features for model in detector.models} == {clv.ColorFHOG()}
    assert clv.evaluate(detector, [painted(seed) for seed in range(10, 14)]).confusion == (
        (4, 0, 0),
        (0, 4, 0),
        (0, 0, 0),
    )
    assert detector.suppression.rivals == 0.5
    assert detector.models[0].calibration != detector.models[1].calibration


def test_grey_photos_get_no_colour_and_classes_that_share_boxes_are_no_rivals():
    items = [
        (image[..., [1, 1, 1]], found * 2, ["ring", "ring", "round", "round"])
        for image, found, _ in scenes(range(3))
    ]
    detector = clv.train(items)
    assert {model.features for model in detector.models} == {clv.FHOG()}
    assert sorted(detector(items[0][0]).labels) == items[0][2]


@pytest.mark.parametrize("name", sorted(set(KINDS) - {"color-fhog", "channels"}))
def test_every_kind_of_feature(name):
    detector = clv.train(scenes(range(4)), features=KINDS[name]())
    assert detector.models[0].features == KINDS[name]()
    assert perfect(detector, scenes(range(10, 12)))


@pytest.mark.parametrize("flip", [True, False])
def test_flips_teach_the_mirror_image(flip):
    def slanted(seed):
        image, found, labels = scene(seed)
        image = image.copy()
        for x0, y0, x1, y1 in found:
            down, across = np.indices((y1 - y0, x1 - x0))
            image[y0:y1, x0:x1] = ((down + across) * 8 // (x1 - x0) % 2 * 255)[..., None]
        return image, found, labels

    detector = clv.train([slanted(seed) for seed in range(4)], flip=flip)
    image = slanted(9)[0]
    assert (len(detector(image)), len(detector(image[:, ::-1]))) == (2, 2 * flip)


def test_odd_boxes_are_named_and_are_no_background(tmp_path, monkeypatch):
    """Boxes of 80 x 200, with one of 200 x 60 and one far smaller than the window."""
    items = []
    for seed in range(4):
        image, found, labels = scene(seed, ("tall", "tall"))
        image = np.pad(image.repeat(2, 0).repeat(2, 1), ((0, 240), (0, 0), (0, 0)), "reflect")
        middles = boxes.centres(2 * np.array(found))
        items.append((image, boxes.around(middles, np.array([80, 200])).tolist(), labels))
    odd = {1: [20, 430, 220, 490], 2: [300, 440, 308, 460]}
    for index, box in odd.items():
        items[index][1].append(box), items[index][2].append("ladder")

    described, describe = [], learner.describe

    def spy(pixels, template, windows, flip):
        size = boxes.sides(windows) / template.window[::-1] * template.size
        described.append((pixels, boxes.around(boxes.centres(windows), size)))
        return describe(pixels, template, windows, flip)

    for module in (learner, sampling):
        monkeypatch.setattr(module, "describe", spy)
    with pytest.warns(UserWarning, match="left out") as notes:
        detector = clv.train(coco(tmp_path, items))
    assert [str(note.message).split("images/")[-1].split(": it")[0] for note in notes] == [
        "p1.png: left out the ladder box 200 x 60 at (20, 430)",
        "p2.png: left out the ladder box 8 x 20 at (300, 440)",
    ]
    for index, box in odd.items():
        used = np.concatenate(
            [found for pixels, found in described if np.array_equal(pixels, items[index][0])]
        )
        assert len(used) > 100
        assert not boxes.shared(used, np.array([box])).any()
    assert clv.evaluate(detector, items[:1]).recall == 1


def test_turned_photos_keep_their_boxes_on_their_objects():
    image = np.zeros((30, 50), np.uint8)
    image[4:10, 7:20] = 1
    for photo in pictures.turned(read_annotations([(image, [[7, 4, 20, 10]])])):
        x0, y0, x1, y1 = photo.boxes[0].astype(int)
        assert photo.pixels()[y0:y1, x0:x1].sum() == boxes.areas(photo.boxes) == 6 * 13
        assert (photo.pixels().shape, photo.ignored.all()) == (photo.size, True)


def test_memory_does_not_grow_with_the_photos(tmp_path, monkeypatch):
    monkeypatch.setattr(learner, "_MAX_PHOTOS", 6)
    monkeypatch.setattr(trainer, "_MAX_CALIBRATED", 6)
    monkeypatch.setattr(learner, "_MAX_EXAMPLES", 12)
    monkeypatch.setattr(
        trainer, "Pictures", lambda *a, **k: pictures.Pictures(*a, **k, cache_bytes=0)
    )
    coco(tmp_path, items := scenes(range(6)))
    listed = [(tmp_path / f"images/p{at}.png", item[1]) for at, item in enumerate(items)]
    ring_detector()  # so that neither run imports or builds anything

    def peak(annotations):
        tracemalloc.start()
        try:
            clv.train(annotations)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(listed * 50) < 1.2 * peak(listed)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"features": "fhog"}, "features must be a feature kind"),
        ({"labels": ["cat"]}, "labels must be 'ring', got 'cat'"),
        ({"cost": 0}, "cost must be a number from"),
        ({"seed": -1}, "seed must be an integer of at least 0"),
        ({"progress": True}, "progress must be a function"),
        ({"split": "train"}, "split and images are for annotation files"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        clv.train(scenes([0]), **options)


def test_nothing_to_learn():
    with pytest.raises(ValueError, match="no box to learn from"):
        clv.train([scene(0, kinds=())])
    with pytest.raises(ValueError, match="no background for 'object'; give whole photos"):
        clv.train([(scene(0)[0][:60, :60], [[0, 0, 60, 60]])])


def test_real_pedestrians():
    path = data("pennfudan/coco.json")
    with warnings.catch_warnings(action="ignore"):
        result = clv.evaluate(clv.train(path, split="train"), path, split="val")
    assert result.ap >= 0.85
    assert result.precision >= 0.85
    assert result.recall >= 0.7


def test_real_faces():
    assert perfect(clv.train(data("faces/training.xml")), data("faces/testing.xml"))
