"""Ops in which each element of the result comes from the same element of the inputs."""

from clvision.ops.elementwise.absdiff import absdiff

__all__ = ["absdiff"]
