"""Drawing tracks with their trails, and the counters with their counts."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from clvision.detection import Detections
from clvision.io.drawing import Canvas, colour_of
from clvision.tracking.counters import Anchor, LineCounter, ZoneCounter, anchor_points

_TRAIL = 2.0  # seconds
_TRAIL_POINTS = 240
_LINE_COLOUR, _ZONE_COLOUR = (255, 235, 59), (255, 255, 255)
_COUNT_SCALE = 1.5  # of their letters, beside a box's caption


class Overlay:
    """Draws each frame of a video in turn, after its counters were updated."""

    def __init__(
        self, lines: Sequence[LineCounter], zones: Sequence[ZoneCounter], anchor: Anchor
    ) -> None:
        self._lines, self._zones, self._anchor = lines, zones, anchor
        self._trails: dict[int, deque[tuple[float, float, float]]] = {}  # time, x, y

    def draw(self, image: np.ndarray, tracked: Detections) -> np.ndarray:
        """A copy of the frame, with everything on it."""
        canvas = Canvas(image)
        self._draw_trails(canvas, tracked)
        for number, zone in enumerate(self._zones, 1):
            corners = _near(canvas, zone.points)
            canvas.pen.line([*corners, corners[0]], _ZONE_COLOUR, canvas.line)
            text = f"zone {number}: {len(zone.inside)} inside"
            _count(canvas, text, min(corners, key=sum), _ZONE_COLOUR)
        for number, line in enumerate(self._lines, 1):
            ends = _near(canvas, np.stack([line.start, line.end]))
            canvas.pen.line(ends, _LINE_COLOUR, canvas.line)
            _arrow(canvas, np.array(ends))
            text = f"line {number}: {line.in_count} in, {line.out_count} out"
            _count(canvas, text, ends[0], _LINE_COLOUR)
        canvas.detections(tracked)
        return canvas.finished()

    def _draw_trails(self, canvas: Canvas, tracked: Detections) -> None:
        assert tracked.time is not None
        assert tracked.track_ids is not None
        since = tracked.time - _TRAIL
        self._trails = {key: trail for key, trail in self._trails.items() if trail[-1][0] >= since}
        points = anchor_points(tracked.boxes, self._anchor).tolist()
        for track, (x, y) in zip(tracked.track_ids.tolist(), points, strict=True):
            trail = self._trails.setdefault(track, deque(maxlen=_TRAIL_POINTS))
            trail.append((tracked.time, x, y))
            recent = [point[1:] for point in trail if point[0] >= since]
            canvas.pen.line(recent, colour_of(track), canvas.line)


def _near(canvas: Canvas, points: np.ndarray) -> list[tuple[float, float]]:
    reach = 8 * max(canvas.picture.size)  # Pillow's coordinates are 32-bit
    return [(x, y) for x, y in np.clip(points, -reach, reach).tolist()]


def _count(
    canvas: Canvas, text: str, point: tuple[float, float], colour: tuple[int, int, int]
) -> None:
    x, y = np.clip(point, 0, canvas.picture.size).tolist()
    canvas.caption(text, (x, y, x, y), colour, _COUNT_SCALE)


def _arrow(canvas: Canvas, ends: np.ndarray) -> None:
    """A triangle on the middle of a line, which points in."""
    middle, along = ends.mean(0), ends[1] - ends[0]
    along *= 4 * canvas.line / max(np.hypot(*along), 1e-6)
    tip = middle + 2 * np.array([along[1], -along[0]])
    canvas.pen.polygon(np.ravel([middle - along, tip, middle + along]).tolist(), _LINE_COLOUR)
