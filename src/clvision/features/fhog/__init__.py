"""Felzenszwalb's HOG, as dlib computes it."""
