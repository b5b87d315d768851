"""The cascades that OpenCV 4 ships, as `cv2.data` offers them."""

import os

__all__ = ["haarcascades"]

haarcascades = os.path.join(os.path.dirname(__file__), "")
