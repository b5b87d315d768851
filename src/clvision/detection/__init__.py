"""Sliding-window detection with any kind of model."""

from clvision.detection.detector import Detector
from clvision.detection.models import Model
from clvision.detection.results import Detections
from clvision.detection.suppression import CenterDistance, Overlap

__all__ = ["CenterDistance", "Detections", "Detector", "Model", "Overlap"]
