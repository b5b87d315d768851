"""OpenCV 4's `HOGDescriptor` on any OpenCL device.

Sizes are (width, height) and points (x, y), as in OpenCV. Where it raises `cv2.error`, this raises
`ValueError`, `TypeError` or `OSError`.
"""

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
    "HOGDESCRIPTOR_DEFAULT_NLEVELS",
    "HOGDESCRIPTOR_DESCR_FORMAT_COL_BY_COL",
    "HOGDESCRIPTOR_DESCR_FORMAT_ROW_BY_ROW",
    "HOGDESCRIPTOR_L2HYS",
    "HOGDescriptor",
    "HOGDescriptor_DEFAULT_NLEVELS",
    "HOGDescriptor_DESCR_FORMAT_COL_BY_COL",
    "HOGDescriptor_DESCR_FORMAT_ROW_BY_ROW",
    "HOGDescriptor_L2Hys",
    "HOGDescriptor_getDaimlerPeopleDetector",
    "HOGDescriptor_getDefaultPeopleDetector",
]
