"""Images, video, annotations, results and drawing."""

from clvision.io.images import read_image

__all__ = ["read_image"]
