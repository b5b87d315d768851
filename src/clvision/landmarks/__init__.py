"""Points on a face, from dlib's shape predictors, and faces aligned by those points."""

from clvision.landmarks.alignment import align_faces
from clvision.landmarks.predictor import Landmarks

__all__ = ["Landmarks", "align_faces"]
