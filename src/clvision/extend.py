"""The names with which a kernel of your own becomes an op. docs/extending.md shows how."""

from clvision.runtime import Kernel, Tensor, empty, op

__all__ = ["Kernel", "Tensor", "empty", "op"]
