import functools

import numpy as np
import pytest

import clvision as clv
from clvision.training import trainer
from clvision.training.boosted.fitting import Boosting
from clvision.training.boosted.learner import Boosted
from clvision.training.boosted.variation import varied
from tests.cli.invoke import clvision
from tests.labelled import coco, scene, scenes


@pytest.fixture(autouse=True)
def small_forests(monkeypatch):
    few = {"rounds": (16, 32, 64), "positives": 600, "negatives": 2000}
    small = functools.partial(Boosted, **few, boosting=Boosting(3, 0.3, 1024))
    monkeypatch.setattr(trainer, "Boosted", small)


def test_it_finds_new_rings_in_colour_and_grey_and_repeats_itself(tmp_path):
    items, calls = [*scenes(range(30)), scene(30, kinds=())], []
    detector = clv.train(items, method="boosted", progress=lambda *call: calls.append(call))
    done = [fraction for _, fraction in calls]
    assert (done == sorted(done), done[-1]) == (True, 1)
    new = scenes(range(40, 46))
    for photos in new, [(image.mean(2).astype(np.uint8), *rest) for image, *rest in new]:
        result = clv.evaluate(detector, photos, report=tmp_path)
        assert (result.ap, result.precision) == (1, 1)
        assert result.recall > 0.8
        assert result.ap_50_95 > 0.7
    assert clv.train(items, method="boosted") == detector
    assert clv.train(items, method="boosted", seed=1) != detector


def test_the_command_with_two_classes_and_few_photos(tmp_path):
    kinds, model = ("ring", "tall"), tmp_path / "model.safetensors"
    clvision("train", coco(tmp_path, scenes(range(8), kinds)), "--method", "boosted", "-o", model)
    detector = clv.Detector.load(model)
    assert {model.features for model in detector.models} == {clv.Channels()}
    assert clv.evaluate(detector, scenes(range(10, 14), kinds)).ap > 0.95


def test_photos_without_objects_are_background():
    def with_discs(seed):
        image, found, _ = scene(seed)
        image = image.copy()
        for x0, y0, x1, y1 in found:
            image[y0 + 15 : y1 - 15, x0 + 15 : x1 - 15] = 255
        return image, []

    def scores(items):
        detector = clv.train(items, method="boosted")
        return [
            detector(image, -9).scores.max(initial=-9)
            for image in (with_discs(50)[0], scene(50)[0])
        ]

    disc, ring = scores([*scenes(range(8)), *map(with_discs, range(8, 16))])
    assert disc < 0 < ring


@pytest.mark.oclgrind
@pytest.mark.parametrize("shape", [(16, 16), (16, 16, 3)])
def test_a_varied_grey_ramp_stays_a_grey_ramp(shape):
    ramp = np.arange(256, dtype=np.uint8).repeat(len(shape) * 2 - 3).reshape(shape)
    result = np.asarray(varied(ramp, np.random.default_rng(0))).reshape(256, -1).astype(int)
    assert not np.ptp(result, axis=1).any()
    assert (np.diff(result[:, 0]) >= 0).all()
    assert np.ptp(result) > 150
    assert (result[:, 0] != np.arange(256)).any()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "trees"}, "method must be 'linear' or 'boosted'"),
        ({"method": "boosted", "features": clv.FHOG()}, r"features must be Channels\(\)"),
        ({"method": "boosted", "cost": 2}, 'cost is for method="linear"'),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(ValueError, match=message):
        clv.train(scenes([0]), **options)
