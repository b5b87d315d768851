"""The jobs of examples/, each on made-up input whose right result is known."""

import json
import re

import av
import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

import clvision as clv
from tests.landmarks.predictors import random_forests, saved
from tests.support import ROOT, photo, run_python


def run(name, *args):
    """Run an example where OpenCV cannot be imported, and give what it printed."""
    code = (
        "import runpy, sys; sys.modules['cv2'] = None; del sys.argv[0]; runpy.run_path(sys.argv[0])"
    )
    done = run_python("-c", code, ROOT / "examples" / name, *args, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


def write_clip(path, images):
    """Without loss, since a codec's ringing around a moving thing is motion too."""
    with av.open(path, "w") as file:
        stream = file.add_stream("ffv1", 25, pix_fmt="bgr0")
        stream.height, stream.width = images[0].shape[:2]
        for image in images:
            file.mux(
                stream.encode(av.VideoFrame.from_ndarray(np.ascontiguousarray(image), "rgb24"))
            )
        file.mux(stream.encode())


def test_scan_document(tmp_path):
    page = np.ones((400, 300), bool)
    for line in range(40, 360, 32):
        page[line : line + 6, 30 : 130 + line * 7 % 140] = False
    seen = Image.fromarray(np.where(page, 230, 70).astype(np.uint8)).transform(
        (520, 600),
        Image.Transform.PERSPECTIVE,
        [1, 0.1, -120, -0.08, 1, -60, 1e-4, 2e-4],
        fillcolor=35,
    )
    lit = np.asarray(seen) * np.linspace(1, 0.7, 520) + np.random.default_rng(0).normal(
        0, 2, (600, 520)
    )
    Image.fromarray(lit.astype(np.uint8)).save(tmp_path / "photo.jpg")
    run("scan_document.py", tmp_path / "photo.jpg", tmp_path / "scan.png")
    scan = np.asarray(Image.open(tmp_path / "scan.png").resize((300, 400))) > 127
    inner = np.s_[5:-5, 5:-5]
    assert np.mean(scan[inner] == page[inner]) > 0.97
    assert np.mean(~scan[~page]) > 0.8


def test_detect_motion(tmp_path):
    images = np.tile(photo("astronaut")[:120, :200] // 2, (40, 1, 1, 1))
    for index in range(25, 40):
        images[index, 40:80, (index - 24) * 10 :][:, :24] = (255, 230, 200)
    write_clip(tmp_path / "in.mkv", images)
    lines = run("detect_motion.py", tmp_path / "in.mkv", tmp_path / "out.mp4").splitlines()
    boxes = [json.loads(line.partition(" ")[2]) for line in lines]
    assert boxes[10:25] == [[]] * 15
    for index in range(25, 40):
        left = (index - 24) * 10
        np.testing.assert_allclose(boxes[index], [[left, 40, left + 24, 80]], atol=5)
    assert len(list(clv.read_frames(tmp_path / "out.mp4"))) == 40


def test_steady_video(tmp_path):
    def shake(path):
        images = [frame.image[30:-30, 30:-30].astype(float) for frame in clv.read_frames(path)]
        assert len(images) == 12
        return abs(np.diff(images, axis=0)).mean()

    scene, rng = photo("astronaut")[20:260, 100:400], np.random.default_rng(0)
    turned = (ndimage.rotate(scene, rng.uniform(-1, 1), reshape=False, order=1) for _ in range(12))
    shifts = rng.integers(5, 15, (12, 2))
    write_clip(
        tmp_path / "in.mkv",
        [v[y:, x:][:220, :280] for v, (y, x) in zip(turned, shifts, strict=True)],
    )
    run("steady_video.py", tmp_path / "in.mkv", tmp_path / "out.mp4")
    assert shake(tmp_path / "out.mp4") < shake(tmp_path / "in.mkv") / 5


def test_the_manuals_page_prints_what_it_says(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    page = (ROOT / "docs" / "pipelines.md").read_text()
    exec("\n".join(re.findall(r"^```python\n(.*?)^```", page, re.M | re.S)), {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print.*  # (.*)", page)


def test_blur_faces(tmp_path):
    image = photo("astronaut")[:256, 100:356]
    write_clip(tmp_path / "in.mkv", [image] * 2)
    run("blur_faces.py", tmp_path / "in.mkv", tmp_path / "out.mp4")
    _, last = clv.read_frames(tmp_path / "out.mp4")
    face, collar = np.s_[80:150, 90:160], np.s_[190:, 60:200]
    before, after = (np.diff(each[..., 1].astype(int)) for each in (image, last.image))
    assert after[face].std() < 0.3 * before[face].std()
    assert after[collar].std() > 0.8 * before[collar].std()


def test_eye_aspect_ratio(tmp_path):
    forests = random_forests(points=68)
    forests.leaves[:] = 0
    eye = np.array([(0, 0), (1, -0.5), (3, -0.5), (4, 0), (3, 0.5), (1, 0.5)]) / 20
    forests.mean[36:48] = np.vstack([eye + 0.2, eye + 0.6])
    write_clip(
        tmp_path / "in.mkv", [photo("astronaut")[:256, 100:356], np.zeros((256, 256, 3), "u1")]
    )
    printed = run("eye_aspect_ratio.py", saved(tmp_path / "68.dat", forests), tmp_path / "in.mkv")
    assert printed == "0 0.25\n1\n"


@pytest.mark.parametrize(
    "name", sorted(p.name for p in ROOT.glob("examples/*.py") if "sys.argv" in p.read_text("utf-8"))
)
def test_without_its_arguments_an_example_says_how_to_run_it(name):
    done = run_python(ROOT / "examples" / name)
    assert done.returncode == 1
    assert re.search(rf"python \S*{name} \w", done.stderr)
    assert "Traceback" not in done.stderr
