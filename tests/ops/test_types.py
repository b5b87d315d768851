"""Ops keep their parameters and result types under a type checker."""

import runpy
from pathlib import Path

import pytest

from tests.support import ROOT, run_python

EXAMPLE = Path(__file__).with_name("typed_example.py")


def test_a_typed_program_passes_mypy_and_its_mistakes_do_not():
    pytest.importorskip("mypy")
    done = run_python("-m", "mypy", EXAMPLE, env={"MYPYPATH": ROOT / "src"}, cwd=ROOT, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_typed_program_runs():
    assert runpy.run_path(EXAMPLE)["spread"] == 0
