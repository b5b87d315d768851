"""The searches that a detector's `pyramid` names."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

from clvision.detection.cascades import Cascade
from clvision.detection.scorers.base import WindowModel
from clvision.detection.search import cascade
from clvision.detection.search import dlib as dlib_pyramid
from clvision.detection.search.base import Search
from clvision.detection.search.linear import LinearPyramid
from clvision.features.kind import extractor


def _linear(models: Sequence[WindowModel], *, smallest_level: object, **settings: Any) -> Search:
    if smallest_level is not None:
        raise ValueError(
            f'smallest_level must be None with pyramid="linear" or "padded", got {smallest_level}; '
            "max_height ends those pyramids"
        )
    return LinearPyramid(models, **settings)


def _reach(model: WindowModel, axis: int) -> int:
    """The pixels from the box to the window's edge, and a step, but never past the box's middle."""
    low, high = model.box[1 - axis :: 2]
    context, step = max(low, model.window[axis] - high, 0), extractor(model.features).step[axis]
    return min(round(context) + step, (model.window[axis] - 1) // 2)


def padded(models: Sequence[WindowModel], **settings: Any) -> Search:
    """The usual pyramid, with margins that let each box reach a step past the image's edge."""
    margin = tuple(max(_reach(model, axis) for model in models) for axis in (0, 1))
    return _linear(models, margin=margin, padded=True, **{"smallest_level": None} | settings)


# Each takes the models, and the detector's settings that say where to look.
PYRAMIDS: dict[str, Callable[..., Search]] = {
    "linear": _linear,
    "padded": padded,
    "cascade": cascade.from_settings,
    "dlib": dlib_pyramid.from_settings,
}


@functools.lru_cache(maxsize=64)
def shared_search(pyramid: str, models: tuple[WindowModel, ...], **settings: Any) -> Search:
    """The one search of these settings, so that equal detectors share their plans."""
    if any(isinstance(model, Cascade) != (pyramid == "cascade") for model in models):
        raise ValueError(
            'pyramid must be "cascade" for cascades, and for no other models, got '
            f"{pyramid!r} for {models!r:.200}"
        )
    return PYRAMIDS[pyramid](models, **settings)
