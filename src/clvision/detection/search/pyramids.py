"""The searches that a detector's `pyramid` names."""

from collections.abc import Callable, Sequence
from typing import Any

from clvision.detection.models import Model
from clvision.detection.search import dlib as dlib_pyramid
from clvision.detection.search.base import Search
from clvision.detection.search.linear import LinearPyramid


def _linear(models: Sequence[Model], *, smallest_level: object, **settings: Any) -> Search:
    if smallest_level is not None:
        raise ValueError(
            f'smallest_level must be None with pyramid="linear", got {smallest_level}; '
            "max_height ends that pyramid"
        )
    return LinearPyramid(models, **settings)


# Each takes the models, and the detector's settings that say where to look.
PYRAMIDS: dict[str, Callable[..., Search]] = {
    "linear": _linear,
    "dlib": dlib_pyramid.from_settings,
}
