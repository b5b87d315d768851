"""Masks, regions and arithmetic at 1080p, beside OpenCV."""

import dataclasses
import functools

import clvision as clv
from benchmarks import op_rows
from benchmarks.op_rows import Timed, grey, picture
from benchmarks.suites.color import converting
from benchmarks.suites.filters import SMALLER, colour

SIZE = (1080, 1920)
timed = functools.partial(Timed, cpu=0.9, cpu_size=SIZE, gpu_size=SMALLER)


def space(source, target, code):
    return dataclasses.replace(converting(source, target, code), cpu=0.9, cpu_size=SIZE, share=None)


def morphology(op, code):
    def peer(cv2, image, out):
        box = cv2.getStructuringElement(cv2.MORPH_RECT, (5, 5))
        cv2.morphologyEx(image, getattr(cv2, f"MORPH_{code}"), box, out)

    return timed(f"{op.__name__} 5x5", op, peer, options={"size": 5})


def bilateral(size, inputs):
    return timed(
        f"bilateral {size}x{size}" + ", RGB" * (inputs is colour),
        clv.bilateral,
        lambda cv2, image, out: cv2.bilateralFilter(image, size, 30, 3, out),
        inputs,
        {"size": size, "border": "reflect"},
        cpu=3,
        gpu_size=SIZE,
    )


def matching(side, rgb=False):
    return timed(
        f"match_template {side}x{side}" + ", RGB" * rgb,
        clv.match_template,
        lambda cv2, image, part, out: cv2.matchTemplate(image, part, cv2.TM_CCOEFF_NORMED, out),
        lambda size: (picture(size, rgb), picture(size, rgb)[99:, 99:][:side, :side].copy()),
        gpu_size=SIZE,
    )


CASES = [
    space("rgb", "hsv", "RGB2HSV"),
    space("hsv", "rgb", "HSV2RGB"),
    space("rgb", "lab", "RGB2Lab"),
    space("lab", "rgb", "Lab2RGB"),
    morphology(clv.opening, "OPEN"),
    morphology(clv.closing, "CLOSE"),
    *(bilateral(size, inputs) for inputs in (grey, colour) for size in (5, 9)),
    matching(16),
    matching(128),
    matching(64, rgb=True),
]


def rows(wanted):
    return op_rows.op_rows(CASES, wanted)
