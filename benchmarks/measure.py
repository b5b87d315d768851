"""Timing that is fair to both sides, and the rows of the table."""

import statistics
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import clvision as clv
from clvision.runtime.opencl.cores import usable_cores

CORES = usable_cores()
DATA = Path(__file__).parent.parent.parent / "shared" / "data"


@dataclass
class Row:
    """A line of the table. `met` is None where there is no target."""

    case: str
    ours: str
    peer: str = ""
    result: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {None: "", True: ": met", False: ": MISSED"}[self.met]
        return (
            f"| {self.case} | {self.ours} | {self.peer} | {self.result} | {self.target}{verdict} |"
        )


def on_gpu():
    return clv.current_device().kind == "gpu"


def _seconds(function, calls):
    start = time.perf_counter()
    for _ in range(calls):
        function()
    clv.synchronize()
    return (time.perf_counter() - start) / calls


def medians(*functions, rounds=7):
    """Median seconds of each function, warmed up and taken in turns, the device's work included.

    A short function is called for about 10 ms at a time.
    """
    for function in functions:
        _seconds(function, 1)
    calls = [max(1, min(200, int(0.01 / _seconds(function, 1)))) for function in functions]
    samples = [list(map(_seconds, functions, calls)) for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*samples, strict=True)]


def duration(seconds):
    if seconds < 1e-4:
        return f"{seconds * 1e6:.3g} us"
    return f"{seconds * 1e3:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def faster(case, ours, peer, peer_name, at_least=None, rounds=7):
    """A row for our function beside a peer's. `peer_name` states the peer's threads."""
    mine, theirs = medians(ours, peer, rounds=rounds)
    row = Row(case, duration(mine), f"{duration(theirs)} ({peer_name})", f"{theirs / mine:.3g}x")
    if at_least:
        row.target, row.met = f"{at_least:g}x", theirs / mine >= at_least
    return row


def within(case, seconds, at_most):
    """A row for a time that has a limit."""
    return Row(case, duration(seconds), target=duration(at_most), met=seconds <= at_most)


def opencv():
    """OpenCV on all our cores, and its name for the table."""
    import cv2

    cv2.setNumThreads(CORES)
    return cv2, f"OpenCV {cv2.__version__}, {cv2.getNumThreads()} threads"


def frame(height=1080, width=1920, colour=False):
    """The test frame: scikit-image's astronaut, tiled."""
    import cv2
    from skimage import data

    photo = data.astronaut() if colour else cv2.cvtColor(data.astronaut(), cv2.COLOR_RGB2GRAY)
    tiles = (-(-height // 512), -(-width // 512), 1)[: photo.ndim]
    return np.ascontiguousarray(np.tile(photo, tiles)[:height, :width])
