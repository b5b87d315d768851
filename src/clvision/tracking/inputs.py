"""Taking anyone's boxes as `Detections`."""

from typing import Any

import numpy as np

from clvision import boxes
from clvision.detection import Detections

MAX_BOXES = 2000  # a frame: pairing them takes their number squared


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


def checked_detections(given: Any) -> Detections:
    """What `Tracker.update` was given, if it can be tracked."""
    found = _as_detections(given)
    if len(found) > MAX_BOXES:
        raise ValueError(f"found has {len(found):,} boxes; the limit is {MAX_BOXES:,} a frame")
    if not (np.abs(found.boxes) < 1e9).all() or np.isnan(found.confidences).any():
        raise ValueError("found must have finite boxes and confidences, got NaN or infinity")
    if (boxes.sides(found.boxes.astype(float)) < 0).any():
        raise ValueError("found must have boxes as x0, y0, x1, y1, got x1 < x0 or y1 < y0")
    return found
