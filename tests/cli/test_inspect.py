import json
import re

import numpy as np
import pytest

import clvision as clv
from tests.cli.invoke import clvision
from tests.io.annotations.sets import ITEMS
from tests.labelled import coco, scenes


@pytest.fixture
def path(tmp_path):
    return coco(tmp_path, [*ITEMS, (ITEMS[1][0], [[9, 9, 9, 20]], ["\x1b[31mdog"])])


def test_the_summary(path):
    done = clvision("inspect", path)
    assert (done.status, done.err) == (0, "")
    assert done.out.startswith("COCO: 4 photos (val 2, train 2), 3 boxes (cat 2, café table 1)\n")
    assert re.search(r"\ncat +2 +0 +2 +23 / 26 / 30 +21 / 30 / 40\n", done.out)
    assert re.search(r"\n\\x1b\[31mdog +0 +0 +0\n", done.out)
    assert re.search(r"Impossible boxes \(1\):\n.*p3.png has no area", done.out)


def test_json_of_one_split(path):
    found = json.loads(clvision("inspect", path, "--split", "train", "--json").out)
    assert found["splits"] == {"train": {"photos": 2, "boxes": 2, "background": 1}}
    assert (found["classes"]["cat"]["height"], found["remarks"]) == ([40, 40, 40], {})


@pytest.mark.parametrize(("given", "written"), [("a/b.png", "a/b.png"), ("a", "a/sheet.png")])
def test_the_sheet_shows_the_box_on_its_photo(tmp_path, given, written):
    path = coco(tmp_path, [(np.zeros((320, 640), np.uint8), [[200, 100, 400, 300]], ["x"])])
    assert clvision("inspect", path, "--draw", tmp_path / given).status == 0
    row = clv.read_image(tmp_path / written)[8 + 18 + 100, 8:-8]
    assert np.flatnonzero(row.any(1)).tolist() == [100, 101, 198, 199]
    assert "--overwrite" in clvision("inspect", path, "--draw", tmp_path / given).err


def test_training_begins_with_the_summary(tmp_path):
    (coco(tmp_path, scenes(range(2))).parent / "images/p1.png").write_text("no picture")
    done = clvision("train", tmp_path, "--label", "cat", "-o", tmp_path / "m.safetensors")
    first, second, _ = done.err.splitlines()
    assert first == "COCO: 1 photo (train 1), 2 boxes (ring 2)"
    assert "p1.png: cannot be read" in second
