"""Corners, and following them from frame to frame."""

from clvision.ops.keypoints.fast import fast_corners
from clvision.ops.keypoints.flow import optical_flow
from clvision.ops.keypoints.harris import harris_corners

__all__ = ["fast_corners", "harris_corners", "optical_flow"]
