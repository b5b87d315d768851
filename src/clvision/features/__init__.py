"""Features of images: one folder for each kind."""

from clvision.features.arm.hog import ArmHOG, hog_cells
from clvision.features.channels.channels import Channels
from clvision.features.fhog.color import ColorFHOG
from clvision.features.fhog.hog import FHOG
from clvision.features.opencv.hog import OpenCVHOG
from clvision.features.skimage.hog import SkimageHOG

__all__ = ["FHOG", "ArmHOG", "Channels", "ColorFHOG", "OpenCVHOG", "SkimageHOG", "hog_cells"]
