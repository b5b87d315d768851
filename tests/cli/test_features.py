import csv
import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import clvision as clv
from clvision.batch import features
from tests.cli.invoke import clvision
from tests.media import cut_short, save_picture, scene


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def listing():
    with open("out.files.csv", newline="", encoding="utf-8") as file:
        return [(int(row["row"]), row["source"]) for row in csv.DictReader(file)]


@pytest.mark.parametrize(
    ("kind", "name"),
    [("opencv", "OpenCVHOG"), ("arm", "ArmHOG"), ("skimage", "SkimageHOG"), ("fhog", "FHOG")],
)
def test_each_row_is_its_pictures_features(monkeypatch, kind, name):
    monkeypatch.setattr(features, "PIXELS_PER_BATCH", 2 * 48 * 64)
    images = [scene(0, 64, 48), scene(1), scene(2)[..., 0], scene(3, 30, 300), scene(4)]
    for number, image in enumerate(images):
        save_picture(Path(f"=in/{number}.png"), image)
    cut_short(save_picture(Path("=in/1b.png")))
    done = clvision(
        "features", "=in", "--kind", kind, "--width", 48, "--height", 64, "-o", "out.npy"
    )
    assert done.status == 3
    assert "1b.png" in done.err
    assert listing() == [(number, f"./=in/{number}.png") for number in range(5)]
    for row, image in zip(np.load("out.npy"), images, strict=True):
        picture = Image.fromarray(image).convert("L") if kind == "arm" else Image.fromarray(image)
        fitted = np.asarray(picture.resize((48, 64), Image.Resampling.BILINEAR))
        np.testing.assert_allclose(
            row, getattr(clv, name)()(fitted).ravel(), atol=1e-6, strict=True
        )


def test_existing_output_needs_overwrite():
    job = ("features", save_picture(Path("a.png")), "-o", "out.npy")
    Path("out.npy").write_text("precious")
    assert (clvision(*job).status, Path("out.npy").read_text()) == (1, "precious")
    assert clvision(*job, "--overwrite").status == 0
    assert np.load("out.npy").shape == (1, 3780)


@pytest.mark.parametrize(
    "args",
    [
        ("a.png", "-o", "out.csv"),
        ("a.png", "-o", "nowhere/out.npy"),
        ("a.png", "-o", "out.npy", "--width", 4),
        ("a.png", "-o", "out.npy", "--width", 10**9),
        ("cut.png", "-o", "out.npy"),
    ],
    ids=str,
)
def test_a_failure_is_one_line_and_leaves_nothing(args):
    save_picture(Path("a.png"))
    cut_short(save_picture(Path("cut.png")))
    done = clvision("features", *args)
    assert done.status in (1, 3)
    assert done.err.count("\n") == 1
    assert sorted(os.listdir()) == ["a.png", "cut.png"]
