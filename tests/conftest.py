"""Lets one device run every kind of kernel body, and makes Oclgrind's reports fail a test."""

import functools
import re

import pytest

from clvision.runtime.opencl import selection
from clvision.runtime.replay import Replay

BODIES = {
    "cpu": {"gpu": False, "lanes": 8},
    "avx512": {"gpu": False, "lanes": 16},
    "neon": {"gpu": False, "lanes": 4},
    "gpu": {"gpu": True, "lanes": 1, "max_group": 1024, "local_bytes": 49152},
    "small": {"gpu": True, "lanes": 1, "max_group": 64, "local_bytes": 32768, "fp64": False},
}


def pytest_addoption(parser):
    parser.addoption("--body", choices=BODIES, help="run the kernels as on this kind of device")


@functools.cache
def imitating(body):
    engine = selection.current_engine()
    traits = dict(BODIES[body])
    for limit in ("max_group", "local_bytes"):
        if limit in traits:
            traits[limit] = min(traits[limit], getattr(engine.target, limit))
    return selection.imitation(engine, **traits)


@pytest.fixture(autouse=True, scope="session")
def chosen_body(request):
    body = request.config.getoption("--body")
    with selection.using(imitating(body) if body else selection.current_engine()):
        yield


@pytest.fixture(params=["own", "small"])
def both_bodies(request):
    """Runs a test as the device is, and again as a GPU with the smallest limits that we support."""
    if request.param == "own":
        yield
    elif request.config.getoption("--body"):
        pytest.skip("--body chooses the kernels")
    else:
        with selection.using(imitating("small")):
            yield


@pytest.fixture
def plans_made(monkeypatch):
    """A list that gains an entry whenever a function is recorded for a device."""
    made, record = [], Replay.__init__

    def counting(self, *args, **options):
        made.append(self)
        record(self, *args, **options)

    monkeypatch.setattr(Replay, "__init__", counting)
    return made


@pytest.fixture(autouse=True)
def oclgrind_is_silent(request):
    """Oclgrind only prints what it finds."""
    if selection.current_engine().device.platform.name != "Oclgrind":
        yield
        return
    capture = request.getfixturevalue("capfd")
    yield
    selection.synchronize()
    report = capture.readouterr().err
    faults = r"Invalid|data race|Uninitialized|divergence|Unaligned|FATAL|exceeds"
    assert not re.search(faults, report), report[:4000]
