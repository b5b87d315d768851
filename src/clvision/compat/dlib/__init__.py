"""dlib's HOG detectors and landmarks, under dlib's names: `from clvision.compat import dlib`."""

from typing import TYPE_CHECKING

from clvision.compat.dlib.detectors import (
    fhog_object_detector,
    get_frontal_face_detector,
    simple_object_detector,
)
from clvision.compat.dlib.errors import lacking as _lacking
from clvision.compat.dlib.images import load_grayscale_image, load_rgb_image
from clvision.compat.dlib.landmarks import get_face_chip, get_face_chips, shape_predictor
from clvision.compat.dlib.shapes import (
    full_object_detection,
    full_object_detections,
    point,
    points,
    rectangle,
    rectangles,
)

__all__ = [
    "fhog_object_detector",
    "full_object_detection",
    "full_object_detections",
    "get_face_chip",
    "get_face_chips",
    "get_frontal_face_detector",
    "load_grayscale_image",
    "load_rgb_image",
    "point",
    "points",
    "rectangle",
    "rectangles",
    "shape_predictor",
    "simple_object_detector",
]

if not TYPE_CHECKING:  # or a type checker would take any name

    def __getattr__(name):
        raise _lacking(name)
