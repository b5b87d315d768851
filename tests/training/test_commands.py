"""`clvision train` and `clvision evaluate`, and the tutorial that uses them."""

import json
import re
import runpy
import shlex
import sys
from dataclasses import replace

import pytest
from PIL import Image

import clvision as clv
from clvision.training.report import FILES
from tests.cli.invoke import clvision
from tests.labelled import coco, edit, ring_detector, scene, scenes, yolo
from tests.support import ROOT


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_tutorial_and_the_example(folder, capsys, monkeypatch):
    yolo(folder / "labelled/train", scenes(range(4)))
    yolo(folder / "labelled/val", scenes(range(4, 6)))
    (folder / "labelled/train/classes.txt").rename(folder / "labelled/classes.txt")
    (folder / "labelled/val/classes.txt").unlink()
    Image.fromarray(scene(6)[0]).save("new.png")
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/training.md").read_text(), re.S))

    trained, scored, found = (
        clvision(*shlex.split(line)[1:]) for line in blocks["sh"].splitlines()
    )
    assert (trained.status, scored.status, found.status) == (0, 0, 0)
    assert "hard negatives, round 3 of 3" in trained.err
    assert scored.out.splitlines()[1].split()[:5] == ["ring", "1.000", "0.000", "1.000", "1.000"]
    assert {path.name for path in (folder / "report").iterdir()} == set(FILES)
    assert [one["label"] for one in json.loads(found.out)["detections"]] == ["ring", "ring"]

    from_command = clv.Detector.load("model.safetensors")
    exec(blocks["python"], {})
    assert "AP 1.00, precision 1.00, recall 1.00" in capsys.readouterr().out
    assert clv.Detector.load("model.safetensors") == from_command

    monkeypatch.setattr(sys, "argv", ["", "labelled/train", "new.png"])
    runpy.run_path(ROOT / "examples/train_detector.py")
    assert capsys.readouterr().out.count("ring [") == 2


def test_options_reach_the_trainer_and_left_out_boxes_are_told(folder):
    items = scenes(range(2), ("ring", "tall"))
    items[0][1].append([0, 0, 60, 9]), items[0][2].append("ring")
    items += scenes(range(2, 4))
    options = "--label", "ring", "--no-flip", "--cost", "2", "--seed", "3"
    done = clvision("train", path := coco(folder, items), *options)
    assert "p0.png: left out the ring box 60 x 9 at (0, 0)" in done.err
    with pytest.warns(UserWarning, match="left out"):
        expected = clv.train(path, labels="ring", flip=False, cost=2, seed=3)
    assert clv.Detector.load("model.safetensors") == expected


def test_json(folder):
    ring_detector().save("m.safetensors")
    path = coco(folder, scenes(range(10, 14)))
    done = clvision("evaluate", "m.safetensors", path, "--split=val", "--json", "--threshold=9")
    result = json.loads(done.out)
    assert (result["threshold"], result["ap"], result["recall"], result["photos"]) == (9, 1, 0, 2)
    assert result["classes"]["ring"]["objects"] == 4


def test_several_classes_get_their_confusion_matrix(folder):
    (ring,) = ring_detector().models
    ring_detector().replace(models=[ring, replace(ring, label="hoop", bias=-99)]).save(
        "m.safetensors"
    )
    path = coco(folder, [(*scene(20)[:2], ["ring", "hoop"])])
    lines = clvision("evaluate", "m.safetensors", path).out.splitlines()
    assert lines[0].endswith("false alarms  AP@0.5:0.95")
    assert lines[-4:] == [
        "labelled \\ found as  hoop  ring  (missed)",
        "hoop                    0     1         0",
        "ring                    0     1         0",
        "(nothing)               0     0         0",
    ]
    result = json.loads(clvision("evaluate", "m.safetensors", path, "--json").out)
    assert result["confusion"] == [[0, 1, 0], [0, 1, 0], [0, 0, 0]]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("train coco.json -o old.safetensors", "old.safetensors already exists"),
        ("train coco.json -o model.xml", "ends in .safetensors"),
        ("train coco.json", "coco.json: the photo images/gone.png is missing"),
        ("train coco.json --method boosted --kind arm", "are for --method linear"),
        ("train nothing.json", "nothing.json: No such file"),
        ("evaluate people coco.json --split test", "has no split 'test'; it has train"),
        ("evaluate people coco.json --report .", "misses.png already exists"),
    ],
)
def test_faults_are_one_line_and_write_nothing(args, message, folder):
    edit(coco(folder, scenes([0])), "p0.png", "gone.png")
    (folder / "old.safetensors").touch(), (folder / "misses.png").touch()
    before = set(folder.iterdir())
    done = clvision(*args.split())
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)
    assert message in done.err
    assert set(folder.iterdir()) == before
