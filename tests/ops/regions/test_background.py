import itertools
import pickle

import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import assert_same
from tests.support import data, noise


def clip(shape, count=40):
    """A noisy scene with a flickering part, through which a block and its shadow move."""
    rng, scene = np.random.default_rng(0), noise(shape) // 2 + 60
    for time in range(count):
        frame = scene + rng.normal(0, 3, shape)
        frame[:3] += 25 * (time % 7 - 3)
        frame[3:, time : time + 4] = 250
        frame[3:, time + 4 : time + 8] *= 0.7
        yield frame.clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize(
    ("shape", "options"),
    [((9, 45, 3), {"shadows": True}), ((7, 33), {"history": 20, "threshold": 7})],
)
@pytest.mark.usefixtures("both_bodies")
def test_a_made_up_clip_against_opencv(shape, options):
    cv2 = pytest.importorskip("cv2")
    settings = {"history": 500, "threshold": 16, "shadows": False} | options
    ours, theirs = (
        clv.BackgroundModel(**options),
        cv2.createBackgroundSubtractorMOG2(*settings.values()),
    )
    masks = np.array([(ours.update(frame), theirs.apply(frame)) for frame in clip(shape)])[1:]
    assert set(np.unique(masks[:, 0])) == {0, 255} | {127 * settings["shadows"]}
    assert np.mean(masks[:, 0] == masks[:, 1]) > 0.998


def test_a_real_video_against_opencv():
    cv2 = pytest.importorskip("cv2")
    ours, theirs = clv.BackgroundModel(), cv2.createBackgroundSubtractorMOG2()
    agreeing, found = [], []
    for frame in itertools.islice(clv.read_frames(data("video/vtest.avi")), 150):
        mask, wanted = ours.update(frame.image) > 0, theirs.apply(frame.image) > 0
        agreeing.append(np.mean(mask == wanted))
        found.append(np.mean(mask[wanted]))
    assert min(agreeing) > 0.999
    assert min(found) > 0.99


@pytest.mark.oclgrind
def test_plans_device_arrays_and_pickles_carry_on_alike():
    frames = list(clip((5, 21, 3), 9))
    plain, mixed = clv.BackgroundModel(), clv.BackgroundModel()
    spec = clv.Spec(frames[0].shape, np.uint8)
    assert clv.infer(mixed.update, spec) == clv.Spec((5, 21), np.uint8)
    for first in (0, 3, 6):
        one, two, three = frames[first : first + 3]
        assert_same(clv.plan(mixed.update, spec)(one), plain.update(one))
        resident = mixed.update(clv.to_device(two))
        assert isinstance(resident, clv.Array)
        assert_same(resident, plain.update(two))
        assert_same(mixed.update(three, out=np.empty((5, 21), np.uint8)), plain.update(three))
        mixed = pickle.loads(pickle.dumps(mixed))


def test_a_run_that_is_repeated_for_more_blobs_learns_only_once():
    still = np.full((100, 100), 50, np.uint8)
    specks = still.copy()
    specks[::2, ::2] = 200
    plain, planned = clv.BackgroundModel(history=20), clv.BackgroundModel(history=20)
    spec = clv.Spec(still.shape, np.uint8)
    blobs = clv.plan(lambda frame: clv.connected_components(planned.update(frame)).areas, spec)
    counts = []
    for frame in [still] * 15 + [specks] * 5:
        counts.append(len(areas := blobs(frame)))
        assert areas.sum() == np.count_nonzero(plain.update(frame))
    assert (counts[15], counts[-1]) == (2500, 0)


def test_bad_input_is_named_and_changes_nothing():
    for bad in ({"history": 0}, {"threshold": -1}, {"shadows": "yes"}):
        with pytest.raises((TypeError, ValueError), match=f"^{next(iter(bad))} must"):
            clv.BackgroundModel(**bad)
    model, frame = clv.BackgroundModel(), noise((4, 6))
    model.update(frame)
    for bad in (None, "clip.mp4", noise((4, 7)), noise((4, 6), np.float32), noise((4, 6, 2))):
        with pytest.raises((TypeError, ValueError), match=r"^frame must"):
            model.update(bad)
    assert not model.update(frame).any()
