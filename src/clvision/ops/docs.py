"""The paragraphs that ops' docstrings have in common."""

import inspect
from collections.abc import Callable, Mapping
from typing import TypeVar

_Function = TypeVar("_Function", bound=Callable[..., object])

_PARAGRAPHS = {
    "{image}": """image : (H, W), (H, W, C) or (N, H, W, C) array of uint8, uint16, int16 or float32
    Each channel is filtered by itself.""",
    "{footprint}": """footprint : {"box", "cross", "disk"}
    The pixels of the window that count: all, those of the middle row and column, or those within
    ``size / 2`` of the centre. So the disk of size 3 is the box, and that of size 5 lacks only the
    corners. Unequal sides make it an ellipse.""",
    "{border}": """border : {"replicate", "constant", "reflect", "undefined"}
    Beyond the edge lies the nearest pixel, or `fill`, or the mirror image with the edge not
    repeated. With "undefined" the result's margin may hold anything:
   """,
    "{fill}": """fill : number
    The value of a "constant" border. It must fit the image's dtype.""",
    "{out}": """out : array, optional
    Receives the result.""",
}


def with_paragraphs(paragraphs: Mapping[str, str]) -> Callable[[_Function], _Function]:
    """A decorator that writes paragraphs into a docstring, in place of their keys."""

    def decorate(function: _Function) -> _Function:
        if function.__doc__:  # python -OO has none
            text = inspect.cleandoc(function.__doc__)
            for key, paragraph in paragraphs.items():
                text = text.replace(key, paragraph)
            function.__doc__ = text
        return function

    return decorate


def with_shared_parameters(function: _Function) -> _Function:
    """Write in the filters' paragraphs. The text after {border} gives the margin's width."""
    return with_paragraphs(_PARAGRAPHS)(function)
