"""Images, video, annotations, results and drawing."""

from clvision.io.hog_picture import draw_hog
from clvision.io.images import read_image

__all__ = ["draw_hog", "read_image"]
