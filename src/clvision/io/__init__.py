"""Images, video, annotations, results and drawing."""

from clvision.io.drawing import draw_boxes
from clvision.io.hog_picture import draw_hog
from clvision.io.images import read_image
from clvision.io.sources import read_frames
from clvision.io.video_writer import VideoWriter

__all__ = ["VideoWriter", "draw_boxes", "draw_hog", "read_frames", "read_image"]
