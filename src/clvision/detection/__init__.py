"""Sliding-window detection with linear models."""

from clvision.detection.detector import Detections, Detector
from clvision.detection.models import Model
from clvision.detection.suppression import CenterDistance, Overlap

__all__ = ["CenterDistance", "Detections", "Detector", "Model", "Overlap"]
