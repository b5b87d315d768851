"""The manual's examples run, its links lead somewhere, and its generated pages are current."""

import re

import pytest

import clvision as clv
from docs import make_reference
from tests.support import ROOT, run_python

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/detection.md", "docs/devices.md"])
def test_examples_run(page, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)
    names = {}
    exec("\n".join(blocks), names)
    assert names["image"].shape == (576, 768, 3)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text()):
        assert (page.parent / target).exists(), target


def test_the_reference_is_current():
    assert make_reference.page() == make_reference.PAGE.read_text(), "run `make docs`"


def test_the_gallery_shows_every_op(tmp_path):
    done = run_python(ROOT / "examples" / "gallery.py", tmp_path, timeout=300)
    assert done.returncode == 0, done.stderr
    page = (tmp_path / "gallery.md").read_text()
    assert page == (ROOT / "docs" / "gallery.md").read_text()
    ops = {name for name in clv.__all__ if hasattr(getattr(clv, name), "in_place")}
    assert ops <= set(re.findall(r"\w+", page))
