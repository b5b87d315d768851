"""OpenCV 4's `HOGDescriptor` and `CascadeClassifier` on any OpenCL device.

Sizes are (width, height) and points (x, y), as in OpenCV. Where it raises `cv2.error`, this raises
`ValueError`, `TypeError` or `OSError`.
"""

from clvision.compat.opencv import data
from clvision.compat.opencv.cascade import (
    CASCADE_DO_CANNY_PRUNING,
    CASCADE_DO_ROUGH_SEARCH,
    CASCADE_FIND_BIGGEST_OBJECT,
    CASCADE_SCALE_IMAGE,
    CascadeClassifier,
    groupRectangles,
)
from clvision.compat.opencv.hog import (
    HOGDESCRIPTOR_DEFAULT_NLEVELS,
    HOGDESCRIPTOR_DESCR_FORMAT_COL_BY_COL,
    HOGDESCRIPTOR_DESCR_FORMAT_ROW_BY_ROW,
    HOGDESCRIPTOR_L2HYS,
    HOGDescriptor,
    HOGDescriptor_DEFAULT_NLEVELS,
    HOGDescriptor_DESCR_FORMAT_COL_BY_COL,
    HOGDescriptor_DESCR_FORMAT_ROW_BY_ROW,
    HOGDescriptor_getDaimlerPeopleDetector,
    HOGDescriptor_getDefaultPeopleDetector,
    HOGDescriptor_L2Hys,
)

__all__ = [
    "CASCADE_DO_CANNY_PRUNING",
    "CASCADE_DO_ROUGH_SEARCH",
    "CASCADE_FIND_BIGGEST_OBJECT",
    "CASCADE_SCALE_IMAGE",
    "HOGDESCRIPTOR_DEFAULT_NLEVELS",
    "HOGDESCRIPTOR_DESCR_FORMAT_COL_BY_COL",
    "HOGDESCRIPTOR_DESCR_FORMAT_ROW_BY_ROW",
    "HOGDESCRIPTOR_L2HYS",
    "CascadeClassifier",
    "HOGDescriptor",
    "HOGDescriptor_DEFAULT_NLEVELS",
    "HOGDescriptor_DESCR_FORMAT_COL_BY_COL",
    "HOGDescriptor_DESCR_FORMAT_ROW_BY_ROW",
    "HOGDescriptor_L2Hys",
    "HOGDescriptor_getDaimlerPeopleDetector",
    "HOGDescriptor_getDefaultPeopleDetector",
    "data",
    "groupRectangles",
]
