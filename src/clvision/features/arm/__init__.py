"""The HOG of Arm Compute Library."""
