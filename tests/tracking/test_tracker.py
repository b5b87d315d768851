import itertools
import pickle

import numpy as np
import pytest

import clvision as clv
from clvision.tracking import motion
from clvision.tracking.motion import Motion

NONE = np.empty((0, 4))


def person(x, y=100, *more):
    return [x, y, x + 40, y + 100, *more]


def ids(tracker, frames, times=None):
    pairs = zip(frames, itertools.repeat(None) if times is None else times, strict=False)
    return [tracker.update(rows, time).track_ids.tolist() for rows, time in pairs]


def test_the_filter_equals_a_textbook_kalman_filter():
    rng, area = np.random.default_rng(0), 40 * 100
    ours = Motion.starting(np.array([person(0.0)]))
    noise = motion._CENTRE_NOISE**2 * area
    state, covariance = np.array([20.0, 0]), np.diag([noise, motion._FIRST_SPEED**2 * area])
    for dt, x in zip(rng.uniform(0.2, 0.5, 20), rng.normal(10, 3, 20).cumsum(), strict=True):
        step, power = np.array([[1, dt], [0, 1]]), motion._ACCELERATION**2 * area
        power += (motion._TURNING * state[1]) ** 2
        gained = power * np.array([[dt**3 / 3, dt**2 / 2], [dt**2 / 2, dt]])
        state, covariance = step @ state, step @ covariance @ step.T + gained
        gain = covariance[:, 0] / (covariance[0, 0] + noise)
        state, covariance = (
            state + gain * (x + 20 - state[0]),
            covariance - np.outer(gain, covariance[0]),
        )
        (ours := ours.predicted(dt)).correct(np.array([0]), np.array([person(x)]))
        np.testing.assert_allclose([ours.centre[0, 0], ours.velocity[0, 0]], state)


@pytest.mark.parametrize("fps", [1, 10, 60])
def test_two_who_pass_each_other_keep_their_numbers(fps):
    rng, times = np.random.default_rng(fps), np.arange(0, 8, 1 / fps)
    frames = [rng.normal([person(70 * t), person(560 - 70 * t, 110)], 2) for t in times]
    assert ids(clv.Tracker(), frames, times) == [[1, 2]] * len(times)


@pytest.mark.parametrize(("side", "step"), [(20, 8), (20, 15), (100, 45)])
def test_fast_objects_without_times(side, step):
    frames = [[[x, 0, x + side, side]] for x in [*range(0, 30 * step, step)]]
    assert ids(clv.Tracker(), frames) == [[1]] * 30


def test_dropped_frames_are_followed_by_their_times():
    """Each of a column of walkers ends up where the one ahead would be in the next frame."""
    times = np.array([0, 0.1, 0.2, 0.3, 0.4, 0.5, 1.6, 1.7])
    frames = [[person(100 * t + x) for x in (0, 100, 200)] for t in times]
    assert ids(clv.Tracker(), frames, times) == [[1, 2, 3]] * len(times)


@pytest.mark.parametrize(("gap", "after"), [(1.5, [1]), (2.5, [2])])
def test_an_occlusion_is_bridged_up_to_max_gap(gap, after):
    times = np.arange(0, 5, 0.1)
    frames = [NONE if 1 < t < 1 + gap else [person(60 * t)] for t in times]
    found = ids(clv.Tracker(max_gap=2), frames, times)
    assert (found[0], found[20], found[-1]) == ([1], [], after)


def test_a_weak_box_continues_a_track_but_begins_none():
    frames = [[person(3 * n, 100, 0.9 if n < 3 else 0.2), person(400, 100, 0.2)] for n in range(9)]
    assert ids(clv.Tracker(), frames) == [[1]] * 9


def test_a_flicker_gets_no_number_and_classes_keep_apart():
    cat, dog = person(0, 0, 1, 0), person(0, 0, 1, 1)
    frames = [[cat], [cat, person(300, 0, 1, 0)], [dog], [dog], [dog, cat]]
    assert ids(clv.Tracker(min_frames=2), frames) == [[1], [1], [], [2], [2, 1]]


def test_hindsight_fills_in_the_hidden_and_the_first_frames():
    truth = np.array([person(5 * n) for n in range(60)], float)
    frames = [(NONE if n < 2 or 20 < n < 30 else truth[n : n + 1], n / 10) for n in range(60)]
    found = list(clv.Tracker(min_frames=3).stream(frames))
    assert [(each.time, each.track_ids.tolist()) for each in found] == [
        (n / 10, [1] * (n >= 2)) for n in range(60)
    ]
    np.testing.assert_allclose(np.vstack([each.boxes for each in found]), truth[2:], atol=1e-3)


def test_a_tracker_pickles_and_its_memory_is_flat():
    tracker, line = clv.Tracker(), clv.LineCounter((50, 0), (50, 9999))
    zone, sizes = clv.ZoneCounter([(0, 0), (99, 0), (0, 9999)]), []
    for n in range(1201):
        tracked = tracker.update([person(n % 10 * 9, n // 10 % 20 * 400)], n / 4)
        line.update(tracked), zone.update(tracked)
        if n % 400 == 0:
            sizes.append(len(stored := pickle.dumps((tracker, line, zone))))
            tracker, line, zone = pickle.loads(stored)
    assert line.in_count == 120
    assert sizes[-1] < 1.05 * sizes[1]


def test_supervisions_boxes_are_taken():
    sv = pytest.importorskip("supervision")
    given = sv.Detections(
        np.float32([person(0)]), confidence=np.array([0.8]), class_id=np.array([3])
    )
    (one,) = clv.Tracker().update(given)
    assert (one.box.tolist(), one.class_id, one.track_id) == (person(0), 3, 1)


@pytest.mark.parametrize(
    ("found", "time", "message"),
    [
        ("boxes", 2, "found must be Detections"),
        ([1, 2, 3, 4], 2, "found must be Detections"),
        ([person(np.nan)], 2, "finite"),
        ([[50, 50, 10, 10]], 2, "x1 < x0"),
        (np.ones((2001, 4)), 2, "limit is 2,000"),
        (NONE, 0, "time must not go back"),
    ],
)
def test_bad_input_changes_nothing(found, time, message):
    tracker = clv.Tracker()
    tracker.update([person(0), [5, 5, 5, 5]], 1)
    with pytest.raises((TypeError, ValueError), match=message):
        tracker.update(found, time)
    assert ids(tracker, [[person(1)]], [1.1]) == [[1]]


def test_a_doubtful_box_is_believed_only_if_it_moves():
    frames = [
        [person(8 * n, 100, 0.6), person(400, 100, 0.6), person(600, 100, 0.7)] for n in range(12)
    ]
    found = ids(clv.Tracker(), frames)
    assert (found[0], found[-1]) == ([1], [2, 1])
    assert [len(each) for each in clv.Tracker().stream(frames)] == [2] * 12
