"""ACL's HOG in plain NumPy, and its golden parameters as our settings."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

import clvision as clv
from tests.ops.checklist import padded


def kind_of(params):
    """The ArmHOG for a golden case's parameters."""
    return clv.ArmHOG(
        **{name: params[name] for name in ("cell", "block", "stride", "bins", "clip")},
        norm=params["norm"].lower(),
        signed=params["phase"] == "signed",
        border=params.get("border", "replicate"),
        fill=params.get("constant", 0),
    )


def cells(magnitude, phase, cell=8, bins=9, signed=False):
    height, width = np.broadcast_to(cell, 2)
    rows, columns = magnitude.shape[0] // height, magnitude.shape[1] // width
    y, x = np.indices((rows * height, columns * width))
    position = phase[y, x] * (bins / (255 if signed else 180)) + 0.5
    lower = position.astype(int)
    result = np.zeros((rows, columns, bins))
    for to, part in ((lower, lower + 1 - position), (lower + 1, position - lower)):
        np.add.at(result, (y // height, x // width, to % bins), magnitude[y, x] * part)
    return result.astype(np.float32)


def features(kind, image):
    wide = padded(image, 1, kind.border, kind.fill).astype(float)
    dx, dy = wide[1:-1, 2:] - wide[1:-1, :-2], wide[2:, 1:-1] - wide[:-2, 1:-1]
    angle = np.degrees(np.arctan2(dy, dx))
    if kind.signed:
        phase = np.floor(angle % 360 * 256 / 360 + 0.5) % 256
    else:
        phase = np.floor(np.where(angle < 0, angle + 180, angle) + 1e-9)
    sums = cells(np.floor(np.hypot(dx, dy) + 0.5), phase, kind.cell, kind.bins, kind.signed)
    block, step = (np.floor_divide(size, kind.cell) for size in (kind.block, kind.stride))
    v = sliding_window_view(sums, block, (0, 1))[:: step[0], :: step[1]].astype(float)
    v = np.moveaxis(v, 2, -1).reshape(*v.shape[:2], -1)
    v /= np.sqrt((v if kind.norm == "l1" else v**2).sum(2, keepdims=True)) + 0.1 * v.shape[2]
    if kind.norm == "l2hys":
        v = np.minimum(v, kind.clip)
        v /= np.linalg.norm(v, axis=2, keepdims=True) + 1e-3
    return v
