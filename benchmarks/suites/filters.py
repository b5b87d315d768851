"""Gradients, blurs, ranks and edges."""

import dataclasses
import functools

import numpy as np

import clvision as clv
from benchmarks import npp, op_rows
from benchmarks.op_rows import Timed, beside_cupy, beside_npp, picture

REPLICATE = {"borderType": 1}  # cv2.BORDER_REPLICATE
KERNEL = np.random.default_rng(0).integers(0, 20, (5, 5))
WEIGHTS = (KERNEL / KERNEL.sum()).astype(np.float32)
SMALLER = (8192, 8192)  # on a GPU, for rows without a share, where OpenCV takes many seconds


def odd(size):
    return (np.ascontiguousarray(picture(size)[:, 1:]),)


def colour(size):
    return (picture(size, colour=True),)


def floats(size):
    return (picture(size).astype(np.float32),)


def gradients(size):
    return tuple(clv.derivative(picture(size)))


def sobel(size, axes=((1, 0), (0, 1))):
    def peer(cv2, image, out):
        for (x, y), result in zip(axes, out if len(axes) == 2 else [out], strict=True):
            depth = cv2.CV_16S if result.dtype == np.int16 else cv2.CV_32F
            result = result.view(np.float32) if result.dtype == np.int32 else result
            cv2.Sobel(image, depth, x, y, result, size, **REPLICATE)

    return peer


@functools.lru_cache(maxsize=1)
def planes(shape):
    """Four float32 arrays. OpenCV's polar functions take and give nothing else."""
    return [plane.astype(np.float32) for plane in 2 * gradients(shape)]


def polar(function):
    return lambda cv2, dx, _, out: getattr(cv2, function)(*planes(dx.shape)[:3])


def hog_gradient(cv2, image, out):
    dx, dy, length, angle = planes(image.shape)
    sobel(1)(cv2, image, (dx, dy))
    cv2.cartToPolar(dx, dy, length, angle, True)


def gaussian(size, sigma=0):
    return lambda cv2, image, out: cv2.GaussianBlur(image, (size, size), sigma, out, **REPLICATE)


def morphology(function, size=3, footprint="box"):
    def peer(cv2, image, out):
        shape = cv2.MORPH_RECT if footprint == "box" else cv2.MORPH_ELLIPSE
        getattr(cv2, function)(image, cv2.getStructuringElement(shape, (size, size)), out)

    return peer


def local_maxima(cv2, image, out):
    """OpenCV's usual way, which keeps every pixel of a tie."""
    cv2.compare(image, cv2.dilate(image, None, out), cv2.CMP_EQ, out)
    cv2.bitwise_and(image, out, out)


def _differences(padded, subtract, dx, dy):
    subtract(padded[1:-1, 2:], padded[1:-1, :-2], out=dx)
    subtract(padded[2:, 1:-1], padded[:-2, 1:-1], out=dy)


def torch_rival(image, polar):
    """PyTorch has no such op, so it is composed of slices."""
    import torch

    padded = torch.from_numpy(np.pad(image, 1, "edge")).cuda()
    dtype = torch.float32 if polar else torch.int16
    dx, dy = torch.empty((2, *image.shape), dtype=dtype, device="cuda")

    def call():
        _differences(padded.to(dtype), torch.sub, dx, dy)
        if polar:
            torch.hypot(dx, dy).round_().short()
            torch.atan2(dy, dx).rad2deg_().remainder_(180).byte()
        torch.cuda.synchronize()

    return call


def cupy_rival(image, polar):
    """One fused elementwise kernel over four shifted views."""
    import cupy

    padded = cupy.asarray(np.pad(image, 1, "edge"))
    views = padded[1:-1, 2:], padded[1:-1, :-2], padded[2:, 1:-1], padded[:-2, 1:-1]
    code = "a = right - left; b = below - above;"
    if polar:
        code = """float x = right - left, y = below - above, angle = atan2f(y, x) * 57.29578f;
                  a = sqrtf(x * x + y * y) + 0.5f; b = angle < 0 ? angle + 180 : angle;"""
    second = "uint8" if polar else "int16"
    inputs = "uint8 right, uint8 left, uint8 below, uint8 above"
    kernel = cupy.ElementwiseKernel(inputs, f"int16 a, {second} b", code)
    out = kernel(*views)

    def call():
        kernel(*views, *out)
        cupy.cuda.get_current_stream().synchronize()

    return call


def with_odd_width(timed, polar):
    """The case beside PyTorch and CuPy, and again one pixel narrower."""
    rivals = {"PyTorch": torch_rival, "CuPy": cupy_rival}
    timed.rivals = {name: functools.partial(make, polar=polar) for name, make in rivals.items()}
    name, share = f"{timed.name}, odd width", 0.75 * timed.share
    return timed, dataclasses.replace(timed, name=name, inputs=odd, share=share)


def sized(op, size, peer, share=None, inputs=op_rows.grey, **options):
    notes = [f"{op.__name__} {size}x{size}", *(f"{k} {v}" for k, v in options.items())]
    name = ", ".join(notes + {colour: ["RGB"], floats: ["float32"]}.get(inputs, []))
    gpu_size = op_rows.GPU_SIZE if share else SMALLER
    return Timed(name, op, peer, inputs, {"size": size, **options}, share=share, gpu_size=gpu_size)


def box(size):
    return lambda cv2, image, out: cv2.blur(image, (size, size), out, **REPLICATE)


def median(size):
    return lambda cv2, image, out: cv2.medianBlur(image, size, out)


def weighted(op, weights):
    def peer(cv2, image, out):
        cv2.filter2D(image, -1, weights, out, **REPLICATE)

    options = {"kernel": KERNEL, "divisor": int(KERNEL.sum())}
    return Timed(f"{op.__name__} 5x5", op, peer, options=options, share=0.3)


CASES = [
    *with_odd_width(Timed("derivative", clv.derivative, sobel(1), cpu=1, share=0.9), polar=False),
    Timed("derivative_x", clv.derivative_x, sobel(1, [(1, 0)]), cpu=1, share=0.7),
    Timed("derivative_y", clv.derivative_y, sobel(1, [(0, 1)]), cpu=1, share=0.7),
    Timed("magnitude", clv.magnitude, polar("magnitude"), gradients, cpu=1, share=0.7),
    Timed("phase", clv.phase, polar("phase"), gradients, cpu=1, share=0.7),
    *with_odd_width(
        Timed("hog_gradient", clv.hog_gradient, hog_gradient, cpu=1, share=0.6), polar=True
    ),
    sized(clv.sobel, 3, sobel(3), 0.7),
    sized(clv.sobel, 5, sobel(5)),
    sized(clv.sobel, 7, sobel(7)),
    Timed("scharr", clv.scharr, sobel(-1), share=0.7),  # size -1 is Scharr's
    sized(clv.box_filter, 3, box(3), 0.7),
    *(
        beside_cupy(
            beside_npp(sized(clv.box_filter, n, box(n)), npp.box, n), 0.25, "uniform_filter", n
        )
        for n in (15, 51, 201, 401, 1001, 2047)
    ),
    sized(clv.gaussian, 3, gaussian(3), 0.7),
    sized(clv.gaussian, 5, gaussian(5), 0.5),
    sized(clv.gaussian, 5, gaussian(5), inputs=colour),
    sized(clv.gaussian, 5, gaussian(5), inputs=floats),
    beside_cupy(
        beside_npp(sized(clv.gaussian, 13, gaussian(13, 2), sigma=2), npp.gaussian, 13, 2),
        0.25,
        "gaussian_filter",
        2,
        truncate=3,
    ),
    beside_npp(sized(clv.median, 3, median(3)), npp.median, 3),
    beside_cupy(
        beside_npp(sized(clv.median, 5, median(5)), npp.median, 5), 0.12, "median_filter", 5
    ),
    dataclasses.replace(sized(clv.median, 7, median(7)), gpu_size=op_rows.CPU_SIZE),
    sized(clv.erode, 3, morphology("erode"), 0.7),
    sized(clv.dilate, 3, morphology("dilate"), 0.7),
    sized(clv.dilate, 15, morphology("dilate", 15, "disk"), footprint="disk"),
    weighted(clv.correlate, WEIGHTS),
    weighted(clv.convolve, np.flip(WEIGHTS).copy()),
    Timed("local_maxima", clv.local_maxima, local_maxima, share=0.7),
    beside_npp(
        Timed(
            "canny",
            clv.canny,
            lambda cv2, image, out: cv2.Canny(image, 50, 150, out, L2gradient=True),
            options={"lower": 50, "upper": 150},
            share=0.12,
            gpu_size=SMALLER,
        ),
        npp.canny,
        50,
        150,
    ),
]


def rows(wanted):
    return op_rows.op_rows(CASES, wanted)
