"""HOGDescriptor and OpenCVHOG beside OpenCV's own."""

import numpy as np

import clvision as clv
from benchmarks import measure
from benchmarks.measure import Row, duration, faster, medians
from clvision.compat.opencv import HOGDescriptor

CROPS = 10_000


def _crops():
    windows = np.lib.stride_tricks.sliding_window_view(measure.frame(), (128, 64))
    return windows[:900:9, :1800:18].reshape(CROPS, 128, 64)


def _on_device(case):
    kind, crops = clv.OpenCVHOG(), clv.to_device(np.tile(_crops(), (5, 1, 1)))
    out = kind.batch(crops)
    (seconds,) = medians(lambda: kind.batch(crops, out=out))
    rate = len(crops) / seconds / 1e6
    return Row(case, duration(seconds), "", f"{rate:.1f} million/s", "10 million/s", rate >= 10)


def rows(wanted):
    cv2, peer = measure.opencv()
    ours, theirs = HOGDescriptor(), cv2.HOGDescriptor()
    for hog in (ours, theirs):
        hog.setSVMDetector(hog.getDefaultPeopleDetector())

    def beside(case, call, at_least=None, name=peer, rounds=5):
        if wanted(case):
            yield faster(case, lambda: call(ours), lambda: call(theirs), name, at_least, rounds)

    grey, colour = measure.frame(), measure.frame(colour=True)
    dense = {"winStride": (4, 4), "padding": (8, 8)}
    yield from beside("detectMultiScale, grey 1080p", lambda hog: hog.detectMultiScale(grey), 6)
    yield from beside("detectMultiScale, colour 1080p", lambda hog: hog.detectMultiScale(colour))
    yield from beside(
        "detectMultiScale, stride 4, padding 8, grey 1080p",
        lambda hog: hog.detectMultiScale(grey, **dense),
    )

    serial = f"OpenCV {cv2.__version__}, which uses 1 thread for this"
    crop, small = grey[100:228, 200:264].copy(), measure.frame(480, 640)
    cpu_target = None if measure.on_gpu() else 1
    yield from beside("compute, one crop", lambda hog: hog.compute(crop), cpu_target, serial, 51)
    yield from beside(
        "compute, all windows of 640x480", lambda hog: hog.compute(small), name=serial
    )
    yield from beside(
        "computeGradient, grey 1080p",
        lambda hog: hog.computeGradient(grey, None, None),
        name=serial,
    )
    if wanted(case := "OpenCVHOG.batch, 10,000 crops"):
        kind, crops = clv.OpenCVHOG(), _crops()
        calls = lambda: kind.batch(crops), lambda: [theirs.compute(one) for one in crops]
        yield faster(case, *calls, serial, 4, rounds=3)
    if measure.on_gpu() and wanted(case := "OpenCVHOG.batch, 50,000 crops on the device"):
        yield _on_device(case)
