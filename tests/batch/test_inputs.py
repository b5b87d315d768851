import os
from pathlib import Path

import pytest

from clvision.batch.drawings import drawing_paths
from clvision.batch.inputs import find_sources


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    strays = ["p/.DS_Store", "p/._b.jpg", "p/.cache/x.jpg", "p/Thumbs.db", "p/notes.txt"]
    for name in ["p/b.jpg", "p/A.JPG", "p/s/b.jpg", "p/s/v.MOV", "t [1]/x[2].png", *strays]:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).touch()


def paths(inputs, **options):
    return [source.path for source in find_sources(inputs, **options)]


ALL = ["p/A.JPG", "p/b.jpg", "p/s/b.jpg", "p/s/v.MOV"]


@pytest.mark.parametrize("given", ["p", "p/", Path("p"), ["p"], "p/*", "p/**", "p/**/*"])
def test_folders_and_patterns_give_media_once_in_order(given):
    assert paths(given) == ALL


def test_named_files_are_taken_as_they_come():
    named = ["p/notes.txt", "p/b.jpg", "p/b.jpg", "p/._b.jpg"]
    assert paths(iter(named)) == named


@pytest.mark.parametrize("given", ["t [1]", "t [1]/x[2].png", "t [1]/*.png", "[t]*/x*"])
def test_brackets_in_names(given):
    assert paths(given) == ["t [1]/x[2].png"]


def test_links_are_followed_but_not_in_circles():
    os.symlink("..", "p/s/up")
    os.symlink("../t [1]", "p/z")
    assert paths("p") == [*ALL, "p/z/x[2].png"]


@pytest.mark.parametrize("given", ["p", "p/**/*.*"])
def test_the_drawings_folder_is_not_read(given):
    assert paths(given, avoid="p/s") == ALL[:2]


def test_inputs_that_give_nothing():
    os.mkdir("empty")
    for given, why in [("x.jpg", "no such file"), ("empty", "no pictures"), ("*.x", "matches no")]:
        with pytest.raises(FileNotFoundError, match=why):
            find_sources(given)
        assert [bool(source.error) for source in find_sources([given, "p/b.jpg"])] == [True, False]
    with pytest.raises(TypeError, match=r"inputs.*int"):
        find_sources([3])


def test_every_drawing_has_a_name_of_its_own():
    for name in ["B.jpg", "b-2.jpg", "v.avi", "c.tif"]:
        Path(name).touch()
    sources = find_sources(["p", "p/s/b.jpg", "B.jpg", "b-2.jpg", "p/s/v.MOV", "v.avi", "c.tif"])
    names = "A.JPG b.jpg s/b.jpg s/v.mp4 b-2.jpg B-3.jpg b-2-2.jpg v.mp4 v-2.mp4 c.png"
    assert drawing_paths(sources, "out", False) == [f"out/{name}" for name in names.split()]


def test_a_drawing_never_replaces_an_input():
    with pytest.raises(FileExistsError, match=r"p/A\.JPG is an input"):
        drawing_paths(find_sources("p"), "p", True)
