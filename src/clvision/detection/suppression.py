"""Greedy suppression: from the best hit down, keep each that no kept hit of its label rules out."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

import numpy as np

from clvision import check
from clvision.detection.hits import WORDS
from clvision.runtime import Counted, Kernel, ceil_div, constant, derived, for_each, target, zeros

SEGMENT = 2048  # hits that one group settles
_GROUP = 256

_cull, _settle, _vote = (Kernel(__file__, name) for name in ("cull", "settle", "vote"))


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
    rivals : float, optional
        The limit on the IoU with a better box of another label. By default there is none.
    """

    _: KW_ONLY
    iou: float = 0.5
    cover: float = 1.0
    vote: float | None = None
    enclosing: bool = False
    rivals: float | None = None

    def __post_init__(self) -> None:
        vars(self).update(
            iou=check.number("iou", self.iou, 0, 1),
            cover=check.number("cover", self.cover, 0, 1),
            vote=None if self.vote is None else check.number("vote", self.vote, 0, 1),
            enclosing=check.flag("enclosing", self.enclosing),
            rivals=None if self.rivals is None else check.number("rivals", self.rivals, 0, 1),
        )

    def __repr__(self) -> str:
        usual = f"iou={self.iou}, cover={self.cover}, vote={self.vote}, enclosing={self.enclosing}"
        return f"Overlap({usual}{'' if self.rivals is None else f', rivals={self.rivals}'})"


@dataclass(frozen=True)
class CenterDistance:
    """Drop a box whose centre is less than `pixels` from a better one's, as ACL does."""

    pixels: float

    def __post_init__(self) -> None:
        vars(self).update(pixels=check.number("pixels", self.pixels, 0, 1e9))


Suppression = Overlap | CenterDistance


def suppressed(hits: Counted, rule: Suppression, classes: Sequence[int]) -> Counted:
    """Record the suppression of a sorted list. `classes` gives each model's label a number."""
    gpu = target().gpu
    group = min(target().max_group, _GROUP) if gpu else 1
    defines = {"GROUP": group, "SEGMENT": SEGMENT}
    if isinstance(rule, Overlap):
        test = (
            int(rule.enclosing),
            rule.iou,
            rule.cover,
            -1.0 if rule.rivals is None else rule.rivals,
        )
    else:
        test = 2, (2 * rule.pixels) ** 2, 0.0, -1.0
    kept = hits.selection((WORDS,), np.uint32)
    # The first segment has nothing before it to be culled by, and so needs no marks.
    marks = zeros((derived(lambda rows: SEGMENT * (rows > SEGMENT), hits.capacity),), np.int32)
    lists = *hits.arguments(), kept.rows, kept.count, constant(classes, np.int32)
    with for_each(derived(range, 0, hits.capacity, SEGMENT)) as first:
        _cull.launch(
            *(*lists, *test, marks, first),
            grid=(derived(bool, first) * ceil_div(SEGMENT, target().lanes), 32 if gpu else 1),
            group=(min(group, 64), 1),
            defines=defines,
        )
        _settle.launch(*lists, *test, marks, first, grid=(group,), group=(group,), defines=defines)
    if isinstance(rule, Overlap) and rule.vote is not None:
        voters = min(group, 64)
        items = 8 * target().units * voters
        _vote.launch(*lists, rule.vote, grid=(items,), group=(voters,), defines=defines)
    return kept
