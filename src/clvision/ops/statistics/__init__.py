"""Ops that sum up an image: moments, extremes, histograms and the integral image."""

from clvision.ops.statistics.extremes import min_max_location
from clvision.ops.statistics.histograms import equalize_histogram, histogram, otsu_level
from clvision.ops.statistics.integrals import integral
from clvision.ops.statistics.moments import mean, mean_stddev

__all__ = [
    "equalize_histogram",
    "histogram",
    "integral",
    "mean",
    "mean_stddev",
    "min_max_location",
    "otsu_level",
]
