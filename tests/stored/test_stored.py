"""What users stored with a release opens whole, and their calls give what they gave then."""

import dataclasses
import inspect
import json
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest

import clvision as clv
from tests.cli.invoke import clvision
from tests.stored import samples
from tests.support import run_code

pytest.importorskip("sklearn")

STORED = Path(__file__).with_name("0.1.0")
PICKLES = sorted(path.stem for path in STORED.glob("pickles/*.pickle"))
with np.load(STORED / "results.npz") as file:
    RESULTS = dict(file)


@pytest.fixture(scope="module")
def todays():
    return samples.objects(STORED)


def observed(value):
    """What a user can learn of an object, in a form that NumPy compares."""
    name, patch = type(value).__name__, samples.patch()
    if name == "Plan":
        return value(patch)
    if name == "HOGTransformer":
        return value.transform(patch.reshape(1, -1))
    if name == "HOGDescriptor":
        return value.winSize, value.svmDetector, value.detect(patch)
    if name.endswith("object_detector"):
        return value.__getstate__()
    if name in ("Detections", "FileResult"):
        return [observed(getattr(value, field.name)) for field in dataclasses.fields(value)]
    if name == "Evaluation":
        return value.ap, value.found, value.false_alarms, value.classes["ring"].objects
    if isinstance(value, Exception):
        return value.args
    return value.numpy() if name == "Array" else value


@pytest.mark.parametrize("name", PICKLES)
def test_a_pickle_opens_whole(name, todays):
    old, new = pickle.loads((STORED / "pickles" / f"{name}.pickle").read_bytes()), todays[name]
    assert type(old) is type(new)
    if name == "ops":
        new = {name: new[name] for name in old}
    np.testing.assert_equal(observed(old), observed(new))
    if dataclasses.is_dataclass(old):  # fields that came later have values too
        assert all(hasattr(old, field.name) for field in dataclasses.fields(old))


def test_an_old_name_is_found_before_clvision_is_imported():
    code = "import pickle; print(pickle.load(open('FHOG.pickle', 'rb')))"
    assert run_code(code, cwd=STORED / "pickles") == "FHOG(cell=4)"


def test_every_released_class_has_a_pickle():
    released = (STORED / "public_api.txt").read_text()
    classes = {name for name in clv.__all__ if inspect.isclass(getattr(clv, name))}
    assert {name for name in classes if f"clvision.{name}." in released} <= set(PICKLES)


@pytest.mark.parametrize("name", sorted({key.split()[0] for key in RESULTS}))
def test_a_call_gives_what_it_gave(name):
    for at, part in enumerate(samples.calls(STORED)[name]()):
        want = RESULTS[f"{name} {at}"]
        assert (part.shape, part.dtype) == (want.shape, want.dtype)
        refined = name == "trained" and at == 0  # these boxes are computed from the features
        np.testing.assert_allclose(part, want, rtol=1e-6, atol=5e-3 if refined else 1e-4)


def test_an_unfinished_job_is_resumed(tmp_path, monkeypatch):
    shutil.copytree(STORED, tmp_path / "job")
    monkeypatch.chdir(tmp_path / "job")
    done = clvision(*samples.JOB, "--resume")
    assert (done.status, done.err.count("0-bad.png")) == (3, 1)
    assert "2 further pictures" in done.err
    got, want = (
        [json.loads(line) for line in Path(name).read_text().splitlines()]
        for name in ("found.jsonl", "finished.jsonl")
    )
    assert got[0] == want[0]
    assert [(r["source"], len(r["detections"])) for r in got] == [
        (r["source"], len(r["detections"])) for r in want
    ]
