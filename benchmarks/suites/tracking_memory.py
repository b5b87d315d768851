"""The peak memory of `clvision track`, as people come and go for a long time. Takes minutes."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

import clvision as clv
from benchmarks.measure import Row
from benchmarks.suites.jobs import PEAK_MEMORY, PHOTO

LOOP = 100  # frames in which a man crosses the picture, and is then gone for longer than max_gap


def peak(folder, frames):
    """Megabytes and tracks. A raw stream of JPEGs can simply be repeated."""
    (folder / "long.mjpeg").write_bytes((folder / "loop.mjpeg").read_bytes() * (frames // LOOP))
    job = ["track", folder / "long.mjpeg", "--model", "pedestrians", "-o", folder / "out.jsonl"]
    job += ["--line", "64,0,64,128", "--zone", "0,0,64,0,64,128,0,128", "--overwrite"]
    words = subprocess.check_output(
        [sys.executable, "-c", PEAK_MEMORY, *job], stderr=subprocess.DEVNULL
    ).split()
    return int(words[-1]) * 1024 / 1e6, int(words[3].replace(b",", b""))


def rows(wanted):
    from PIL import Image

    if not wanted(case := "peak memory, 10,000 and 100,000 frames") or sys.platform != "linux":
        return
    street = clv.read_image(PHOTO)[200:328]
    with tempfile.TemporaryDirectory() as name:
        with open((folder := Path(name)) / "loop.mjpeg", "wb") as file:
            for number in range(LOOP):
                image = street[:, 350 - 2 * number :][:, :128] * np.uint8(number < 40)
                Image.fromarray(image).save(file, "JPEG")
        _, (first, _), (second, tracks) = (peak(folder, count) for count in (LOOP, 10_000, 100_000))
    change = second / first - 1
    sizes = f"{first:.0f} MB, {second:.0f} MB with {tracks:,} tracks"
    yield Row(case, sizes, "", f"{change:+.1%}", "10%", change <= 0.1)
