"""Ops in which each element of the result comes from the same element of the inputs."""

from clvision.ops.elementwise.absdiff import absdiff
from clvision.ops.elementwise.accumulate import accumulate, accumulate_squared, accumulate_weighted
from clvision.ops.elementwise.arithmetic import add, blend, multiply, subtract
from clvision.ops.elementwise.operators import install_operators
from clvision.ops.elementwise.table_lookup import table_lookup
from clvision.ops.elementwise.threshold import in_range, threshold

__all__ = [
    "absdiff",
    "accumulate",
    "accumulate_squared",
    "accumulate_weighted",
    "add",
    "blend",
    "in_range",
    "multiply",
    "subtract",
    "table_lookup",
    "threshold",
]

install_operators()
