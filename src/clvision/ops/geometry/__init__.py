"""Moving pixels: resizing, warping, reversing and pyramids."""

from clvision.ops.geometry.pyramids import (
    gaussian_pyramid,
    laplacian_pyramid,
    laplacian_reconstruct,
)
from clvision.ops.geometry.resizing import resize
from clvision.ops.geometry.reversal import reverse
from clvision.ops.geometry.transforms import estimate_transform
from clvision.ops.geometry.warps import remap, warp_affine, warp_perspective

__all__ = [
    "estimate_transform",
    "gaussian_pyramid",
    "laplacian_pyramid",
    "laplacian_reconstruct",
    "remap",
    "resize",
    "reverse",
    "warp_affine",
    "warp_perspective",
]
