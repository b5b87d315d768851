"""OpenCV's model files, in both directions, and what damage does to them."""

import gzip
from pathlib import Path

import cv2
import numpy as np
import pytest

import clvision as clv
from clvision.compat.opencv import HOGDescriptor
from tests.compat.opencv_pairs import both

SETTINGS = (24, 16), (16, 8), (4, 8), (8, 4), 5, 3, -1, 0, 0.25, False, 7, True
FORMATS = ["xml", "yml", "json", "xml.gz"]


def state(hog):
    names = [name for name in dir(cv2.HOGDescriptor()) if not name.startswith("_")]
    values = {name: getattr(hog, name) for name in names if not callable(getattr(hog, name))}
    coefficients = np.ravel(hog.svmDetector).tolist()
    return values | {"winSigma": hog.getWinSigma(), "svmDetector": coefficients}


def saved(folder, extension):
    path = folder / f"model.{extension}"
    both(*SETTINGS)[1].save(str(path))
    return path


@pytest.mark.parametrize("extension", [*FORMATS, "YAML", "json.gz", "txt"])
def test_each_reads_the_other(tmp_path, extension):
    rng = np.random.default_rng(0)
    values = rng.normal(size=121) * 10.0 ** rng.integers(-30, 30, 121)
    values[:3] = 0, 4, 1e10
    for hog in (*both(*SETTINGS, detector=values), HOGDescriptor(), cv2.HOGDescriptor()):
        path = str(tmp_path / f"model.{extension}")
        hog.save(path)
        assert state(HOGDescriptor(filename=path)) == state(cv2.HOGDescriptor(path)) == state(hog)


@pytest.mark.parametrize("name", ["1a.b c.xml", "a-b.yml.gz", "-x.json", "_.xml"])
def test_the_default_name_is_opencvs(tmp_path, name):
    names = []
    for hog in both(*SETTINGS):
        hog.save(str(tmp_path / name))
        storage = cv2.FileStorage(str(tmp_path / name), cv2.FILE_STORAGE_READ)
        names.append(storage.getFirstTopLevelNode().name())
    assert names[0] == names[1]


def test_named_objects(tmp_path):
    first, second = HOGDescriptor(), both(*SETTINGS)[0]
    first.save(tmp_path / "a.yml", "one")
    second.save(tmp_path / "b.yml", "two")
    path = tmp_path / "both.yml"
    texts = [(tmp_path / name).read_text() for name in ("a.yml", "b.yml")]
    path.write_text(texts[0] + texts[1].split("---\n")[1])
    hog = HOGDescriptor(path)
    assert state(hog) == state(first)
    assert hog.load(path, "two") is True
    assert state(hog) == state(second)
    with pytest.raises(ValueError, match="no object 'three', only 'one, two'"):
        hog.load(path, "three")
    with pytest.raises(ValueError, match="objname must be letters"):
        hog.save(path, "<two>")

    hog.load(path, "one")  # it has no coefficients, so the others stay, and no longer fit
    assert len(hog.svmDetector) == 121
    assert not hog.checkDetectorSize()
    with pytest.raises(ValueError, match=r"3780 weights.*got 121"):
        hog.detect(np.zeros((128, 64), np.uint8))


@pytest.mark.parametrize(
    ("extension", "changes"),
    [
        ("yml", {"%YAML:1.0": "%YAML 1.2", "ion: 0": "ion: false", "ent: 1": "ent: true"}),
        ("yml", {"---\n": "", "0.25": "2.5e-001"}),
        ("json", {'ent": 1': 'ent": true'}),
        ("xml", {"<nbins>": "<!-- bins --><nbins>"}),
        *[(extension, {"\n": "\r\n"}) for extension in FORMATS[:3]],
    ],
)
def test_other_versions_and_editors(tmp_path, extension, changes):
    path = saved(tmp_path, extension)
    expected, text = state(HOGDescriptor(path)), path.read_text()
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    path.write_bytes(text.encode("utf-8-sig"))
    assert state(HOGDescriptor(path)) == expected


def test_old_files_are_unsigned(tmp_path):
    path = saved(tmp_path, "yml")
    path.write_text(path.read_text().replace("   signedGradient: 1\n", ""))
    assert HOGDescriptor(path).signedGradient is False


@pytest.mark.parametrize("extension", FORMATS)
def test_detector_load(tmp_path, extension):
    path = tmp_path / f"people.{extension}"
    both()[1].save(str(path))
    (model,) = clv.Detector.load(path).models
    weights = cv2.HOGDescriptor_getDefaultPeopleDetector()
    assert model == clv.Model.from_opencv(weights, clv.OpenCVHOG(), (128, 64))
    cv2.HOGDescriptor().save(str(path))
    with pytest.raises(ValueError, match=r"people.*it has no SVMDetector"):
        clv.Detector.load(path)


def test_missing_files(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"nothing\.xml"):
        HOGDescriptor(tmp_path / "nothing.xml")
    with pytest.raises(FileNotFoundError, match=r"a\.xml"):
        HOGDescriptor().save(tmp_path / "nowhere" / "a.xml")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[ 24, 16 ]", "[ 2000000000, 16 ]", "winSize must be an integer from 1 to 4096"),
        ("[ 24, 16 ]", "[ 4096, 4096 ]", "got 121 values"),
        ("[ 24, 16 ]", "[ 24, 16, 3 ]", "winSize has 3 numbers"),
        ("[ 4, 8 ]", "[ 0, 8 ]", "blockStride must be an integer"),
        ("nbins: 5", "nbins: 1e300", "nbins must be an integer"),
        ("nbins: 5", "nbins: five", "nbins holds something other than numbers"),
        ("nbins: 5", "bins: 5", "it lacks nbins"),
        ("nbins: 5", "nbins: " + "[" * 100_000, "depth"),
        ("SVMDetector: [", "SVMDetector: [ 1e99,", "must be finite"),
        ("winSize", "size", "not what HOGDescriptor.save writes"),
    ],
    ids=lambda text: text[:20],
)
def test_absurd_files(tmp_path, old, new, message):
    path = saved(tmp_path, "yml")
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(ValueError, match=f"model.yml is not a usable model file: .*{message}"):
        clv.Detector.load(path)


def test_a_file_that_unpacks_to_too_much(tmp_path):
    path = tmp_path / "large.xml.gz"
    path.write_bytes(gzip.compress(b" " * 2**20) * 1000)
    with pytest.raises(ValueError, match="limit of 32 MiB"):
        clv.Detector.load(path)


@pytest.mark.parametrize("extension", FORMATS)
def test_files_that_are_cut_short(tmp_path, extension):
    path = saved(tmp_path, extension)
    whole = path.read_bytes().rstrip()
    for length in (*range(0, len(whole), 23), len(whole) - 1):
        path.write_bytes(whole[:length])
        with pytest.raises(ValueError, match=f"model.{extension} is not a usable"):
            clv.Detector.load(path)


def refusal(path: Path):
    try:
        clv.Detector.load(path)
    except ValueError as error:
        return str(error)
    return None


@pytest.mark.parametrize("extension", FORMATS)
def test_mutated_files_open_or_are_refused_by_name(tmp_path, extension):
    path, rng = saved(tmp_path, extension), np.random.default_rng(1)
    whole = path.read_bytes()
    pieces = [b"", *b'- 9999 e99 . [ ] { } < > " : , &a *a nan null \n \0 \xff'.split(b" ")]
    messages = []
    for _ in range(400):
        at = int(rng.integers(500 if rng.random() < 0.7 else len(whole)))
        path.write_bytes(whole[:at] + pieces[rng.integers(len(pieces))] + whole[at + at % 4 :])
        messages.append(refusal(path))
    refused = [message for message in messages if message]
    assert len(refused) > 200
    assert all(text.startswith(str(path)) and len(text) < 600 for text in refused)
