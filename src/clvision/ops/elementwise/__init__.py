"""Ops in which each element of the result comes from the same element of the inputs."""

from clvision.ops.elementwise.accumulators import (
    accumulate,
    accumulate_squared,
    accumulate_weighted,
)
from clvision.ops.elementwise.arithmetic import add, blend, multiply, subtract
from clvision.ops.elementwise.differences import absdiff
from clvision.ops.elementwise.lookup import table_lookup
from clvision.ops.elementwise.operators import install_operators
from clvision.ops.elementwise.thresholds import in_range, threshold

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
