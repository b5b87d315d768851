"""Measuring a detector against labelled photos."""

import math
import os
import statistics
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from clvision.detection import Detections, Detector
from clvision.io.annotations import Annotations, Photo, read_annotations
from clvision.training.metrics import FALSE_ALARM, Ranking, match, objects
from clvision.training.pictures import Pictures, Progress
from clvision.training.report import Mistakes, write_report

_RANKED = 100  # detections of a class in a photo, as in COCO
# How far below the threshold to look for that many, in turn. A small photo needs most windows.
_DEPTHS, _DEPTHS_IF_SMALL = (0.5, 1.0, 1.5, 2.5, 5.0, math.inf), (math.inf,)
_SMALL = 400_000  # pixels


@dataclass(frozen=True)
class Evaluation:
    """How well a detector did. A detection is right if its IoU with an object is at least 0.5.

    Attributes
    ----------
    ap : float
        Average precision, as COCO's AP@0.5. With several classes, their mean.
    miss_rate : float
        The log-average miss rate, from 0.01 to 1 false alarms a photo. Likewise the mean.
    precision, recall : float
        At the detector's threshold, over all classes. With no detection, precision is 0.
    objects, found, false_alarms : int
        The labelled objects, and at that threshold those found and the wrong detections.
    photos : int
    classes : dict of str to Evaluation
        The same figures for each class alone.
    """

    ap: float
    miss_rate: float
    precision: float
    recall: float
    objects: int
    found: int
    false_alarms: int
    photos: int
    classes: dict[str, "Evaluation"] = field(default_factory=dict, repr=False)


def evaluate(
    detector: Detector,
    annotations: Annotations,
    *,
    split: str | None = None,
    images: str | os.PathLike[str] | None = None,
    report: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
) -> Evaluation:
    """Measure a detector on labelled photos.

    Each label of the detector is held against the boxes of that name. If both sides have just one
    class, their names need not agree. A detection on a crowd, a difficult or an ignored box is
    neither right nor wrong. `ap` and `miss_rate` use no threshold: they rank the 100 best
    detections of a class in each photo, or twice as many as its objects where those are over 100.

    Parameters
    ----------
    detector : Detector
    annotations, split, images, progress
        As for `train`.
    report : path, optional
        A folder in which to draw precision-recall.png, templates.png, false-alarms.png and
        misses.png.

    Returns
    -------
    Evaluation
    """
    if not isinstance(detector, Detector):
        raise TypeError(
            f"detector must be a Detector, as Detector.load gives, got {detector!r:.60}"
        )
    pictures = Pictures(progress, passes=1, room=0)
    photos = read_annotations(annotations, split=split, images=images)
    names = _class_names(detector, photos)
    if report is not None:
        os.makedirs(report, exist_ok=True)

    ranked: dict[str, list[tuple[np.ndarray, np.ndarray]]] = {name: [] for name in names}
    passed: dict[str, list[np.ndarray]] = {name: [] for name in names}
    mistakes = Mistakes()
    for photo, pixels in pictures.visit("detecting", photos):
        counts = {label: objects(photo, name).sum() for name, label in names.items()}
        most = {label: _RANKED if n <= _RANKED else 2 * n for label, n in counts.items()}
        reported = detector(pixels)
        deep = _at_least(most, detector, pixels, reported)
        for name, label in names.items():
            mine = np.flatnonzero(deep.labels == label)[: most[label]]
            ranked[name].append((deep.scores[mine], match(deep.boxes[mine], photo, name)))
            mine = np.flatnonzero(reported.labels == label)
            passed[name].append(claims := match(reported.boxes[mine], photo, name))
            wrong = mine[claims == FALSE_ALARM]
            mistakes.add_false_alarms(photo, reported.boxes[wrong], reported.scores[wrong])
            missed = np.setdiff1d(np.flatnonzero(objects(photo, name)), claims)
            mistakes.add_misses(photo, photo.boxes[missed], deep, label)

    rankings = {
        name: Ranking.of(ranked[name], sum(int(objects(photo, name).sum()) for photo in photos))
        for name in names
    }
    classes = {name: _of_class(rankings[name], np.concatenate(passed[name])) for name in names}
    if report is not None:
        write_report(Path(report), detector, rankings, mistakes)
    return _overall(classes, len(photos))


def _class_names(detector: Detector, photos: Sequence[Photo]) -> dict[str, str]:
    """The classes that can be measured, each with the detector's label for it."""
    names = sorted({name for photo in photos for name in photo.labels[~photo.ignored].tolist()})
    labels = sorted({model.label for model in detector.models})
    if len(names) == len(labels) == 1:
        return {names[0]: labels[0]}
    if not set(names) & set(labels):
        raise ValueError(
            f"the annotations have no box of the detector's {', '.join(map(repr, labels))}; "
            f"they have {', '.join(map(repr, names)) or 'none that is not ignored'}"
        )
    if others := sorted(set(names) - set(labels)):
        text = f"the detector has no class {', '.join(map(repr, others))}, so that is not measured"
        warnings.warn(text, stacklevel=3)
    return {name: name for name in names if name in labels}


def _at_least(
    most: dict[str, int], detector: Detector, pixels: np.ndarray, found: Detections
) -> Detections:
    """Lower the threshold until each label has its number of detections, or there are no more."""
    small = math.prod(pixels.shape[:2]) <= _SMALL and detector.min_height is None
    for depth in _DEPTHS_IF_SMALL if small else _DEPTHS:
        if all((found.labels == label).sum() >= count for label, count in most.items()):
            break
        found = detector(pixels, min(detector.threshold, np.finfo(float).max) - depth)
    return found


def _figures(
    ap: float, miss_rate: float, objects: int, found: int, false_alarms: int, photos: int
) -> Evaluation:
    precision = found / max(found + false_alarms, 1)
    return Evaluation(
        ap, miss_rate, precision, found / objects, objects, found, false_alarms, photos
    )


def _of_class(ranking: Ranking, claims: np.ndarray) -> Evaluation:
    counts = ranking.objects, int((claims >= 0).sum()), int((claims == FALSE_ALARM).sum())
    return _figures(ranking.average_precision(), ranking.miss_rate(), *counts, ranking.photos)


def _overall(classes: dict[str, Evaluation], photos: int) -> Evaluation:
    each = classes.values()
    overall = _figures(
        statistics.fmean(one.ap for one in each),
        statistics.fmean(one.miss_rate for one in each),
        sum(one.objects for one in each),
        sum(one.found for one in each),
        sum(one.false_alarms for one in each),
        photos,
    )
    overall.classes.update(classes)
    return overall
