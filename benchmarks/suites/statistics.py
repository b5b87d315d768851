"""Statistics beside OpenCV, and on a GPU the moments beside PyTorch and CuPy."""

import functools
from importlib.util import find_spec

import numpy as np

import clvision as clv
from benchmarks.op_rows import Timed, op_rows, picture


def with_torch(values):
    import torch

    resident = torch.from_numpy(values).cuda()
    # PyTorch has no deviation of integers, so their conversion is part of the work.
    return lambda: (torch.std_mean(resident.float(), correction=0), torch.cuda.synchronize())


def with_cupy(values):
    import cupy

    resident = cupy.asarray(values)
    return lambda: (resident.mean(), resident.std(), cupy.cuda.Device().synchronize())


RIVALS = {
    name: rival
    for name, module, rival in [("PyTorch", "torch", with_torch), ("CuPy", "cupy", with_cupy)]
    if find_spec(module)
}


def values(dtype=np.uint8, odd=False, colour=False):
    def inputs(size):
        return (np.ascontiguousarray(picture(size, colour)[:, odd:], dtype),)

    return inputs


def moments(name, inputs, share=0.8, rivals=RIVALS, **options):
    return Timed(
        f"mean_stddev, {name}",
        clv.mean_stddev,
        lambda cv2, image, _: cv2.meanStdDev(image),
        inputs,
        options,
        cpu=1,
        share=share,
        rivals=rivals,
    )


@functools.lru_cache(maxsize=1)
def sums(height, width):
    """Room for OpenCV's integral image, which is a row and a column larger than ours."""
    return np.empty((height + 1, width + 1), np.int32)


CASES = [
    Timed("mean", clv.mean, lambda cv2, image, _: cv2.mean(image), cpu=1, share=0.8),
    moments("uint8", values()),
    moments("uint8, odd width", values(odd=True), share=0.6),
    moments("int16", values(np.int16), rivals={}),
    moments("float32", values(np.float32)),
    moments("RGB per channel", values(colour=True), rivals={}, per_channel=True),
    Timed(
        "min_max_location",
        clv.min_max_location,
        lambda cv2, image, _: cv2.minMaxLoc(image),
        share=0.7,
    ),
    Timed(
        "histogram",
        clv.histogram,
        lambda cv2, image, _: cv2.calcHist([image], [0], None, [256], [0, 256]),
        share=0.5,
    ),
    Timed(
        "equalize_histogram",
        clv.equalize_histogram,
        lambda cv2, image, out: cv2.equalizeHist(image, out),
    ),
    Timed(
        "integral (4096x4096 on a GPU)",
        clv.integral,
        lambda cv2, image, _: cv2.integral(image, sums(*image.shape)),
        gpu_size=(4096, 4096),
    ),
]


def rows(wanted):
    return op_rows(CASES, wanted)
