"""From labelled photos to a detector."""

import os
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

import numpy as np

from clvision import check
from clvision.detection import Detector, Model, Overlap
from clvision.detection.models import MAX_WINDOW
from clvision.features.fhog.hog import FHOG
from clvision.features.kind import FeatureKind
from clvision.io.annotations import Annotations, Photo, read_annotations
from clvision.training import fitting
from clvision.training.learner import MOST_PHOTOS, PASSES, Learner, sample
from clvision.training.metrics import Ranking, match, objects
from clvision.training.pictures import Pictures, Progress
from clvision.training.templates import Layout, lay_out, min_height

_SCALE_STEP = 2 ** (1 / 8)
_SUPPRESSION = Overlap(iou=0.45, cover=0.7, vote=0.4)
_GRAIN = 0.25  # of a box's corners, in pixels: formats that store fractions then agree exactly
_LEAST_THRESHOLD = -1.0
_MISS_WEIGHT = 0.5  # of a miss beside a false alarm, of which new photos will have more
_DOUBT = 0.04  # how far a score may be off on another photo


def train(
    annotations: Annotations,
    *,
    split: str | None = None,
    images: str | os.PathLike[str] | None = None,
    labels: str | Sequence[str] | None = None,
    features: FeatureKind | None = None,
    flip: bool = True,
    cost: float = 1.0,
    seed: int = 0,
    progress: Progress | None = None,
) -> Detector:
    """Train a detector for the classes of some labelled photos. It needs the extra `train`.

    Each class gets a template in the shape of its boxes, or several if their shapes differ widely.
    A template is a linear SVM, refitted on the background that it scores highest, and a linear
    refinement of its box. The score that does best on these photos becomes each class's zero, so
    the detector's threshold is 0. The same boxes and seed give the same detector on one machine.

    Parameters
    ----------
    annotations : path, or a list of (image, boxes) or (image, boxes, labels)
        A file or folder of COCO, Pascal VOC, YOLO, Darknet, CVAT, labelme or imglab annotations.
        In a list, an image is a uint8 array or a path, and boxes are rows of x0, y0, x1, y1.
        Label every object: the rest of each photo is taken as background.
    split : str, optional
        Use only the photos of this split, such as "train". By default, all.
    images : path, optional
        The folder of the photos, if they are not where the annotations' tool puts them.
    labels : str or list of str, optional
        The classes to learn. By default, all.
    features : feature kind
        By default, `FHOG()`.
    flip : bool
        Also learn from mirror images. Turn it off for letters, arrows and the like.
    cost : float
        A factor on the SVM's cost of an error. More fits these photos more closely.
    seed : int
    progress : function, optional
        Called after each photo with the name of the stage and the fraction of all that is done.

    Returns
    -------
    Detector

    Warns
    -----
    UserWarning
        For each box that is left out, being far smaller than the others, of a shape of its own, or
        mostly outside its photo. Its area is not taken as background either.
    """
    features = FHOG() if features is None else features
    if not isinstance(features, FeatureKind):
        raise TypeError(f"features must be a feature kind such as FHOG(), got {features!r}")
    flip, seed = check.flag("flip", flip), check.integer("seed", seed, 0)
    cost = check.number("cost", cost, 1e-3, 1e3)
    fitting.require_solver()
    photos = _canonical(read_annotations(annotations, split=split, images=images))
    layout = lay_out(photos, _labels(labels, photos), features)
    for note in layout.notes:
        warnings.warn(note, stacklevel=2)

    pictures = Pictures(progress, passes=PASSES * len(layout.examples) + 1)
    search = _search(layout)
    models = [
        Learner(
            template, examples, layout.photos, pictures, search, flip=flip, cost=cost, seed=seed
        ).learn()
        for template, examples in layout.examples.items()
    ]
    detector = Detector(models, suppression=_SUPPRESSION, **search)
    return _calibrated(detector, layout, pictures, np.random.default_rng(seed))


def _canonical(photos: Sequence[Photo]) -> list[Photo]:
    """The photos and their boxes in an order, and to a precision, that no format changes."""
    result = []
    for photo in sorted(photos, key=lambda photo: (PurePath(photo.name).stem, photo.name)):
        boxes = np.rint(photo.boxes / _GRAIN) * _GRAIN
        boxes[:, 2:] = np.maximum(boxes[:, 2:], boxes[:, :2] + _GRAIN)
        order = np.lexsort(boxes.T)
        marks = {name: getattr(photo, name)[order] for name in ("labels", "ignored", "crowd")}
        result.append(replace(photo, boxes=boxes[order], **marks))
    return result


def _labels(wanted: str | Sequence[str] | None, photos: Sequence[Photo]) -> list[str]:
    known = sorted({label for photo in photos for label in photo.labels[~photo.ignored].tolist()})
    if not known:
        raise ValueError("the annotations have no box to learn from, or only ignored ones")
    if wanted is None:
        return known
    chosen = [wanted] if isinstance(wanted, str) else list(wanted)
    if not chosen:
        raise ValueError("labels must name at least one class, or be None for all")
    return sorted({check.one_of("labels", label, known) for label in chosen})


def _search(layout: Layout) -> dict[str, Any]:
    """The scales to search, and the padding that lets most objects' windows touch the edge."""
    templates = layout.examples
    paddings = []
    for template, examples in templates.items():
        scales = template.scales(np.concatenate(list(examples.values())))
        context = np.subtract(template.window[::-1], template.size).max() / 2
        paddings.append(round(context * np.quantile(scales, 0.75)))
    padding = min(max(paddings), MAX_WINDOW)
    return {
        "scale_step": _SCALE_STEP,
        "min_height": min_height(list(templates)),
        "padding": padding,
    }


def _calibrated(
    detector: Detector, layout: Layout, pictures: Pictures, rng: np.random.Generator
) -> Detector:
    """The detector with each class's best threshold moved into its biases."""
    holding: dict[str, set[Photo]] = {}
    for template, examples in layout.examples.items():  # a rare class must not miss the sample
        holding.setdefault(template.label, set()).update(sample(list(examples), 20, rng))
    chosen = set(sample(layout.photos, MOST_PHOTOS, rng)).union(*holding.values())
    photos = [photo for photo in layout.photos if photo in chosen]

    matched: dict[str, list[tuple[np.ndarray, np.ndarray]]] = {label: [] for label in holding}
    for photo, pixels in pictures.visit("threshold", photos):
        found = detector(pixels, _LEAST_THRESHOLD)
        for label, results in matched.items():
            mine = found.labels == label
            results.append((found.scores[mine], match(found.boxes[mine], photo, label)))
    thresholds = {
        label: _best_threshold(Ranking.of(results, sum(objects(p, label).sum() for p in photos)))
        for label, results in matched.items()
    }
    return detector.replace(
        models=[_lowered(model, thresholds[model.label]) for model in detector.models]
    )


def _best_threshold(ranking: Ranking) -> float:
    """The score with the best F-measure. Soft counts put it midway in a gap, not at its edge."""
    thresholds = np.linspace(_LEAST_THRESHOLD + 0.1, 0, 91)
    passes = 1 / (1 + np.exp(np.clip((thresholds[:, None] - ranking.scores) / _DOUBT, -50, 50)))
    merit = passes[:, ranking.correct].sum(1) / (passes.sum(1) + _MISS_WEIGHT * ranking.objects)
    return float(thresholds[merit.argmax()])


def _lowered(model: Model, by: float) -> Model:
    return replace(model, bias=model.bias - by)
