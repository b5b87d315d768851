"""Histograms of oriented gradients: one module for each kind."""

from clvision.hog.arm import ArmHOG, hog_cells
from clvision.hog.fhog import FHOG
from clvision.hog.opencv import OpenCVHOG
from clvision.hog.skimage import SkimageHOG

__all__ = ["FHOG", "ArmHOG", "OpenCVHOG", "SkimageHOG", "hog_cells"]
