"""Following objects from frame to frame."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

import numpy as np

from clvision import boxes, check
from clvision.detection import Detections
from clvision.tracking.bridging import Step, bridged
from clvision.tracking.motion import Motion

MAX_BOXES = 2000
MAX_GAP = 2.0  # seconds, by default

_GATE = 11.0  # the `surprise` beyond which a box is not a track's
_WEAK_GATE = 6.0  # likewise, for a box under the threshold
_SURE_OVERLAP = 0.3  # a box with this IoU may be a track's, however it jumped
_DUPLICATE_OVERLAP = 0.6  # a box with this IoU on a track that has its own begins no other

_Rows = TypeVar("_Rows", "_Tracks", Motion)


class _Tracks(NamedTuple):
    """What is known of N tracks, besides their motion."""

    serial: np.ndarray  # counts all tracks, also those that are never confirmed
    id: np.ndarray  # 0 until it is confirmed
    label: np.ndarray
    sightings: np.ndarray
    seen: np.ndarray  # the time of the last


def _kept_and_new(rows: _Rows, kept: np.ndarray, new: _Rows) -> _Rows:
    columns = (np.concatenate([old[kept], added]) for old, added in zip(rows, new, strict=True))
    return type(rows)(*columns)


def _as_detections(found: Any) -> Detections:
    if hasattr(found, "xyxy"):  # supervision's
        classes = 0 if found.class_id is None else found.class_id
        scores = 1.0 if found.confidence is None else found.confidence
        labels = found.data.get("class_name", np.asarray(classes).astype(str))
        return Detections(found.xyxy, scores, labels, class_ids=classes)
    if isinstance(found, Detections):
        return found
    try:
        rows = np.asarray(found, np.float32)
    except (TypeError, ValueError):
        rows = np.empty(1, np.float32)
    if rows.size and (rows.ndim != 2 or rows.shape[1] not in (4, 5, 6)):
        raise TypeError(
            "found must be Detections, or rows of x0, y0, x1, y1 and perhaps a confidence and a "
            f"class number, got {found!r:.60}"
        )
    rows = rows if rows.size else rows.reshape(0, 4)
    scores = rows[:, 4] if rows.shape[1] > 4 else np.float32(1)
    classes = rows[:, 5].astype(int) if rows.shape[1] > 5 else None
    labels = "object" if classes is None else classes.astype(str)
    return Detections(rows[:, :4], scores, labels, class_ids=classes)


class Tracker:
    """Gives each object a number that it keeps from frame to frame. It has state: use one a video.

    It predicts where each object will be, and pairs the predictions with the boxes of the same
    label in two stages, as ByteTrack does. Confident boxes come first. Those under the threshold,
    as of a half-hidden person, can then continue a track, but never begin one.

    Parameters
    ----------
    threshold : float
        The confidence, from 0 to 1, that a box needs to begin a track.
    min_frames : int
        A track is confirmed, and gets its number, when it was seen in this many frames in a row.
        Those of the very first frame are confirmed at once.
    max_gap : float
        Seconds for which an object may be unseen and keep its number.
    fps : float
        Frames a second, for those that come without a time.
    """

    def __init__(
        self,
        *,
        threshold: float = 0.5,
        min_frames: int = 2,
        max_gap: float = MAX_GAP,
        fps: float = 25,
    ) -> None:
        self._threshold = check.number("threshold", threshold, 0, 1)
        self._min_frames = check.integer("min_frames", min_frames, 1, 1000)
        self._max_gap = check.number("max_gap", max_gap, 0, 1e6)
        self._fps = check.number("fps", fps, 1e-6, 1e6)
        self._time: float | None = None
        self._serials = self._ids = 0
        self._motion = Motion.starting(np.empty((0, 4)))
        self._tracks = self._new_tracks(np.empty(0, str), 0.0)

    def update(self, found: Any, time: float | None = None) -> Detections:
        """Take the next frame's boxes, and give those of confirmed tracks, with `track_ids`.

        Call it for every frame, also one with no box.

        Parameters
        ----------
        found : Detections, or an array
            Rows of x0, y0, x1, y1, which a confidence and a class number may follow. Those of the
            package supervision will do too. At most 2,000 boxes.
        time : float, optional
            The frame's time in seconds, as `read_frames` gives it. By default `found.time`, or
            else 1 / `fps` after the last frame.
        """
        step = self._step(found, time)
        return step.detections[step.ids > 0]

    def stream(self, frames: Iterable[Any]) -> Iterator[Detections]:
        """Track a recording with hindsight: `update` for each item, but up to `max_gap` late.

        Once an object is seen again, it gets boxes for the frames in which it was hidden, on a
        straight path. A track also gets its boxes from before it was confirmed. Each item is what
        `update` takes, or a tuple of that and the time.
        """
        pairs = (item if isinstance(item, tuple) and len(item) == 2 else (item,) for item in frames)
        return bridged((self._step(*pair) for pair in pairs), self._max_gap, self._min_frames)

    def _new_tracks(self, labels: np.ndarray, now: float) -> _Tracks:
        count = len(labels)
        self._serials += count
        serials = np.arange(self._serials - count, self._serials)
        return _Tracks(
            serials, np.zeros(count, int), labels, np.ones(count, int), np.full(count, now)
        )

    def _now(self, time: float | None) -> float:
        if time is None:
            return 0.0 if self._time is None else self._time + 1 / self._fps
        time = check.number("time", time, -1e15, 1e15)
        if self._time is not None and time < self._time:
            raise ValueError(
                f"time must not go back, got {time:g} after {self._time:g}; "
                "use a new Tracker for each video"
            )
        return time

    def _step(self, given: Any, time: float | None = None) -> Step:
        found = _as_detections(given)
        if len(found) > MAX_BOXES:
            raise ValueError(f"found has {len(found):,} boxes; the limit is {MAX_BOXES:,} a frame")
        if not (np.abs(found.boxes) < 1e9).all() or np.isnan(found.confidences).any():
            raise ValueError("found must have finite boxes and confidences, got NaN or infinity")
        if (boxes.sides(found.boxes.astype(float)) < 0).any():
            raise ValueError("found must have boxes as x0, y0, x1, y1, got x1 < x0 or y1 < y0")
        now = self._now(found.time if time is None else time)
        last, self._time = self._time, now

        corners, labels = found.boxes.astype(float), found.labels.astype(str)
        corners[:, 2:] = np.maximum(corners[:, 2:], corners[:, :2] + 1e-3)
        strong = found.confidences >= self._threshold
        tracks, motion = self._tracks, self._motion.predicted(0 if last is None else now - last)
        # A track of the last frame may go on however long ago that was, as with a time lapse.
        alive = (tracks.seen == last) | ((tracks.id > 0) & (now - tracks.seen <= self._max_gap))
        rows, columns, duplicate = self._match(motion, alive, corners, labels, strong)
        motion.correct(rows, corners[columns])
        tracks.seen[rows], tracks.sightings[rows] = now, tracks.sightings[rows] + 1

        matched = np.zeros(len(alive), bool)
        matched[rows] = True
        kept = matched | (alive & (tracks.id > 0))
        if np.count_nonzero(kept) > 2 * MAX_BOXES:  # the longest unseen make way
            kept[np.argsort(np.where(kept, tracks.seen, -np.inf))[: -2 * MAX_BOXES]] = False
        owner = np.full(len(found), -1)  # each box's row among the tracks that go on
        owner[columns] = (np.cumsum(kept) - 1)[rows]
        new = strong & (owner < 0) & ~duplicate
        owner[new] = np.count_nonzero(kept) + np.arange(np.count_nonzero(new))
        self._motion = _kept_and_new(motion, kept, Motion.starting(corners[new]))
        self._tracks = tracks = _kept_and_new(tracks, kept, self._new_tracks(labels[new], now))

        due = (tracks.id == 0) & (tracks.sightings >= (1 if last is None else self._min_frames))
        tracks.id[due] = self._ids + 1 + np.arange(np.count_nonzero(due))
        self._ids += int(np.count_nonzero(due))
        owners = owner[owner >= 0]
        tracked = found[owner >= 0].replace(track_ids=tracks.id[owners], time=now)
        return Step(tracked, tracks.serial[owners], tracks.id[owners])

    def _match(
        self,
        motion: Motion,
        alive: np.ndarray,
        corners: np.ndarray,
        labels: np.ndarray,
        strong: np.ndarray,
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The paired tracks and boxes, and which boxes lie on a track that has one."""
        from scipy.optimize import linear_sum_assignment

        confirmed = self._tracks.id > 0
        overlap = boxes.iou(motion.boxes(), corners) * (
            same := self._tracks.label[:, None] == labels
        )
        distance, uncertainty = motion.surprise(corners)
        gates = np.where(strong, _GATE, _WEAK_GATE)
        cost = distance + uncertainty
        # A track and a box are left unpaired unless the pair is worth more than 0.
        worth = np.maximum(gates - cost, np.where(overlap >= _SURE_OVERLAP, overlap * strong, 0))
        worth *= same & alive[:, None]

        free_tracks, free_boxes = np.ones(len(alive), bool), np.ones(len(strong), bool)
        pairs = []
        for tracks, found in ((confirmed, strong), (confirmed, ~strong), (~confirmed, strong)):
            rows, columns = np.flatnonzero(tracks & free_tracks), np.flatnonzero(found & free_boxes)
            if len(rows) and len(columns):
                chosen = linear_sum_assignment(worth[np.ix_(rows, columns)], maximize=True)
                pair = np.stack([rows[chosen[0]], columns[chosen[1]]])
                pairs.append(pair := pair[:, worth[pair[0], pair[1]] > 0])
                free_tracks[pair[0]] = free_boxes[pair[1]] = False
        rows, columns = np.hstack([np.empty((2, 0), int), *pairs])
        return rows, columns, (overlap[rows] >= _DUPLICATE_OVERLAP).any(0)
