"""Ops in which each element of the result comes from the same element of the inputs."""

from clvision.ops.elementwise.absdiff import absdiff
from clvision.ops.elementwise.accumulate import accumulate, accumulate_squared, accumulate_weighted
from clvision.ops.elementwise.table_lookup import table_lookup
from clvision.ops.elementwise.threshold import threshold

__all__ = [
    "absdiff",
    "accumulate",
    "accumulate_squared",
    "accumulate_weighted",
    "table_lookup",
    "threshold",
]
