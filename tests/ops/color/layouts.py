"""The colour formats in plain NumPy, and ACL's names and planes for them."""

import numpy as np

from tests.support import noise

COARSE = {"yuyv": (1, 2), "uyvy": (1, 2), "nv12": (2, 2), "nv21": (2, 2), "iyuv": (2, 2)}
YUV = [*COARSE, "yuv444"]
ACL = {"RGB888": "rgb", "RGBA8888": "rgba", "U8": "gray", "YUYV422": "yuyv", "UYVY422": "uyvy"}


def from_acl(name, planes):
    """Our name for one of ACL's formats, and its planes as our one array."""
    name, planes = ACL.get(name, name.lower()), list(planes.values())
    if len(planes) == 1:
        return name, planes[0]
    if name == "yuv444":
        return name, np.stack(planes)
    return name, np.concatenate([p.ravel() for p in planes]).reshape(-1, planes[0].shape[1])


def split(image, name):
    """An image's channels: Y, U and V, or else in the order of the format's name."""
    if name in ("yuyv", "uyvy"):
        y, pairs = image[..., int(name == "uyvy")], image[..., int(name == "yuyv")]
        return [y, pairs[:, ::2], pairs[:, 1::2]]
    if name in COARSE:
        height = len(image) // 3 * 2
        y, rest = image[:height], image[height:]
        if name == "iyuv":
            return [y, *rest.reshape(2, height // 2, -1)]
        return [y, rest[:, name == "nv21" :: 2], rest[:, name == "nv12" :: 2]]
    return list(image if name == "yuv444" else np.moveaxis(np.atleast_3d(image), 2, 0))


def blank(size, name):
    height, width = size
    shapes = {"gray": size, "yuv444": (3, *size), "yuyv": (*size, 2), "uyvy": (*size, 2)}
    usual = (height // 2 * 3, width) if name in COARSE else (*size, len(name))
    return np.zeros(shapes.get(name, usual), np.uint8)


def joined(channels, name):
    image = blank(channels[0].shape, name)
    for view, channel in zip(split(image, name), channels, strict=True):
        view[...] = channel
    return image


def random_image(size, name, *others):
    """Noise in a format, with the size made even where it or one of the others needs that."""
    steps = np.max([COARSE.get(one, (1, 1)) for one in (name, *others)], axis=0)
    return noise(blank(tuple(size + np.remainder(size, steps)), name).shape)
