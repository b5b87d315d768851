"""Whole jobs, from files to results: video beside OpenCV, level memory, and start-up."""

import contextlib
import importlib.util
import io
import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image

import clvision as clv
from benchmarks import measure
from benchmarks.measure import Row

VTEST = measure.DATA / "video" / "vtest.avi"
PHOTO = Path(__file__).parent.parent.parent / "examples" / "street.jpg"

# VmHWM is this program's own peak, whereas ru_maxrss begins at that of the process that started it.
PEAK_MEMORY = """
from clvision.cli import main
try:
    main()
finally:
    print(next(line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line))
"""


def same_scan():
    """The people model on the windows that detectMultiScale visits, and with its threshold."""
    return clv.Detector.load("people", threshold=0, scale_step=1.05, window_stride=8, padding=0)


def seconds(function, *args, **options):
    start = time.perf_counter()
    function(*args, **options)
    return time.perf_counter() - start


def first_frames(count, folder):
    """The beginning of vtest.avi, with its packets unchanged."""
    import av

    with av.open(VTEST) as whole, av.open(folder / "clip.avi", "w") as clip:
        stream = clip.add_stream_from_template(whole.streams.video[0], opaque=True)
        for packet in itertools.islice(whole.demux(video=0), count):
            packet.stream = stream
            clip.mux(packet)
    return folder / "clip.avi"


def video(case, folder, frames=None):
    from clvision.cli import main

    cv2, name = measure.opencv()
    hog = cv2.HOGDescriptor()
    hog.setSVMDetector(cv2.HOGDescriptor_getDefaultPeopleDetector())
    model, output = folder / "scan.safetensors", folder / "out.jsonl"
    same_scan().save(model)

    def ours(path):
        with contextlib.suppress(SystemExit), contextlib.redirect_stderr(io.StringIO()):
            main(["detect", str(path), "--model", str(model), "-o", str(output), "--overwrite"])

    def theirs(path):
        capture, found[:] = cv2.VideoCapture(str(path)), []
        while (image := capture.read()[1]) is not None:
            found.append(hog.detectMultiScale(image, winStride=(8, 8), scale=1.05))

    found = []
    for function in (ours, theirs):
        function(first_frames(5, folder))
    path = first_frames(frames, folder) if frames else VTEST
    mine = statistics.median(seconds(ours, path) for _ in range(3))
    peer = seconds(theirs, path)  # already the sum of many frames, and by far the slower
    assert len(output.read_text().splitlines()) == len(found)
    return Row(
        case,
        f"{measure.duration(mine)}, {len(found) / mine:.0f} frames/s",
        f"{measure.duration(peer)} ({name})",
        f"{peer / mine:.3g}x",
        "4x",
        peer / mine >= 4,
    )


def camera_loop(case, folder):
    detector, image = clv.Detector.load("people"), measure.frame(576, 768, colour=True)
    (each,) = measure.medians(lambda: detector(image))
    return (
        measure.within(case, each, 1 / 30)
        if measure.on_gpu()
        else Row(case, measure.duration(each))
    )


def growth(case, folder):
    detector, images = same_scan(), (measure.frame(), measure.frame(3415, 6072))
    small, large = measure.medians(*(lambda i=image: detector(i) for image in images), rounds=3)
    times = f"{measure.duration(small)}, {measure.duration(large)}"
    return Row(case, times, "", f"{large / small:.3g}x", "at most 13x", large / small <= 13)


def level(case, folder, short, long):
    """The peak memory of `clvision detect` on two inputs, after a run that fills the cache."""

    def peak(inputs):
        job = ["detect", *inputs, "-o", folder / "out.jsonl", "--overwrite"]
        done = subprocess.run(
            [sys.executable, "-c", PEAK_MEMORY, *job], check=True, capture_output=True
        )
        return int(done.stdout) * 1024 / 1e6

    _, first, second = peak(short), peak(short), peak(long)
    change = second / first - 1
    return Row(case, f"{first:.0f} MB, {second:.0f} MB", "", f"{change:+.1%}", "10%", change <= 0.1)


def frames_memory(case, folder):
    scene = measure.frame(colour=True)
    for count in (1000, 10000):
        with clv.VideoWriter(folder / f"{count}.mp4") as writer:
            for number in range(count):
                writer.write(scene[:160, number % 1000 :][:, :208])
    return level(case, folder, [folder / "1000.mp4"], [folder / "10000.mp4"])


def photos_memory(case, folder):
    scene, sizes = (
        measure.frame(colour=True),
        np.random.default_rng(0).integers(200, 641, (2000, 2)),
    )
    for name in ("few", "many"):
        (folder / name).mkdir()
    for number, (height, width) in enumerate(sizes):
        Image.fromarray(scene[:height, :width]).save(path := folder / "few" / f"{number}.jpg")
        for copy in range(10):
            (folder / "many" / f"{copy}-{number}.jpg").hardlink_to(path)
    return level(case, folder, [folder / "few"], [folder / "many"])


def start_up(case, folder, warm):
    """Cold is with no kernel compiled yet. Python may keep its bytecode, as pip installs it."""
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}

    def run(cache):
        kernels = {"CLVISION_CACHE_DIR": str(cache), "CUDA_CACHE_PATH": str(cache)}
        return seconds(
            subprocess.run,
            [sys.executable, "-m", "clvision.cli", "detect", PHOTO],
            env=os.environ | bytecode | kernels,
            check=True,
            capture_output=True,
        )

    if warm:
        return measure.within(case, statistics.median([run(folder) for _ in range(6)][1:]), 1)
    return measure.within(case, statistics.median(run(folder / name) for name in "abc"), 10)


def rows(wanted):
    has_av = importlib.util.find_spec("av") is not None
    has_video, has_proc = has_av and VTEST.exists(), sys.platform == "linux"
    for case, possible, function, *args in [
        ("vtest.avi to JSON Lines, first 80 frames", has_video, video, 80),
        ("vtest.avi to JSON Lines, all 795 frames", has_video, video),
        ("a frame of a plain loop, 768x576 colour", True, camera_loop),
        ("1920x1080, then ten times the pixels", True, growth),
        ("peak memory, 1,000 and 10,000 frames", has_av and has_proc, frames_memory),
        ("peak memory, 2,000 and 20,000 photos of differing sizes", has_proc, photos_memory),
        ("clvision detect of one photo, warm", True, start_up, True),
        ("clvision detect of one photo, cold", True, start_up, False),
    ]:
        if wanted(case) and not possible:
            yield Row(case, "not run: needs PyAV, ../shared/data or Linux")
        elif wanted(case):
            with tempfile.TemporaryDirectory() as folder:
                yield function(case, Path(folder), *args)
