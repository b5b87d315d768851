"""A built wheel holds all that the command needs."""

import json
import zipfile

from tests.support import ROOT, run_python


def test_the_wheel_detects_outside_the_checkout(tmp_path):
    built = run_python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    assert built.returncode == 0, built.stderr
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "a site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    package = ROOT / "src" / "clvision"
    wanted = {p.relative_to(package) for p in package.rglob("*.*") if p.suffix != ".pyc"}
    assert all((site / "clvision" / path).exists() for path in wanted)
    assert next(site.glob("*.dist-info/licenses/NOTICE")).stat().st_size

    code = "import clvision.cli as cli; assert 'a site' in cli.__file__; cli.main()"
    picture = ROOT / "examples" / "street.jpg"
    done = run_python("-c", code, "detect", picture, cwd=tmp_path, env={"PYTHONPATH": site})
    assert done.returncode == 0, done.stderr
    assert len(json.loads(done.stdout)["detections"]) >= 3
