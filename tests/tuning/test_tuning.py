"""The tuner's decisions, its file, and that no setting changes a value."""

import dataclasses
import itertools
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest

import clvision as clv
from clvision.runtime import choices, choose, op, trees
from clvision.runtime.opencl.selection import current_engine
from clvision.runtime.recording import Recording, Tensor, recorded
from clvision.runtime.traits import Target
from clvision.tuning import trials, tuner
from tests.cli.invoke import clvision
from tests.support import ROOT, photo

EVERY_TRIAL = [
    pytest.param(trial, id=f"{group}{at}")
    for group, several in trials.TRIALS.items()
    for at, trial in enumerate(several)
]
CPU = Target(key="Example CPU / Portable Computing Language 3.0")


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    """A tuning file of the test's own, and small scratch images."""
    path = tmp_path / "cache" / "tuning.json"
    path.parent.mkdir()
    monkeypatch.setattr(choices, "tuning_file", lambda: path)
    monkeypatch.setattr(trials, "SIZES", ((200, 300),))
    choices._winners.cache_clear()
    yield path
    choices._winners.cache_clear()


def chosen(name, candidates, size, target=CPU):
    with recorded(Recording(target)):
        return choose(name, candidates, size)


def specs_of(arrays):
    return [clv.Spec(array.shape, array.dtype) for array in arrays]


def test_every_choice_is_reached_by_a_trial():
    source = "".join(path.read_text() for path in (ROOT / "src").rglob("*.py"))
    calls = re.findall(r"\b(?:choose|gpu_group)\(\s*([^,]+),", source)
    named = {name for call in calls for name in re.findall(r'"(.+?)"', call)}
    reached = {
        key.rpartition("/")[0]
        for trial in itertools.chain(*trials.TRIALS.values())
        for specs in [specs_of(make((480, 640)) for make in trial.inputs)]
        for target in (Target(), Target(gpu=True, lanes=1))
        for key in tuner.offers(trial, specs, target)
    }
    assert reached == named


@pytest.mark.parametrize("trial", EVERY_TRIAL)
def test_no_candidate_changes_a_value(trial):
    arrays = [make((150, 1100)) for make in trial.inputs]

    def result(settings):
        with choices.trying(settings):
            found = clv.plan(trial.function, *specs_of(arrays))(*arrays)
        found = vars(found) if isinstance(found, clv.Detections) else found
        return [array.tobytes() for array in trees.matched(found, found, np.ndarray)]

    offered = tuner.offers(trial, specs_of(arrays), current_engine().target)
    expected = offered and result({})
    for at in range(1, max(map(len, offered.values()), default=0)):
        assert result({key: some[at % len(some)] for key, some in offered.items()}) == expected


def test_tuned_detections_are_the_same():
    def detect():
        detector = clv.Detector.load("people", suppression=None, threshold=-3)
        found = clv.plan(detector, *specs_of([photo("camera")]))(photo("camera"))
        return found.boxes.tobytes(), found.scores.tobytes()

    with choices.trying({}) as offered:
        expected = detect()
    assert len(offered) >= 2
    assert expected[0]
    choices.keep(current_engine(), {key: some[-1] for key, some in offered.items()})
    assert detect() == expected


def test_winners_apply_at_once():
    seen = []

    @op
    def probe(values: Tensor) -> Tensor:
        seen.append(choose("probe", (1, 2), values.size))
        return values

    for winner in (None, 2, None):
        choices.keep(current_engine(), {"probe/0": winner})
        probe(np.zeros(3))
        probe(np.zeros(3))
    assert seen == [1, 2, 1]


def test_a_version_1_file(file):
    shutil.copy(Path(__file__).with_name("tuning-v1.json"), file)
    assert chosen("opencv_blocks", (32, 16, 64), 100_000) == 64
    assert chosen("warp", [(256, 32), (64, 64)], 1080 * 1920) == (64, 64)
    assert chosen("opencv_blocks", (32, 16, 64), 1000) == 32
    assert chosen("opencv_blocks", (32, 16), 100_000) == 32
    newer_driver = dataclasses.replace(CPU, key=f"{CPU.key}.1")
    assert chosen("opencv_blocks", (32, 16, 64), 100_000, newer_driver) == 32

    before = json.loads(file.read_text())["devices"]
    choices.keep(current_engine(), {"a/1": (2, 3)})
    ours = {current_engine().target.key: {"a/1": [2, 3]}}
    assert json.loads(file.read_text()) == {"version": 1, "devices": before | ours}


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"version": 1, "devices": {"a": {',
        b'{"version": 2, "devices": {}}',
        b'{"version": 1, "devices": {"a": 3}}',
        b'{"version": 1}',
        b"[1]",
        b"\xff" * 9999,
        b"[" * 99_999,
    ],
    ids=lambda content: repr(content[:40]),
)
def test_a_damaged_file_is_ignored_with_one_warning(file, content):
    file.write_bytes(content)
    with pytest.warns(RuntimeWarning, match=r"tuning\.json is ignored") as caught:
        assert [chosen("warp", (1, 2), 9) for _ in range(2)] == [1, 1]
    assert len(caught) == 1
    assert len(str(caught[0].message)) < 500


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [
        ([[10, 9, 8], [20, 19, 16]], (2, 1.25)),
        ([[10, 9.8, 11]], (0, 1)),  # too small a gain
        ([[10, 5], [10, 11]], (0, 1)),  # at the cost of another trial
        ([[10, [5, 5, 5, *[10] * 7]]], (0, 1)),  # only while it was screened
        ([[10, [8, 8, 11]]], (0, 1)),  # not steadily
        ([[10, [8] * 5 + [99]]], (1, 1.25)),  # but one disturbance is forgiven
    ],
)
def test_only_a_clear_gain_wins(seconds, expected):
    timers = [[itertools.cycle(np.ravel(one)).__next__ for one in row] for row in seconds]
    assert tuner._clear_winner(timers) == pytest.approx(expected)


def test_tune_keeps_the_fastest(file, monkeypatch):
    def timer(self, settings):
        ((key, offered),) = self.offers.items()
        return lambda: 1.0 if settings[key] == offered[-1] else 2.0

    monkeypatch.setattr(tuner._Workload, "timer", timer)
    steps = []
    assert clv.tune(only="statistics", progress=lambda *step: steps.append(step)) == {
        "histogram/4": 2
    }
    assert steps == [(0, 1), (1, 1)]
    with choices.trying({}) as offered:
        clv.infer(clv.histogram, clv.Spec((200, 300), np.uint8))
    (winners,) = json.loads(file.read_text())["devices"].values()
    assert winners == {"histogram/4": offered["histogram/4"][-1]}


def test_the_command_replaces_a_damaged_file(file):
    file.write_text("{")
    done = clvision("tune", "--only", "statistics", "--only", "statistics")
    assert done.status == 0, done.err
    assert re.search(r"^[01] of 1 setting beat the default\.\nSaved to .*json$", done.out, re.M)
    assert done.err.count("is ignored") == 1
    assert list(json.loads(file.read_text())["devices"]) == [current_engine().target.key]


def test_bad_arguments_and_folders(file):
    with pytest.raises(ValueError, match=r"only must be 'hog', .* or 'statistics', got 3"):
        clv.tune(only=3)
    with pytest.raises(TypeError, match="progress must be a function"):
        clv.tune(progress=True)
    file.parent.rmdir()
    file.parent.write_text("in the way")
    done = clvision("tune")
    assert done.status == 1
    assert str(file.parent) in done.err
    assert "Timing" not in done.err
