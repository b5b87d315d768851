"""What was found in a picture or frame, and its forms in JSON Lines, CSV and others' files."""

import csv
import io
import itertools
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from clvision import boxes

if TYPE_CHECKING:
    from clvision.detection import Detections

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")  # what makes a spreadsheet compute a cell


@dataclass(frozen=True, kw_only=True)
class FileResult:
    """The detections in one picture or video frame, as `detect_files` yields them.

    Attributes
    ----------
    source : str
        The file's path, beginning as it was given.
    frame : int or None
        The frame's number, counted from 0. None for a picture.
    time : float or None
        Seconds since the video's first frame. None for a picture.
    width, height : int
        Of the upright picture, in which the boxes lie.
    detections : Detections
    """

    source: str
    frame: int | None
    time: float | None
    width: int
    height: int
    detections: "Detections"


def _decimals(values: np.ndarray) -> Any:
    """Lists of the shortest numbers that read back as the same float32."""
    return values.astype(str).astype(float).tolist()


def listed(result: FileResult) -> Iterator[tuple[list[float], float, str]]:
    """The box, score and label of each detection."""
    found = result.detections
    return zip(_decimals(found.boxes), _decimals(found.scores), map(str, found.labels), strict=True)


def _tracks(found: "Detections") -> list[dict[str, float]]:
    """What a tracked box has beyond a detection's keys and columns."""
    if found.track_ids is None:
        return [{}] * len(found)
    pairs = zip(found.track_ids.tolist(), _decimals(found.confidences), strict=True)
    return [{"track_id": track, "confidence": confidence} for track, confidence in pairs]


def _landmarks(found: "Detections") -> list[dict[str, list[list[float]]]]:
    """The points of each box, to a hundredth of a pixel."""
    if found.landmarks is None:
        return [{}] * len(found)
    return [{"landmarks": points} for points in found.landmarks.astype(float).round(2).tolist()]


def json_line(result: FileResult, more: dict[str, Any] | None = None) -> str:
    """One line of JSON, in ASCII, so that any name survives any locale."""
    found = result.detections
    rows = zip(listed(result), _tracks(found), _landmarks(found), strict=True)
    record = {
        "source": result.source,
        "frame": result.frame,
        **({} if result.time is None else {"time": result.time}),
        "width": result.width,
        "height": result.height,
        "detections": [
            {"box": box, "score": score, "label": label, **track, **points}
            for (box, score, label), track, points in rows
        ],
    }
    return json.dumps(record | (more or {})) + "\n"


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Rows as lines of a CSV file."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def csv_path(path: str) -> str:
    """A path to the same file that no spreadsheet takes for a formula."""
    return (
        os.path.join(os.curdir, path) if path.startswith(_FORMULA_STARTS) and path != "-" else path
    )


CSV_HEADER = "source,frame,time,width,height,label,score,x0,y0,x1,y1\r\n"
TRACK_CSV_HEADER = CSV_HEADER.replace("\r", ",track_id,confidence\r")


def csv_header(landmarks: int) -> str:
    """The header of detections that each have so many landmarks."""
    names = "".join(f",point{index}_x,point{index}_y" for index in range(landmarks))
    return CSV_HEADER.replace("\r", f"{names}\r")


def csv_lines(result: FileResult) -> str:
    """One line for each detection."""
    place = csv_path(result.source), result.frame, result.time, result.width, result.height
    found = result.detections
    more = [
        [*track.values(), *itertools.chain(*points.get("landmarks", ()))]
        for track, points in zip(_tracks(found), _landmarks(found), strict=True)
    ]
    return csv_text(
        (*place, "'" * label.startswith(_FORMULA_STARTS) + label, score, *box, *rest)
        for (box, score, label), rest in zip(listed(result), more, strict=True)
    )


def mot_lines(result: FileResult) -> str:
    """MOTChallenge's line for each tracked box. It counts frames from 1."""
    return "".join(
        f"{(result.frame or 0) + 1},{one.track_id},{x0:.2f},{y0:.2f},{x1 - x0:.2f},{y1 - y0:.2f},"
        f"{one.confidence:.4f},-1,-1,-1\n"
        for one in result.detections
        for x0, y0, x1, y1 in [one.box.tolist()]
    )


def yolo_rows(found: "Detections", height: int, width: int) -> str:
    """The text of a YOLO label file. Its boxes must lie within the picture."""
    corners = np.clip(found.boxes / np.array([width, height] * 2), 0, 1)
    places = np.hstack([boxes.centres(corners), boxes.sides(corners)]).tolist()
    return "".join(
        f"{number} {x:.6f} {y:.6f} {across:.6f} {down:.6f}\n"
        for number, (x, y, across, down) in zip(found.class_ids.tolist(), places, strict=True)
    )


def coco_numbers(paths: Iterable[str]) -> list[int] | None:
    """The ids of pictures that are named as COCO's are, each by its own number. Else None."""
    stems = [Path(path).stem for path in paths]
    numbers = [int(stem) for stem in stems if stem.isdecimal()]
    return numbers if len(set(numbers)) == len(stems) else None


def coco_entries(result: FileResult, image_id: int, labels: Sequence[str]) -> Iterator[str]:
    """The elements of a COCO results list. Categories count the labels from 1."""
    place = {} if result.frame is None else {"frame": result.frame, "time": result.time}
    rows = zip(listed(result), _landmarks(result.detections), strict=True)
    for ((x0, y0, x1, y1), score, label), points in rows:
        entry: dict[str, Any] = {
            "image_id": image_id,
            "category_id": labels.index(label) + 1,
            "bbox": [x0, y0, round(x1 - x0, 6), round(y1 - y0, 6)],
            "score": score,
            "label": label,
            "file_name": result.source,
        }
        if points:  # COCO follows each with a flag, which 1 sets to "located"
            entry["keypoints"] = [value for point in points["landmarks"] for value in (*point, 1)]
        yield json.dumps(entry | place)
