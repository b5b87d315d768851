"""The HOG of scikit-image."""
