"""Training with the default options: its time beside dlib's, and how good the result is."""

import time
import warnings

import clvision as clv
from benchmarks.measure import CORES, DATA, Row, duration, on_gpu, within
from clvision.io.annotations import read_annotations

PEOPLE = DATA / "pennfudan" / "coco.json"


def _at_least(case, value, least):
    return Row(case, f"{value:.3f}", target=f"{least:g}", met=value >= least)


def _dlib_seconds():
    """dlib refuses a whole set for one box that its window cannot match, so it gets none such."""
    import dlib

    options = dlib.simple_object_detector_training_options()
    options.C, options.add_left_right_image_flips, options.num_threads = 5, True, CORES
    photos = read_annotations(PEOPLE, split="train")
    start = time.perf_counter()
    images = [photo.pixels() for photo in photos]
    boxes = [
        [
            dlib.rectangle(x0, y0, x1 - 1, y1 - 1)
            for x0, y0, x1, y1 in photo.boxes.astype(int).tolist()
            if 0.22 <= (x1 - x0) / (y1 - y0) <= 0.65 and y1 - y0 >= 110
        ]
        for photo in photos
    ]
    dlib.train_simple_object_detector(images, boxes, options)
    return time.perf_counter() - start


def _people(wanted):
    timing, peer, quality = (
        f"pedestrians: {part}" for part in ("time to train", "beside dlib", "on val")
    )
    if not any(map(wanted, (timing, peer, quality))):
        return
    clv.train(PEOPLE, split="train")  # builds the kernels; one run is long enough to time
    start = time.perf_counter()
    detector = clv.train(PEOPLE, split="train")
    seconds = time.perf_counter() - start
    if wanted(timing):
        yield within(f"{timing} on 76 photos, decoding included", seconds, 15)
    if wanted(quality):
        result = clv.evaluate(detector, PEOPLE, split="val")
        yield _at_least(f"{quality}, AP@0.5", result.ap, 0.85)
        yield _at_least(f"{quality}, precision", result.precision, 0.85)
        yield _at_least(f"{quality}, recall", result.recall, 0.7)
    if wanted(peer) and not on_gpu():
        theirs = _dlib_seconds()
        name = f"{duration(theirs)} (dlib, C=5, flips, {CORES} threads)"
        yield Row(
            peer, duration(seconds), name, f"{theirs / seconds:.3g}x", "3x", theirs >= 3 * seconds
        )


def rows(wanted):
    if not PEOPLE.exists():
        yield Row("training", "not run, since the labelled photos are missing")
        return
    with warnings.catch_warnings(action="ignore"):
        yield from _people(wanted)
        if wanted(case := "faces: on testing.xml"):
            detector = clv.train(DATA / "faces" / "training.xml")
            result = clv.evaluate(detector, DATA / "faces" / "testing.xml")
            ours = f"{result.found} of {result.objects} found, {result.false_alarms} false alarms"
            yield Row(case, ours, target="all, none", met=result.precision == result.recall == 1)
