"""Counting tracked objects as they cross a line, and while they are in a zone."""

from collections import OrderedDict
from typing import Generic, Literal, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from clvision import boxes, check
from clvision.detection import Detections

Anchor = Literal["bottom", "center"]
ANCHORS: tuple[Anchor, ...] = ("bottom", "center")

_MEMORY = 60.0  # seconds for which an unseen track is remembered
_USUAL_FPS = 25  # of tracked boxes that have no time, as the Tracker's default is
_GRACE = 1.0  # seconds outside a zone that do not end a visit

_State = TypeVar("_State")


def anchor_points(found: np.ndarray, anchor: Anchor) -> np.ndarray:
    """The x and y that stand for each box, (N, 2)."""
    points = boxes.centres(found.astype(float))
    if anchor == "bottom":
        points[:, 1] = found[:, 3]
    return points


def _points(name: str, given: ArrayLike, form: str, ndim: int) -> np.ndarray:
    try:
        points = np.array(given, float)
    except (TypeError, ValueError):
        points = np.empty(0)
    if points.ndim != ndim or points.shape[-1] != 2 or not (np.abs(points) < 1e9).all():
        raise ValueError(f"{name} must be {form}, got {given!r:.80}")
    points.flags.writeable = False
    return points


class _Memory(Generic[_State]):
    """A state for each track, which is forgotten when the track is long gone."""

    def __init__(self) -> None:
        self.now = -1 / _USUAL_FPS
        self._states: OrderedDict[int, tuple[float, _State]] = OrderedDict()

    def advance(self, tracked: Detections) -> list[int]:
        """Go on to a frame, and give its tracks' numbers."""
        if not isinstance(tracked, Detections):
            raise TypeError(f"tracked must be what Tracker.update gives, got {tracked!r:.60}")
        if tracked.track_ids is None and len(tracked):
            raise ValueError("tracked must have track_ids; pass the detections to a Tracker first")
        while self._states and self.now - next(iter(self._states.values()))[0] > _MEMORY:
            self._states.popitem(last=False)
        self.now = self.now + 1 / _USUAL_FPS if tracked.time is None else tracked.time
        return [] if tracked.track_ids is None else list(tracked.track_ids.tolist())

    def get(self, track: int) -> _State | None:
        return self._states[track][1] if track in self._states else None

    def put(self, track: int, state: _State) -> None:
        self._states[track] = self.now, state
        self._states.move_to_end(track)


class _Approach(NamedTuple):
    """A track, in a line's own coordinates."""

    along: float  # 0 at the start, 1 at the end
    across: float  # pixels, positive on the "in" side
    side: int  # on which it is counted to be
    through: bool  # whether it last changed sides between the line's ends


class LineCounter:
    """Counts the tracks that cross a line, in each direction.

    *In* is to the right across a line that is drawn downwards, and upwards across one that is drawn
    to the right. Swap the ends for the opposite. Passing beyond an end is no crossing.

    Parameters
    ----------
    start, end : (x, y)
    anchor : {"bottom", "center"}
        The point of a box that must cross. The middle of its bottom is where a person stands.
    margin : float
        How far past the line that point must get, in units of the box's longer side. So whoever
        lingers on the line counts once, on leaving it.

    Attributes
    ----------
    in_count, out_count : int
    by_label : dict of str to (int, int)
        The same two counts for each label.
    """

    def __init__(
        self, start: ArrayLike, end: ArrayLike, *, anchor: Anchor = "bottom", margin: float = 0.12
    ) -> None:
        self.start = _points("start", start, "a point (x, y)", 1)
        self.end = _points("end", end, "a point (x, y)", 1)
        if np.hypot(*(self.end - self.start)) < 1e-6:
            raise ValueError(f"start and end must be two points, got {self.end.tolist()} for both")
        self.anchor = check.one_of("anchor", anchor, ANCHORS)
        self._margin = check.number("margin", margin, 0, 100)
        self.in_count = self.out_count = 0
        self.by_label: dict[str, tuple[int, int]] = {}
        self._memory = _Memory[_Approach]()

    def update(self, tracked: Detections) -> np.ndarray:
        """Take the next frame's tracks. Gives for each 1 if it just went in, -1 if out, else 0."""
        tracks = self._memory.advance(tracked)
        dx, dy = self.end - self.start
        x, y = (anchor_points(tracked.boxes, self.anchor) - self.start).T
        alongs, acrosses = (x * dx + y * dy) / (dx**2 + dy**2), (x * dy - y * dx) / np.hypot(dx, dy)
        margins = self._margin * boxes.sides(tracked.boxes).max(1)
        crossed = np.zeros(len(tracks), np.int8)
        for at, (track, along, across) in enumerate(
            zip(tracks, alongs.tolist(), acrosses.tolist(), strict=True)
        ):
            sign = 1 if across > 0 else -1
            last = self._memory.get(track) or _Approach(along, across, sign, False)
            side, through = last.side, last.through
            if (last.across > 0) != (across > 0):
                share = last.across / (last.across - across)
                through = 0 <= last.along + share * (along - last.along) <= 1
            if sign != side and abs(across) >= margins[at]:
                side, crossed[at] = sign, sign * through
            self._memory.put(track, _Approach(along, across, side, through))
        for at in np.flatnonzero(crossed).tolist():
            label, inward = str(tracked.labels[at]), bool(crossed[at] > 0)
            ins, outs = self.by_label.get(label, (0, 0))
            self.by_label[label] = ins + inward, outs + (not inward)
            self.in_count += inward
            self.out_count += not inward
        return crossed

    def __repr__(self) -> str:
        return f"<LineCounter: {self.in_count} in, {self.out_count} out>"


class _Visit(NamedTuple):
    began: float
    last_inside: float
    left: bool  # whether it was seen outside since


class ZoneCounter:
    """Tells which tracks are inside a polygon, and for how long they have been.

    A visit lasts from the first frame in which a track is inside to the last. It goes on while the
    track is hidden, and over a step outside of up to a second.

    Parameters
    ----------
    points : (N, 2) array of x, y
        Three or more corners, in order. The polygon may be concave.
    anchor : {"bottom", "center"}
        The point of a box that must be inside.

    Attributes
    ----------
    inside : dict of int to float
        The tracks that are inside in the latest frame, each with the seconds of its visit so far.
    visits : int
        How many visits have begun.
    total_seconds, longest_seconds : float
        Of all visits.
    """

    def __init__(self, points: ArrayLike, *, anchor: Anchor = "bottom") -> None:
        self.points = _points("points", points, "rows of x, y", 2)
        if len(self.points) < 3 or np.linalg.matrix_rank(self.points - self.points[0]) < 2:
            raise ValueError(f"points must be 3 or more corners of an area, got {points!r:.80}")
        self.anchor = check.one_of("anchor", anchor, ANCHORS)
        self.inside: dict[int, float] = {}
        self.visits, self.total_seconds, self.longest_seconds = 0, 0.0, 0.0
        self._memory = _Memory[_Visit]()

    def _contains(self, points: np.ndarray) -> np.ndarray:
        """A ray from a point inside crosses an odd number of edges. The edges count as inside."""
        x0, y0 = (self.points - points[:, None]).transpose(2, 0, 1)
        x1, y1 = np.roll(x0, -1, 1), np.roll(y0, -1, 1)
        turn = x0 * y1 - x1 * y0
        crossed = ((y0 > 0) != (y1 > 0)) & ((turn > 0) == (y1 > y0))
        upon = (turn == 0) & (x0 * x1 + y0 * y1 <= 0)  # as feet are, where the image cuts a box
        return np.asarray((crossed.sum(1) % 2 == 1) | upon.any(1))

    def update(self, tracked: Detections) -> np.ndarray:
        """Take the next frame's tracks. Gives the mask of those that are inside."""
        tracks, now = self._memory.advance(tracked), self._memory.now
        mask = self._contains(anchor_points(tracked.boxes, self.anchor))
        self.inside = {}
        for track, is_inside in zip(tracks, mask.tolist(), strict=True):
            visit = self._memory.get(track)
            if not is_inside:
                if visit:
                    self._memory.put(track, visit._replace(left=True))
                continue
            if visit is None or (visit.left and now - visit.last_inside > _GRACE):
                visit = _Visit(now, now, False)
                self.visits += 1
            self.total_seconds += now - visit.last_inside
            self.inside[track] = now - visit.began
            self._memory.put(track, _Visit(visit.began, now, False))
        self.longest_seconds = max([self.longest_seconds, *self.inside.values()])
        return mask

    def __repr__(self) -> str:
        return f"<ZoneCounter: {len(self.inside)} inside, {self.visits} visits>"
