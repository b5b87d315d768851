"""Colour formats and channels."""

from clvision.ops.color.channels import combine_channels, extract_channel
from clvision.ops.color.convert import convert_color

__all__ = ["combine_channels", "convert_color", "extract_channel"]
