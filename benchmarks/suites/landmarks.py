"""Landmarks beside dlib's, which uses one thread.

DLIB_PREDICTOR names shape_predictor_68_face_landmarks.dat; docs/faces.md says where to get it.
"""

import os

import numpy as np

import clvision as clv
from benchmarks import measure
from clvision.compat import dlib as ours

PEER = "dlib, 1 thread"


def rows(wanted):
    if not (path := os.environ.get("DLIB_PREDICTOR")):
        yield measure.Row("68 landmarks", "needs DLIB_PREDICTOR")
        return
    import dlib

    image, mine, theirs = (
        measure.frame(colour=True),
        clv.Landmarks.load(path),
        dlib.shape_predictor(path),
    )
    corners = np.random.default_rng(0).integers(0, 900, (32, 2))
    boxes = np.hstack([corners, corners + 150])
    rectangles = [dlib.rectangle(*box) for box in (boxes - (0, 0, 1, 1)).tolist()]
    drop_in = ours.shape_predictor(path)
    cases = {
        "68 landmarks, 1 face": (
            lambda: mine(image, boxes[:1]),
            lambda: theirs(image, rectangles[0]),
            1,
        ),
        "68 landmarks, 1 face, compat.dlib": (
            lambda: drop_in(image, rectangles[0]),
            lambda: theirs(image, rectangles[0]),
            1,
        ),
        "68 landmarks, 32 faces": (
            lambda: mine(image, boxes),
            lambda: [theirs(image, box) for box in rectangles],
            2,
        ),
        "loading the predictor, and 1 face": (
            lambda: clv.Landmarks.load(path)(image, boxes[:1]),
            lambda: dlib.shape_predictor(path)(image, rectangles[0]),
            1,
        ),
    }
    for case, (call, peer, at_least) in cases.items():
        if wanted(case):
            yield measure.faster(case, call, peer, PEER, at_least, rounds=5)
