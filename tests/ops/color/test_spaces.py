"""HSV and Lab."""

import numpy as np
import pytest
from skimage import color

import clvision as clv
from tests.ops.checklist import Case, checklist
from tests.support import noise


def from_hsv(image, source, target):
    return np.rint(color.hsv2rgb(image / [180, 255, 255]) * 255).astype(np.uint8)


def to_lab(image, source, target):
    return np.rint(color.rgb2lab(image) * [2.55, 1, 1] + [0, 128, 128]).astype(np.uint8)


def bright(size):
    """The darkest colours are coarser in OpenCV's Lab than in the formula's."""
    return (noise((*size, 3)) | 64,)


TestChecklist = checklist(
    Case(clv.convert_color, from_hsv, bright, {"source": "hsv", "target": "rgb"}, atol=1),
    Case(clv.convert_color, to_lab, bright, {"source": "rgb", "target": "lab"}, atol=1),
)


@pytest.mark.parametrize(
    ("source", "target", "code", "differing"),
    [
        ("rgb", "hsv", "RGB2HSV", 0),
        ("lab", "rgb", "Lab2RGB", 0),
        ("rgb", "lab", "RGB2Lab", 1e-4),
        ("hsv", "rgb", "HSV2RGB", 0.4),  # OpenCV's vector code rounds down
    ],
)
def test_every_colour_against_opencv(source, target, code, differing):
    cv2 = pytest.importorskip("cv2")
    colours = np.arange(1 << 24, dtype="<u4").view("u1").reshape(4096, 4096, 4)[..., :3].copy()
    theirs = cv2.cvtColor(colours, getattr(cv2, f"COLOR_{code}"))
    gap = cv2.absdiff(clv.convert_color(colours, source, target), theirs)
    assert gap.max() <= 1
    assert np.count_nonzero(gap) <= differing * gap.size


def test_other_formats_are_reached_through_rgb():
    rgb = noise((2, 6, 10, 3))
    hsv = clv.convert_color(rgb, "rgb", "hsv")
    back = clv.convert_color(hsv, "hsv", "rgb")
    np.testing.assert_array_equal(clv.convert_color(rgb[..., ::-1], "bgr", "hsv"), hsv)
    for target in ("bgra", "lab", "gray", "nv12"):
        want = clv.convert_color(back[0], "rgb", target)
        np.testing.assert_array_equal(clv.convert_color(hsv[0], "hsv", target), want)
