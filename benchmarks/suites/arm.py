"""ArmHOG and hog_cells."""

import numpy as np

import clvision as clv
from benchmarks import measure
from benchmarks.measure import CORES, Row, duration, faster, medians, within
from benchmarks.op_rows import CPU_SIZE, picture

CROPS = 10_000


def crops():
    """Ten thousand grey crops of 128x64."""
    return np.resize(measure.frame(1024, 64), (CROPS, 128, 64))


def writing(function, *arrays):
    """A call that reuses its result's memory."""
    out = function(*arrays)
    return lambda: function(*arrays, out=out)


def crop_rate(case, kind):
    """The row for a batch that stays on the device."""
    (seconds,) = medians(writing(kind.batch, clv.to_device(crops())))
    rate = f"{CROPS / seconds / 1e6:.3g} million a second"
    return Row(case, duration(seconds), "", rate, "10 million", CROPS / seconds >= 1e7)


def rows(wanted):
    place = clv.to_device if measure.on_gpu() else np.asarray
    if measure.on_gpu():
        if wanted(case := "ArmHOG, 8192x8192 on the device"):
            (seconds,) = medians(writing(clv.ArmHOG(), place(picture((8192, 8192)))))
            yield within(case, seconds, 0.7e-3)
        if wanted(case := "ArmHOG, 10,000 crops of 128x64 on the device"):
            yield crop_rate(case, clv.ArmHOG())
    elif wanted(case := "ArmHOG, 3840x2160"):
        ours, peer = (writing(kind, picture(CPU_SIZE)) for kind in (clv.ArmHOG(), clv.OpenCVHOG()))
        yield faster(case, ours, peer, f"our OpenCVHOG, {CORES} threads", 1)
    if wanted(case := "hog_cells, 3840x2160"):
        gradient = clv.hog_gradient(place(picture(CPU_SIZE)))
        yield Row(case, duration(*medians(writing(clv.hog_cells, *gradient))))
