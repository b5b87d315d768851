"""Filters: each result pixel comes from a window around it."""

from clvision.ops.filters.adaptive import adaptive_threshold
from clvision.ops.filters.bilateral_filter import bilateral
from clvision.ops.filters.edges import canny
from clvision.ops.filters.gradients import (
    derivative,
    derivative_x,
    derivative_y,
    hog_gradient,
    scharr,
    sobel,
)
from clvision.ops.filters.linear import box_filter, convolve, correlate, gaussian
from clvision.ops.filters.maxima import local_maxima
from clvision.ops.filters.medians import median
from clvision.ops.filters.morphology import closing, dilate, erode, opening
from clvision.ops.filters.polar import magnitude, phase

__all__ = [
    "adaptive_threshold",
    "bilateral",
    "box_filter",
    "canny",
    "closing",
    "convolve",
    "correlate",
    "derivative",
    "derivative_x",
    "derivative_y",
    "dilate",
    "erode",
    "gaussian",
    "hog_gradient",
    "local_maxima",
    "magnitude",
    "median",
    "opening",
    "phase",
    "scharr",
    "sobel",
]
