"""ArmHOG and hog_cells."""

import importlib.util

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


def with_arrays(xp, image):
    """A function that gives ArmHOG() of an image, written for PyTorch, CuPy or NumPy as `xp`."""
    rows, columns = image.shape[0] // 8, image.shape[1] // 8
    y, x = np.ogrid[: image.shape[0], : image.shape[1]]
    arrays = np.pad(image, 1, "edge"), ((y // 8 * columns + x // 8) * 9).astype(np.int32)
    place = {"device": "cuda"} if xp.__name__ == "torch" else {}
    padded, first_bin = (xp.asarray(array, **place) for array in arrays)

    def describe():
        wide = xp.asarray(padded, dtype=xp.float32)
        dx, dy = wide[1:-1, 2:] - wide[1:-1, :-2], wide[2:, 1:-1] - wide[:-2, 1:-1]
        size = xp.round(xp.hypot(dx, dy))
        position = xp.floor(xp.rad2deg(xp.arctan2(dy, dx)) % 180) / 20 + 0.5
        lower, passed = xp.asarray(position, dtype=xp.int32), size * (position % 1)
        cells = sum(
            xp.bincount((first_bin + to % 9).ravel(), share.ravel(), rows * columns * 9)
            for to, share in ((lower, size - passed), (lower + 1, passed))
        ).reshape(rows, columns, 9)
        v = xp.concatenate([cells[:-1, :-1], cells[:-1, 1:], cells[1:, :-1], cells[1:, 1:]], 2)
        v = (v / (xp.sqrt((v * v).sum(2))[..., None] + 3.6)).clip(0, 0.2)
        v = v / (xp.sqrt((v * v).sum(2))[..., None] + 1e-3)
        float(v[0, 0, 0])  # waits for the GPU
        return v

    return describe


def large_row(case):
    image = picture((8192, 8192))
    row = within(case, *medians(writing(clv.ArmHOG(), clv.to_device(image))), 0.7e-3)
    peers = []
    for name in ("torch", "cupy"):
        if importlib.util.find_spec(name):
            xp = importlib.import_module(name)
            (seconds,) = medians(with_arrays(xp, image), rounds=3)
            peers.append(f"{duration(seconds)} ({name} {xp.__version__}, array operations)")
    row.peer = "; ".join(peers)
    return row


def rows(wanted):
    place = clv.to_device if measure.on_gpu() else np.asarray
    if measure.on_gpu():
        if wanted(case := "ArmHOG, 8192x8192 on the device"):
            yield large_row(case)
        if wanted(case := "ArmHOG, 10,000 crops of 128x64 on the device"):
            yield crop_rate(case, clv.ArmHOG())
    elif wanted(case := "ArmHOG, 3840x2160"):
        ours, peer = (writing(kind, picture(CPU_SIZE)) for kind in (clv.ArmHOG(), clv.OpenCVHOG()))
        yield faster(case, ours, peer, f"our OpenCVHOG, {CORES} threads", 1)
    if wanted(case := "hog_cells, 3840x2160"):
        gradient = clv.hog_gradient(place(picture(CPU_SIZE)))
        yield Row(case, duration(*medians(writing(clv.hog_cells, *gradient))))
