"""dlib's face detector on a 1080p frame, from a NumPy array to the final boxes."""

import functools

import clvision as clv
from benchmarks import measure

GPU_LIMIT = 1.5e-3


def rows(wanted):
    faces = clv.Detector.load("faces")
    for colour in (False, True):
        case = f"faces, {'colour' if colour else 'grey'} 1080p"
        if not wanted(case):
            continue
        frame = measure.frame(colour=colour)
        ours = functools.partial(faces, frame)
        if measure.on_gpu():
            yield measure.within(case, *measure.medians(ours), GPU_LIMIT)
        else:
            import dlib

            theirs = functools.partial(dlib.get_frontal_face_detector(), frame)
            name = f"dlib {dlib.__version__}, which uses 1 thread"
            yield measure.faster(case, ours, theirs, name, at_least=4)
