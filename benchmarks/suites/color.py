"""Colour conversions and channel copies beside OpenCV."""

import numpy as np

import clvision as clv
from benchmarks.op_rows import Timed, op_rows, picture

VIDEO = {"standard": "bt601", "full_range": False}  # what OpenCV means by YUV


def converting(source, target, code, **options):
    def inputs(size):
        image = picture(size, colour=True)
        return (image if source == "rgb" else clv.convert_color(image, "rgb", source, **options),)

    return Timed(
        f"convert_color, {source} to {target}",
        clv.convert_color,
        lambda cv2, image, out: cv2.cvtColor(image, getattr(cv2, f"COLOR_{code}"), out),
        inputs,
        {"source": source, "target": target, **options},
        share=0.7,
    )


CASES = [
    converting("rgb", "gray", "RGB2GRAY"),
    converting("rgb", "bgr", "RGB2BGR"),
    converting("rgb", "rgba", "RGB2RGBA"),
    converting("rgb", "iyuv", "RGB2YUV_I420", **VIDEO),
    converting("nv12", "rgb", "YUV2RGB_NV12", **VIDEO),
    converting("yuyv", "rgb", "YUV2RGB_YUYV", **VIDEO),
    Timed(
        "extract_channel",
        clv.extract_channel,
        lambda cv2, image, out: cv2.extractChannel(image, 1, out),
        lambda size: (picture(size, colour=True),),
        {"channel": 1},
        share=0.7,
    ),
    Timed(
        "combine_channels",
        clv.combine_channels,
        lambda cv2, channels, out: cv2.merge(channels, out),
        lambda size: ([np.roll(picture(size), shift, axis=0) for shift in range(3)],),
        share=0.7,
    ),
]


def rows(wanted):
    return op_rows(CASES, wanted)
