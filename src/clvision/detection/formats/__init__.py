"""Model files: our own, and those of OpenCV and dlib."""
