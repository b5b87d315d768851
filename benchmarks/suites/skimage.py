"""SkimageHOG and compat.skimage.hog, beside scikit-image."""

import itertools
import time

import skimage
from skimage import color, data, feature, transform

import clvision as clv
from benchmarks import measure
from benchmarks.measure import Row, duration, faster, medians
from benchmarks.suites.arm import crop_rate, crops
from clvision.compat.skimage import hog
from clvision.runtime.opencl import selection
from tests.features.skimage_reference import changed_per_million

PEER = f"scikit-image {skimage.__version__}, which has 1 thread"
FRAMES = {  # the frame, the options and the target on a CPU
    "grey uint8": (measure.frame, {}, 30),
    "colour uint8": (lambda: measure.frame(colour=True), {"channel_axis": -1}, 30),
    "grey float64": (lambda: measure.frame() / 255, {}, 10),
    "colour float64": (lambda: measure.frame(colour=True) / 255, {"channel_axis": -1}, 10),
    "grey uint8, transform_sqrt": (measure.frame, {"transform_sqrt": True}, None),
}
FORMS = {  # what becomes of a colour photo, and transform_sqrt
    "uint8": (lambda photo: photo, False),
    "float32, transform_sqrt": (lambda photo: photo.astype("float32"), True),
    "uint8, transform_sqrt": (lambda photo: photo, True),
    "photo / 255": (lambda photo: photo / 255, False),
    "rgb2gray": (color.rgb2gray, False),
    "resize": (lambda photo: transform.resize(photo[..., 1], (400, 640)), False),
}


def difference_row(case, form, root, bins, fp64):
    """The worst of three photos: the pixels that change bin, and the change in a feature."""
    changed, error = 0, 0
    with selection.using(selection.imitation(selection.current_engine(), fp64=fp64)):
        for image in map(form, (data.astronaut(), data.chelsea(), data.coffee())):
            options = {"transform_sqrt": root, "channel_axis": 2 if image.ndim == 3 else None}
            difference = hog(image, bins, **options) - feature.hog(image, bins, **options)
            error = max(error, abs(difference).max())
            changed = max(changed, changed_per_million(image, bins, root))
    goal = ("100 per million", changed <= 100) if fp64 else ()
    return Row(case, f"{changed:.0f} per million", "", f"features within {error:.1g}", *goal)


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
    precisions = [True, False] if selection.current_engine().target.fp64 else [False]
    for (name, form), bins, fp64 in itertools.product(FORMS.items(), (9, 8), precisions):
        if wanted(case := f"difference, {name}, {bins} bins, {'with' if fp64 else 'no'} fp64"):
            yield difference_row(case, *form, bins, fp64)
