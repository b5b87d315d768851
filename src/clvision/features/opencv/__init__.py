"""The HOG of OpenCV 4."""
