"""Filters: each result pixel comes from a window around it."""

from clvision.ops.filters.polar import magnitude, phase

__all__ = ["magnitude", "phase"]
