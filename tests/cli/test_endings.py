"""However a job ends, its status tells the truth and nothing is left half-written."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from clvision.files import claiming, make_folders
from tests.cli.invoke import clvision
from tests.labelled import coco, scenes
from tests.media import save_picture, save_video, scene


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_picture(Path("in/a.png"))


@pytest.mark.parametrize("blocked", ["b/x.png", "b/x.mp4"])
def test_a_blocked_drawing_costs_no_result_and_no_other_drawing(blocked):
    save_picture(Path("in/c.png")), os.mkdir("in/b"), os.mkdir("out"), Path("out/b").touch()
    path = Path("in", blocked)
    save_picture(path) if path.suffix == ".png" else save_video(path, [scene()] * 2)
    job = "detect", "in", "--threshold", -3, "--overwrite", "-o"
    done = clvision(*job, "drawn.json", "--draw", "out")
    assert (done.status, done.err.count(f"in/{blocked}: out/b: A file, where a folder")) == (3, 1)
    assert sorted(os.listdir("out")) == ["a.png", "b", "c.png"]
    clvision(*job, "plain.json")
    assert Path("drawn.json").read_text() == Path("plain.json").read_text()


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("detect in -o out.csv", "out.csv"),
        ("detect in --draw .", "a.png"),
        ("features in -o out.npy", "out.npy"),
        ("train set", "model.safetensors"),
        ("evaluate people set --report .", "misses.png"),
    ],
)
def test_an_output_has_one_job(command, output):
    coco(Path("set"), scenes([0]))
    with claiming(output, False):
        done = clvision(*command.split(), "--overwrite")
    assert done.status in (1, 3)
    assert f"{output} is being written by a job that is still running" in done.err
    assert sorted(os.listdir()) == ["in", "set"]


@pytest.mark.parametrize(
    ("redirection", "status", "lines"),
    [(">&-", 1, 0), ("-o out.jsonl >&- <&-", 0, 0), ("2>&-", 0, 1), ("2>/dev/full", 0, 1)],
)
def test_closed_standard_streams(redirection, status, lines):
    command = f'"$0" -m clvision.cli detect in {redirection}'
    done = subprocess.run(["sh", "-c", command, sys.executable], capture_output=True, timeout=200)
    assert (done.returncode, len([*map(json.loads, done.stdout.splitlines())])) == (status, lines)
    assert (b"standard output" in done.stderr) == bool(status)


def test_a_command_leaves_the_signal_handlers_as_they_were():
    before = signal.getsignal(signal.SIGTERM)
    assert clvision("detect", "in").status == 0
    assert signal.getsignal(signal.SIGTERM) == before


def test_a_tree_deeper_than_the_stack():
    deep, limit = Path(*["d"] * 260), sys.getrecursionlimit()
    make_folders(deep)
    os.rename("in/a.png", deep / "a.png")
    clvision("detect", deep / "a.png", "--draw", "imported")
    sys.setrecursionlimit(250)
    try:
        assert clvision("detect", "d", "--draw", "in").status == 0
    finally:
        sys.setrecursionlimit(limit)
    assert Path("in", *deep.parts[1:], "a.png").is_file()
