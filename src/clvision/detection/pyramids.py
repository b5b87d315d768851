"""The searches that a detector's `pyramid` names."""

from collections.abc import Callable

from clvision.detection import dlib_pyramid
from clvision.detection.linear_pyramid import LinearPyramid
from clvision.detection.search import Search

# Each takes the models, and scale_step, window_stride, min_height, max_height and padding.
PYRAMIDS: dict[str, Callable[..., Search]] = {
    "linear": LinearPyramid,
    "dlib": dlib_pyramid.from_settings,
}
