"""How far below its threshold a detector must look to rank its detections, in bounded work.

Nearly all windows score about as low as plain background. Refining, suppressing and voting them
costs many times the search, and only adds false alarms behind the last object that is found.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from clvision.detection import Detector
from clvision.io.annotations import Photo

_SHARE = 0.05  # of a label's windows are ranked,
_AT_LEAST = 4000  # or so many in a photo
_SAMPLED_PHOTOS = 4
_SAMPLED_SIDE = 1000  # at most, at the scale of the first level


def deepened(detector: Detector, photos: Sequence[Photo], least: float = -math.inf) -> Detector:
    """The detector with each label's threshold lowered to pass its best windows, but not `least`.

    The thresholds come from the scores of all windows in the middle of a few of the photos.
    """
    plain = [
        replace(model, refinement=None) if getattr(model, "refinement", None) is not None else model
        for model in detector.models
    ]
    every = detector.replace(models=plain, suppression=None, threshold=least, thresholds=None)
    chosen = photos[:: math.ceil(len(photos) / _SAMPLED_PHOTOS)]
    found = [every(_middle(photo.pixels(), detector)) for photo in chosen]
    thresholds = {}
    for label in {model.label for model in detector.models}:
        scores = np.concatenate([one.scores[one.labels == label] for one in found])
        below = len(scores) - max(int(_SHARE * len(scores)), _AT_LEAST * len(chosen))
        cut = np.nextafter(np.partition(scores, below)[below], np.inf) if below > 0 else least
        own = (detector.thresholds or {}).get(label, detector.threshold)
        thresholds[label] = min(float(cut), own)
    return detector.replace(thresholds=thresholds)


def _middle(pixels: np.ndarray, detector: Detector) -> np.ndarray:
    heights = [(model.min_height, model.box[3] - model.box[1]) for model in detector.models]
    scale = min((detector.min_height or lowest or own) / own for lowest, own in heights)
    side = math.ceil(_SAMPLED_SIDE * scale)
    top, left = (max(whole - side, 0) // 2 for whole in pixels.shape[:2])
    return pixels[top : top + side, left : left + side]
