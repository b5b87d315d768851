"""Tracking: its scores and counts on vtest.avi, and its speed. See also tracking_peers.py."""

import contextlib
import io
import itertools
import json
import os
import statistics
import subprocess
import tempfile
from pathlib import Path

import numpy as np

import clvision as clv
from benchmarks import measure
from benchmarks.measure import Row
from benchmarks.suites.jobs import VTEST, first_frames, seconds
from clvision.batch.tracks import two_thresholds
from clvision.cli import main

MIN_HEIGHT, LABELLED = 55, 400
LINES = [(340, 100, 340, 576), (560, 100, 560, 576), (0, 300, 768, 300)]


def track(path, *more):
    """Run `clvision track`, and give its tables."""
    job = [
        "track",
        path,
        "--model",
        "pedestrians",
        "--min-height",
        MIN_HEIGHT,
        "--overwrite",
        *more,
    ]
    with (
        contextlib.suppress(SystemExit),
        contextlib.redirect_stdout(printed := io.StringIO()),
        contextlib.redirect_stderr(io.StringIO()),
    ):
        main([str(word) for word in job])
    return printed.getvalue()


def mot_rows(frames):
    def rows(number, found):
        ids = np.zeros(len(found)) if found.track_ids is None else found.track_ids
        corner, sides = found.boxes[:, :2], found.boxes[:, 2:] - found.boxes[:, :2]
        return np.c_[np.full(len(found), number), ids, corner, sides, found.confidences]

    return np.vstack(list(itertools.starmap(rows, enumerate(frames, 1))))


def crossings(rows, line):
    """(in, out): every step on which someone's feet pass between a line's ends."""
    start, way, counts = np.array(line[:2]), np.subtract(line[2:], line[:2]), np.zeros(2, int)
    for person in np.unique(rows[:, 1]):
        _, _, x, y, width, height = rows[rows[:, 1] == person, :6].T
        feet = np.c_[x + width / 2, y + height] - start
        inside, along = feet @ (way[1], -way[0]) > 0, feet @ way / (way @ way)
        steps = np.diff(inside.astype(int))[(along[1:] >= 0) & (along[1:] <= 1)]
        counts += (steps > 0).sum(), (steps < 0).sum()
    return counts


def quality(folder):
    clip, labels = (
        first_frames(LABELLED, folder),
        np.loadtxt(VTEST.with_name("tracks.txt"), delimiter=","),
    )
    options = [word for line in LINES for word in ("--line", ",".join(map(str, line)))]
    table = track(clip, "-o", folder / "out.txt", *options)
    counted = [row.split()[2:] for row in table.splitlines() if row.startswith("line")]
    for line, ours in zip(LINES, np.array(counted, int), strict=True):
        truth = crossings(labels, line)
        off = int(np.abs(ours - truth).max())
        pairs = ("{} in, {} out".format(*counts) for counts in (ours, truth))
        yield Row(
            f"crossings of {line}, beside the labels'", *pairs, f"off by {off}", "1", off <= 1
        )

    if not (peers := os.environ.get("TRACKING_PEERS")):
        yield Row("MOTA and IDF1", "not run: set TRACKING_PEERS, as tracking_peers.py says")
        return
    detector, threshold = two_thresholds(clv.Detector.load("pedestrians", min_height=MIN_HEIGHT))
    found = [result.detections for result in clv.detect_files(clip, detector)]
    tracks = {
        "clvision track": np.loadtxt(folder / "out.txt", delimiter=","),
        "Tracker.update": mot_rows(map(clv.Tracker(threshold=threshold).update, found)),
    }
    np.savez(
        folder / "all.npz", labels=labels, detections=mot_rows(found), threshold=threshold, **tracks
    )
    scorer = Path(__file__).parent.with_name("tracking_peers.py")
    scores = json.loads(
        subprocess.check_output([peers, scorer, folder / "all.npz"]).splitlines()[-1]
    )
    for (metric, target), name in itertools.product({"MOTA": 0.8, "IDF1": 0.75}.items(), tracks):
        ours = scores[name][metric]
        peer = max(each[metric] for other, each in scores.items() if other not in tracks)
        goal = max(peer, target * (name == "clvision track"))
        against = f"{peer:.3f} (ByteTrack, the better of two settings)"
        yield Row(f"{metric} of {name}", f"{ours:.3f}", against, "", f"{goal:.3f}", ours >= goal)


def beside_opencv(case, folder, frames):
    cv2, name = measure.opencv()
    hog = cv2.HOGDescriptor()
    hog.setSVMDetector(cv2.HOGDescriptor_getDefaultPeopleDetector())
    enlargement = 96 / MIN_HEIGHT  # a person fills 96 rows of OpenCV's window

    def theirs(path):
        capture = cv2.VideoCapture(str(path))
        while (image := capture.read()[1]) is not None:
            larger = cv2.resize(image, None, fx=enlargement, fy=enlargement)
            hog.detectMultiScale(larger, winStride=(8, 8), scale=1.05)

    def ours(path):
        track(path, "-o", folder / "out.txt")

    for function in (ours, theirs):
        function(first_frames(3, folder))
    path = first_frames(frames, folder)
    mine, peer = statistics.median(seconds(ours, path) for _ in range(3)), seconds(theirs, path)
    speed = f"{measure.duration(mine)}, {frames / mine:.0f} frames/s"
    against = f"{measure.duration(peer)} ({name})"
    return Row(case, speed, against, f"{peer / mine:.3g}x", "20x", peer / mine >= 20)


def hundred_objects(case):
    rng, tracker, clock = np.random.default_rng(0), clv.Tracker(), itertools.count()
    starts = np.mgrid[:10, :10].reshape(2, -1).T * 150.0
    phases, jitter = rng.uniform(0, 7, (100, 2)), rng.normal(0, 2, (64, 100, 4))

    def frame():
        number = next(clock)
        corners = starts + 100 * np.sin(phases + number / 50)
        boxes = np.c_[corners, corners + np.array([40, 100])] + jitter[number % 64]
        return tracker.update(clv.Detections(boxes, 0.9, "person"), number / 25)

    (each,) = measure.medians(frame)
    assert len(frame()) == 100
    return measure.within(case, each, 2e-3)


def rows(wanted):
    if wanted(case := "a frame of 100 objects"):
        yield hundred_objects(case)
    if not VTEST.exists():
        yield Row("vtest.avi", "not run: needs ../shared/data")
        return
    with tempfile.TemporaryDirectory() as folder:
        if wanted(case := "vtest.avi from file to tracks, first 80 frames"):
            yield beside_opencv(case, Path(folder), 80)
        if wanted("crossings, MOTA and IDF1"):
            yield from quality(Path(folder))
