"""SkimageHOG and compat.skimage.hog, beside scikit-image."""

import time

import skimage
from skimage import feature

import clvision as clv
from benchmarks import measure
from benchmarks.measure import Row, duration, faster, medians
from benchmarks.suites.arm import crop_rate, crops
from clvision.compat.skimage import hog

PEER = f"scikit-image {skimage.__version__}, which has 1 thread"
FRAMES = {  # the frame, the options and the target on a CPU
    "grey uint8": (measure.frame, {}, 30),
    "colour uint8": (lambda: measure.frame(colour=True), {"channel_axis": -1}, 30),
    "grey float64": (lambda: measure.frame() / 255, {}, 10),
    "colour float64": (lambda: measure.frame(colour=True) / 255, {"channel_axis": -1}, 10),
    "grey uint8, transform_sqrt": (measure.frame, {"transform_sqrt": True}, None),
}


def frame_row(case, image, options, at_least):
    ours, theirs = (lambda f=f: f(image, **options) for f in (hog, feature.hog))
    return faster(case, ours, theirs, PEER, at_least, rounds=3)


def batch_row(case):
    """The loop is so long that it runs once, over all the crops."""
    images, kind = crops(), clv.SkimageHOG()
    (ours,) = medians(lambda: kind.batch(images), rounds=5)
    start = time.perf_counter()
    for image in images:
        feature.hog(image)
    theirs = time.perf_counter() - start
    peer, ratio = f"{duration(theirs)} (a loop; {PEER})", theirs / ours
    return Row(case, duration(ours), peer, f"{ratio:.3g}x", "50x", ratio >= 50)


def rows(wanted):
    for name, (make, options, at_least) in FRAMES.items():
        if wanted(case := f"hog, 1920x1080 {name}"):
            yield frame_row(case, make(), options, at_least)
    if measure.on_gpu():
        if wanted(case := "SkimageHOG, 10,000 crops of 128x64 on the device"):
            yield crop_rate(case, clv.SkimageHOG())
    elif wanted(case := "SkimageHOG, 10,000 crops of 128x64"):
        yield batch_row(case)
