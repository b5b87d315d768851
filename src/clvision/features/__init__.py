"""Histograms of oriented gradients: one module for each kind."""

from clvision.features.arm.hog import ArmHOG, hog_cells
from clvision.features.fhog.hog import FHOG
from clvision.features.opencv.hog import OpenCVHOG
from clvision.features.skimage.hog import SkimageHOG

__all__ = ["FHOG", "ArmHOG", "OpenCVHOG", "SkimageHOG", "hog_cells"]
