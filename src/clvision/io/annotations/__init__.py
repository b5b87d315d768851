"""Labelled photos, as the labelling tools export them."""

from clvision.io.annotations.photos import Photo
from clvision.io.annotations.reading import Annotations, LabelledSet, read_annotations, read_set

__all__ = ["Annotations", "LabelledSet", "Photo", "read_annotations", "read_set"]
