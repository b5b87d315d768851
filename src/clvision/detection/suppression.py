"""Greedy suppression: from the best hit down, keep each that no kept hit of its label rules out."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

import numpy as np

from clvision import check
from clvision.detection.hits import WORDS
from clvision.runtime import Kernel, Tensor, ceil_div, constant, empty, target, zeros

SEGMENT = 2048  # hits that one group settles
_GROUP = 256

_rank = Kernel(__file__, "rank")
_merge = Kernel(__file__, "merge")
_cull = Kernel(__file__, "cull")
_settle = Kernel(__file__, "settle")
_vote = Kernel(__file__, "vote")


@dataclass(frozen=True)
class Overlap:
    """Drop a box that overlaps a better one too much.

    Parameters
    ----------
    iou : float
        The limit on the intersection over the union, from 0 to 1.
    cover : float
        The limit on the intersection over the smaller box. 1 is no limit.
    vote : float, optional
        Replace each kept box by the mean of all hits whose IoU with it is at least this, a hit
        that scores d less weighing exp(-3 d). Boxes then depend a little on the threshold.
    enclosing : bool
        Divide by the smallest box around both, not by the union, as dlib does.
    """

    _: KW_ONLY
    iou: float = 0.5
    cover: float = 1.0
    vote: float | None = None
    enclosing: bool = False

    def __post_init__(self) -> None:
        vars(self).update(
            iou=check.number("iou", self.iou, 0, 1),
            cover=check.number("cover", self.cover, 0, 1),
            vote=None if self.vote is None else check.number("vote", self.vote, 0, 1),
            enclosing=check.flag("enclosing", self.enclosing),
        )


@dataclass(frozen=True)
class CenterDistance:
    """Drop a box whose centre is less than `pixels` from a better one's, as ACL does."""

    pixels: float

    def __post_init__(self) -> None:
        vars(self).update(pixels=check.number("pixels", self.pixels, 0, 1e9))


Suppression = Overlap | CenterDistance


def _group() -> int:
    return min(target().max_group, _GROUP) if target().gpu else 1


def _defines() -> dict[str, int]:
    return {"GROUP": _group(), "SEGMENT": SEGMENT}


def ranked(hits: Tensor) -> Tensor:
    """Record the sorting of a list, best first: runs by counting, then rounds of merging."""
    room = hits.shape[0] - 1
    run = SEGMENT if target().gpu or room == SEGMENT else 16
    result = empty(hits.shape, np.int32)
    _rank.launch(hits, result, room, run, grid=(room,), group=(64,), defines=_defines())
    while run < room:
        runs, result = result, empty(hits.shape, np.int32)
        items, group = (room, 64) if target().gpu else (ceil_div(room, 2 * run), 1)
        _merge.launch(runs, result, room, run, grid=(items,), group=(group,), defines=_defines())
        run *= 2
    return result


def suppressed(hits: Tensor, rule: Suppression, classes: Sequence[int], most: int) -> Tensor:
    """Record suppression of a sorted list. `classes` gives each model's label a number.

    The result has room for `most` hits. If it counts more as kept, they are not to be trusted.
    """
    room, group = hits.shape[0] - 1, _group()
    defines = _defines()
    if isinstance(rule, Overlap):
        test = int(rule.enclosing), rule.iou, rule.cover
    else:
        test = 2, (2 * rule.pixels) ** 2, 0.0
    kept = empty((most + 1, WORDS), np.int32)
    marks = (zeros if room > SEGMENT else empty)((SEGMENT,), np.int32)
    common = hits, room, kept, most, constant(classes, np.int32)
    for first in range(0, room, SEGMENT):
        if first:
            items = ceil_div(SEGMENT, target().lanes)
            _cull.launch(
                *common,
                *test,
                marks,
                first,
                grid=(items, 32 if target().gpu else 1),
                group=(min(group, 64), 1),
                defines=defines,
            )
        _settle.launch(*common, *test, marks, first, grid=(group,), group=(group,), defines=defines)
    if isinstance(rule, Overlap) and rule.vote is not None:
        _vote.launch(*common, rule.vote, grid=(most,), group=(min(group, 64),), defines=defines)
    return kept
