"""The searches that a detector's `pyramid` names."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

from clvision.detection.scorers.base import WindowModel
from clvision.detection.search import dlib as dlib_pyramid
from clvision.detection.search.base import Search
from clvision.detection.search.linear import LinearPyramid


def _linear(models: Sequence[WindowModel], *, smallest_level: object, **settings: Any) -> Search:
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


@functools.lru_cache(maxsize=64)
def shared_search(pyramid: str, models: tuple[WindowModel, ...], **settings: Any) -> Search:
    """The one search of these settings, so that equal detectors share their plans."""
    return PYRAMIDS[pyramid](models, **settings)
