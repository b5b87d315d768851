"""What many tests need: golden vectors, the real data, photos and fresh processes."""

import functools
import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

ROOT = Path(__file__).parent.parent
GOLDEN = ROOT / "tests" / "golden"
DATA = ROOT.parent / "shared" / "data"


def data(name):
    """The path of real data. The test is skipped where it is missing."""
    if not (DATA / name).exists():
        pytest.skip(f"needs ../shared/data/{name}")
    return DATA / name


@functools.cache
def _cases():
    return json.loads((GOLDEN / "cases.json").read_text())


def golden(function):
    """ACL's cases for a function, as pytest parameters whose inputs, outputs and aux are arrays."""
    with np.load(GOLDEN / f"{function}.npz") as file:
        arrays = dict(file)
    cases = []
    for number, case in enumerate(_cases()[function]):
        loaded = {
            part: {role: arrays[key] for role, key in (case.get(part) or {}).items()}
            for part in ("inputs", "outputs", "aux")
        }
        cases.append(pytest.param(SimpleNamespace(**case | loaded), id=f"{function}{number}"))
    return cases


@functools.cache
def photo(name):
    """One of scikit-image's bundled photos, such as "astronaut" (colour) or "camera" (grey)."""
    from skimage import data as photos

    image = getattr(photos, name)()
    image.flags.writeable = False
    return image


def noise(shape, dtype=np.uint8, seed=0):
    """Seeded values: an integer dtype's whole range, or floats from 0 to 255."""
    rng = np.random.default_rng(seed)
    if np.dtype(dtype).kind == "f":
        return rng.uniform(0, 255, shape).astype(dtype)
    return rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)


def run_python(*args, env=None, timeout=120, **options):
    """Run this checkout in a new Python process, and give the CompletedProcess."""
    paths = os.pathsep.join(filter(None, [str(ROOT / "src"), os.environ.get("PYTHONPATH")]))
    return subprocess.run(
        [sys.executable, *map(str, args)],
        env=os.environ | {"PYTHONPATH": paths} | {k: str(v) for k, v in (env or {}).items()},
        capture_output=True,
        text=True,
        timeout=timeout,
        check=False,
        **options,
    )


def run_code(code, **options):
    """What a piece of code prints in a new process, in which it must succeed."""
    done = run_python("-c", textwrap.dedent(code), **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()
