"""Labelled photos, as the labelling tools export them: COCO, Pascal VOC, YOLO and imglab."""

from clvision.io.annotations.photos import Photo
from clvision.io.annotations.reading import Annotations, read_annotations

__all__ = ["Annotations", "Photo", "read_annotations"]
