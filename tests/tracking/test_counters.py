import numpy as np
import pytest

import clvision as clv


def standing(points, time=None, label="person"):
    """People 100 pixels tall, numbered from 1, with their feet at these points."""
    boxes = np.tile(np.reshape(points, (-1, 2)), 2) + np.array([-20, -100, 20, 0])
    return clv.Detections(boxes, 1, label, track_ids=np.arange(len(boxes)) + 1, time=time)


def walk(counter, path):
    events = [counter.update(standing(point)).tolist() for point in path]
    assert sum(map(sum, events)) == counter.in_count - counter.out_count
    return counter.in_count, counter.out_count


@pytest.mark.parametrize(
    ("path", "counts"),
    [
        ([(50, 50), (150, 50)], (1, 0)),
        ([(150, 50), (100, 50), (50, 50), (150, 50), (50, 50)], (1, 2)),
        ([(50, 50), *[(92, 50), (108, 50)] * 20, (150, 50)], (1, 0)),
        ([(50, 50), *[(92, 50), (108, 50)] * 20, (50, 50)], (0, 0)),
        ([(50, 50), (50, 300), (150, 300), (150, 50)], (0, 0)),
        ([(50, 50), (50, 300), (150, 300), (150, 50), (50, 50)], (0, 1)),
        ([(50, 50), [], [], (150, 50)], (1, 0)),
    ],
    ids=["in", "to and fro", "lingers", "turns back", "round the end", "round and out", "hidden"],
)
def test_crossings(path, counts):
    assert walk(clv.LineCounter((100, 0), (100, 200)), path) == counts
    assert walk(clv.LineCounter((100, 200), (100, 0)), path) == counts[::-1]


def test_in_is_upwards_and_the_anchor_decides():
    path = [(50, 300), (50, 220)]
    assert walk(clv.LineCounter((0, 200), (100, 200)), path) == (0, 0)
    assert walk(line := clv.LineCounter((0, 200), (100, 200), anchor="center"), path) == (1, 0)
    assert line.by_label == {"person": (1, 0)}


def test_a_concave_zone_equals_matplotlibs():
    path = pytest.importorskip("matplotlib.path")
    corners = [(0, 0), (100, 10), (40, 50), (110, 90), (-10, 100)]
    points = np.random.default_rng(0).uniform(-20, 120, (500, 2))
    inside = clv.ZoneCounter(corners).update(standing(points))
    np.testing.assert_array_equal(inside, path.Path(corners).contains_points(points))


def test_visits_and_their_times():
    zone, inside, outside = (
        clv.ZoneCounter([(0, 0), (99, 0), (99, 99), (0, 99)]),
        (50, 99),
        (150, 50),
    )
    story = {
        0: outside,
        1: inside,
        2: [],
        4: inside,
        4.2: outside,
        4.5: inside,
        5: outside,
        9: inside,
    }
    seen = []
    for time, point in story.items():
        zone.update(standing(point, time))
        seen.append(zone.inside)
    assert seen == [{}, {1: 0}, {}, {1: 3}, {}, {1: 3.5}, {}, {1: 0}]
    assert (zone.visits, zone.total_seconds, zone.longest_seconds) == (2, 3.5, 3.5)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: clv.LineCounter((1, 2), (1, 2)), "two points"),
        (lambda: clv.LineCounter((1, 2, 3), (1, 2)), "start must be a point"),
        (lambda: clv.ZoneCounter([(0, 0), (1, 1), (2, 2)]), "corners of an area"),
        (lambda: clv.ZoneCounter([(0, 0), (1, 0), (0, np.nan)]), "rows of x, y"),
        (
            lambda: clv.LineCounter((0, 0), (1, 1)).update(clv.Detections([[0] * 4], 1, "a")),
            "Tracker",
        ),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(ValueError, match=message):
        call()
