"""Matching detections to labelled boxes, and the figures that follow."""

from typing import NamedTuple

import numpy as np

from clvision import boxes
from clvision.io.annotations import Photo

LEAST_IOU = 0.5
COCO_IOUS = np.linspace(LEAST_IOU, 0.95, 10)
FALSE_ALARM, EXCUSED = -1, -2


def match(found: np.ndarray, photo: Photo, label: str) -> np.ndarray:
    """For boxes in order of falling score: the index of the object that each one claims.

    As in COCO, a box takes the free object that it overlaps most. Failing that it is EXCUSED by an
    ignored box, or by a crowd that holds half of it, or else it is a FALSE_ALARM.
    """
    return np.asarray(match_at(COCO_IOUS[:1], found, photo, label)[0])


def match_at(least_ious: np.ndarray, found: np.ndarray, photo: Photo, label: str) -> np.ndarray:
    """A row of `match`'s claims for each of some rising limits on the IoU."""
    found = found.astype(float)
    overlap = boxes.iou(found, photo.boxes)
    if photo.crowd.any():
        inside = boxes.shared(found, photo.boxes) / np.maximum(boxes.areas(found), 1e-30)[:, None]
        overlap = np.where(photo.crowd, inside, overlap)
    overlap *= photo.labels == label
    excused = overlap[:, photo.ignored].max(1, initial=0) >= least_ious[:, None]
    claims = np.where(excused, EXCUSED, FALSE_ALARM)
    overlap[:, photo.ignored] = 0
    _claim(claims, overlap, least_ious.tolist())
    return claims


def _claim(claims: np.ndarray, overlap: np.ndarray, least_ious: list[float]) -> None:
    """Let each row of `overlap` in turn take its best free column, at each limit."""
    rows, columns = np.nonzero(overlap >= least_ious[0])
    order = np.lexsort((-overlap[rows, columns], rows))
    pairs = list(
        zip(*(v[order].tolist() for v in (rows, columns, overlap[rows, columns])), strict=True)
    )
    for own, least in zip(claims, least_ious, strict=True):
        taken, last = set(), -1
        for row, column, iou in pairs:
            if iou >= least and row != last and column not in taken:
                own[row], last = column, row
                taken.add(column)


def confusions(wrong: np.ndarray, missed: np.ndarray) -> np.ndarray:
    """For false alarms in order of falling score: the missed box that each lies on, or -1."""
    claims = np.full((1, len(wrong)), -1)
    _claim(claims, boxes.iou(wrong.astype(float), missed), [LEAST_IOU])
    return np.asarray(claims[0])


def objects(photo: Photo, label: str) -> np.ndarray:
    """Which of a photo's boxes should be found as `label`."""
    return np.asarray((photo.labels == label) & ~photo.ignored)


class Ranking(NamedTuple):
    """The detections of one class in some photos, best first, without the excused ones."""

    scores: np.ndarray
    correct: np.ndarray
    objects: int
    photos: int

    @classmethod
    def of(cls, matched: list[tuple[np.ndarray, np.ndarray]], objects: int) -> "Ranking":
        """Join the scores and claims of each photo."""
        scores, claims = map(np.concatenate, zip(*matched, strict=True))
        order = np.argsort(-scores, kind="stable")
        order = order[claims[order] != EXCUSED]
        return cls(scores[order], claims[order] >= 0, objects, len(matched))

    def curve(self) -> tuple[np.ndarray, np.ndarray]:
        """Recall and precision after each detection."""
        right = np.cumsum(self.correct)
        return right / self.objects, right / np.arange(1, len(right) + 1)

    def average_precision(self) -> float:
        """The mean, over recalls of 0, 0.01 .. 1, of the best precision at that recall or above."""
        recall, precision = self.curve()
        best = np.maximum.accumulate(np.append(precision, 0)[::-1])[::-1]
        return float(best[np.searchsorted(recall, np.linspace(0, 1, 101))].mean())

    def miss_rate(self) -> float:
        """The geometric mean of the miss rates at nine rates of false alarms, 0.01 to 1 a photo."""
        alarms = np.cumsum(~self.correct) / self.photos
        missed = 1 - np.append(0, self.curve()[0])
        rates = missed[np.searchsorted(alarms, np.logspace(-2, 0, 9), "right")]
        return float(np.exp(np.log(np.maximum(rates, 1e-10)).mean()))
