"""Masks, regions and arithmetic at 1080p, beside OpenCV."""

import dataclasses
import functools
import itertools

import numpy as np

import clvision as clv
from benchmarks import measure, op_rows
from benchmarks.measure import Row
from benchmarks.op_rows import Timed, grey, picture
from benchmarks.suites.color import converting
from benchmarks.suites.filters import SMALLER, colour
from clvision.extend import Tensor, op
from tests.ops.regions.masks import checkerboard, spiral

SIZE = (1080, 1920)
RANGE = (20, 0, 99), (200, 255, 250)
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


def pair(size):
    return picture(size), picture(size)[::-1].copy()


def elementwise(name, op, peer, inputs=pair, **options):
    return timed(name, op, peer, inputs, options, share=0.85, gpu_size=op_rows.GPU_SIZE)


@op
def otsu_threshold(image: Tensor) -> Tensor:
    return clv.threshold(image, clv.otsu_level(image))


@op
def one_step(a: Tensor, b: Tensor) -> Tensor:
    return a & b


@op
def five_steps(a: Tensor, b: Tensor) -> Tensor:
    return clv.threshold(clv.add(clv.absdiff(a, b), a >> 2), 40) & b


def opencv_five_steps(cv2, a, b, out):
    cv2.add(cv2.absdiff(a, b, out), np.right_shift(a, 2), out)
    cv2.bitwise_and(cv2.threshold(out, 40, 255, cv2.THRESH_BINARY, out)[1], b, out)


def adaptive(method):
    def peer(cv2, image, out):
        code = getattr(cv2, f"ADAPTIVE_THRESH_{method.upper()}_C")
        cv2.adaptiveThreshold(image, 255, code, cv2.THRESH_BINARY, 11, 2, out)

    name = f"adaptive_threshold, {method}"
    return timed(name, clv.adaptive_threshold, peer, options={"method": method})


def components(name, mask, connectivity=8):
    def peer(cv2, image, out):
        cv2.connectedComponentsWithStats(image, out.labels, connectivity=connectivity)

    return timed(
        f"connected_components, {name}",
        clv.connected_components,
        peer,
        lambda size: (mask(size),),
        {"connectivity": connectivity},
        dense=False,
        gpu_size=SIZE,
    )


CASES = [
    elementwise("add", clv.add, lambda cv2, a, b, out: cv2.add(a, b, out)),
    elementwise("subtract", clv.subtract, lambda cv2, a, b, out: cv2.subtract(a, b, out)),
    elementwise(
        "multiply", clv.multiply, lambda cv2, a, b, out: cv2.multiply(a, b, out, 0.01), scale=0.01
    ),
    elementwise(
        "blend",
        clv.blend,
        lambda cv2, a, b, out: cv2.addWeighted(a, 0.7, b, 0.3, 0, out),
        alpha=0.3,
    ),
    elementwise("a & b", one_step, lambda cv2, a, b, out: cv2.bitwise_and(a, b, out)),
    elementwise("five chained steps", five_steps, opencv_five_steps),
    elementwise(
        "in_range, RGB",
        clv.in_range,
        lambda cv2, image, out: cv2.inRange(image, *RANGE, out),
        colour,
        lower=RANGE[0],
        upper=RANGE[1],
    ),
    timed(
        "otsu_level and threshold",
        otsu_threshold,
        lambda cv2, image, out: cv2.threshold(image, 0, 255, cv2.THRESH_OTSU, out),
    ),
    adaptive("mean"),
    adaptive("gaussian"),
    components("photo", lambda size: clv.threshold(picture(size), 128)),
    components("noise", lambda size: np.random.default_rng(0).integers(0, 2, size, np.uint8)),
    components("spiral", spiral),
    components("checkerboard", checkerboard),
    components("checkerboard, 4 neighbours", checkerboard, 4),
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


def fusion_row():
    arrays = pair(op_rows.GPU_SIZE if measure.on_gpu() else SIZE)
    a, b, out = map(clv.to_device, (*arrays, arrays[0]))
    one, five = measure.medians(lambda: one_step(a, b, out=out), lambda: five_steps(a, b, out=out))
    peer = f"{measure.duration(one)} (one step)"
    case = "five chained steps beside one"
    return Row(case, measure.duration(five), peer, f"{five / one:.2f}", "1.5", five <= 1.5 * one)


@functools.cache
def video():
    """Frames of a street, enlarged to 1080p; without the data, a noisy photo with a moving part."""
    if (path := measure.DATA / "video" / "vtest.avi").exists():
        return [clv.resize(f.image, SIZE) for f in itertools.islice(clv.read_frames(path), 40)]
    frames = [picture(SIZE, True) // 2 + np.uint8(60) for _ in range(40)]
    for index, frame in enumerate(frames):
        frame += np.random.default_rng(index).integers(0, 6, frame.shape, np.uint8)
        frame[400:700, 40 * index :][:, :200] = picture(SIZE, True)[:300, :200]
    return frames


def playing(step):
    """Gives `step` the next frame at each call, forwards and back, once it has learnt the scene."""
    frames = itertools.cycle(video() + video()[-2:0:-1])
    for _ in range(100):
        step(next(frames))
    return lambda: step(next(frames))


def motion_row(case, whole):
    cv2, peer_name = measure.opencv()
    model, theirs = clv.BackgroundModel(), cv2.createBackgroundSubtractorMOG2(detectShadows=False)
    box, labels = np.ones((3, 3), np.uint8), np.empty(SIZE, np.int32)

    def boxes(frame):
        return clv.connected_components(clv.opening(model.update(frame))).boxes

    def opencv_boxes(frame):
        mask = cv2.morphologyEx(theirs.apply(frame), cv2.MORPH_OPEN, box)
        return cv2.connectedComponentsWithStats(mask, labels)[2]

    ours = playing(clv.plan(boxes, clv.Spec((*SIZE, 3), np.uint8)) if whole else model.update)
    if measure.on_gpu() and whole:
        return measure.within(f"{case}, upload included", *measure.medians(ours), 1e-3)
    peer = playing(opencv_boxes if whole else theirs.apply)
    return measure.faster(case, ours, peer, peer_name, at_least=3, rounds=21)


def rows(wanted):
    yield from op_rows.op_rows(CASES, wanted)
    if wanted("five chained steps beside one"):
        yield fusion_row()
    for case, whole in [("BackgroundModel", False), ("motion, from a frame to boxes", True)]:
        if wanted(case):
            yield motion_row(case, whole)
