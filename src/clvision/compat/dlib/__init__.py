"""dlib's HOG detectors, under dlib's names: `from clvision.compat import dlib`."""

from clvision.compat.dlib.detectors import (
    fhog_object_detector,
    get_frontal_face_detector,
    simple_object_detector,
)
from clvision.compat.dlib.images import load_rgb_image
from clvision.compat.dlib.shapes import point, rectangle, rectangles

__all__ = [
    "fhog_object_detector",
    "get_frontal_face_detector",
    "load_rgb_image",
    "point",
    "rectangle",
    "rectangles",
    "simple_object_detector",
]
