"""Training with the default options: its time beside dlib's, and how good the result is."""

import time
import warnings

import clvision as clv
from benchmarks import labelled
from benchmarks.labelled import PENN_FUDAN, at_least
from benchmarks.measure import CORES, DATA, Row, duration, medians, on_gpu, within
from clvision.io.annotations import read_annotations


def _dlib_seconds():
    """dlib refuses a whole set for one box that its window cannot match, so it gets none such."""
    import dlib

    options = dlib.simple_object_detector_training_options()
    options.C, options.add_left_right_image_flips, options.num_threads = 5, True, CORES
    photos = read_annotations(PENN_FUDAN, split="train")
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
    clv.train(PENN_FUDAN, split="train")  # builds the kernels; one run is long enough to time
    start = time.perf_counter()
    detector = clv.train(PENN_FUDAN, split="train")
    seconds = time.perf_counter() - start
    if wanted(timing):
        yield within(f"{timing} on 76 photos, decoding included", seconds, 15)
    if wanted(quality):
        result = clv.evaluate(detector, PENN_FUDAN, split="val")
        yield at_least(f"{quality}, AP@0.5", result.ap, 0.85)
        yield at_least(f"{quality}, precision", result.precision, 0.85)
        yield at_least(f"{quality}, recall", result.recall, 0.7)
    if wanted(peer) and not on_gpu():
        theirs = _dlib_seconds()
        name = f"{duration(theirs)} (dlib, C=5, flips, {CORES} threads)"
        yield Row(
            peer, duration(seconds), name, f"{theirs / seconds:.3g}x", "3x", theirs >= 3 * seconds
        )


def _timed(photos, **options):
    """A detector and the seconds that it took, once a few photos have built the kernels."""
    clv.train(photos[:: len(photos) // 3], **options)
    start = time.perf_counter()
    return clv.train(photos, **options), time.perf_counter() - start


def _blood_cells(case):
    if not (photos := labelled.blood_cells("train")):
        yield labelled.missing(case)
        return
    (detector, seconds), test = _timed(photos[:50]), labelled.blood_cells("test")
    yield within(f"{case}: time to train on 50 photos", seconds, 20)
    yield at_least(f"{case}: on test, mean AP@0.5", clv.evaluate(detector, test).ap, 0.78)
    evaluating, detecting = medians(
        lambda: clv.evaluate(detector, test),
        lambda: [detector(photo.pixels()) for photo in test],
        rounds=1,
    )
    peer, ratio = f"{duration(detecting)} (detecting)", evaluating / detecting
    yield Row(f"{case}: evaluate", duration(evaluating), peer, f"{ratio:.2g}x", "3x", ratio <= 3)


def _boosted(case):
    if not (photos := labelled.inria("TRAIN")):
        yield labelled.missing(case)
        return
    detector, seconds = _timed(photos, method="boosted")
    yield within(f"{case}: time to train on 614 photos", seconds, 30 if on_gpu() else 180)
    if test := labelled.inria("TEST"):
        result = clv.evaluate(detector.replace(min_height=55), test)
        yield Row(f"{case}: on test, AP@0.5", f"{result.ap:.3f}")


def rows(wanted):
    with warnings.catch_warnings(action="ignore"):
        for case, measured in {"BCCD": _blood_cells, "boosted, INRIA": _boosted}.items():
            if wanted(case):
                yield from measured(case)
        if not PENN_FUDAN.exists():
            yield Row("training", "not run, since the labelled photos are missing")
            return
        yield from _people(wanted)
        if wanted(case := "faces: on testing.xml"):
            detector = clv.train(DATA / "faces" / "training.xml")
            result = clv.evaluate(detector, DATA / "faces" / "testing.xml")
            ours = f"{result.found} of {result.objects} found, {result.false_alarms} false alarms"
            yield Row(case, ours, target="all, none", met=result.precision == result.recall == 1)
