"""A model of boosted decision trees."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from clvision import check
from clvision.detection.models import BaseModel, Box, Calibration, set_shared
from clvision.features.channels.channels import Channels
from clvision.features.kind import Size

STAGE = 8  # trees from one bound of the cascade to the next
ALONE = -1  # in place of a node's second feature

_MAX_TREES = 1 << 14
_MAX_DEPTH = 5
_MAX_POSITIONS = 64  # along a window's side


def _integers(name: str, values: Any, dtype: type[np.signedinteger[Any]]) -> np.ndarray:
    array, limits = np.asarray(values), np.iinfo(dtype)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be integers, got dtype {array.dtype}")
    if array.size and not limits.min <= array.min() <= array.max() <= limits.max:
        raise ValueError(
            f"{name} must be from {limits.min} to {limits.max}, got {array.min()} to {array.max()}"
        )
    return np.frombuffer(array.astype(dtype).tobytes(), dtype).reshape(array.shape)


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Trees(BaseModel):
    """Decision trees on `Channels`: score = scale * (the sum of a leaf of each tree) + bias.

    Parameters
    ----------
    features : Channels
    window : int or (rows, columns)
        In pixels, up to 272.
    splits : (trees, nodes, 2) array of int
        Each node's two features, as indices into the window's flattened features. The second may be
        -1, which stands for 0. All trees have one depth, from 1 to 5, and their number is a
        multiple of 8.
    limits : (trees, nodes) array of int8
        Node i leads to node 2 i + 2 if its first feature less its second exceeds this, and
        otherwise to 2 i + 1. The leaves are numbered on from the nodes.
    leaves : (trees, nodes + 1) array of int8
    bounds : (trees / 8,) array of int
        The soft cascade: a window is dropped, whatever the threshold, if after some eight trees its
        sum is below their bound.
    scale : float
        Above zero.
    bias, label, box, refinement, calibration, min_height
        As for `Model`.
    """

    features: Channels
    window: tuple[int, int]
    splits: np.ndarray
    limits: np.ndarray
    leaves: np.ndarray
    bounds: np.ndarray
    scale: float
    bias: float
    label: str
    box: Box
    refinement: np.ndarray | None
    calibration: Calibration | None
    min_height: float | None

    def __init__(
        self,
        features: Channels,
        window: Size,
        splits: ArrayLike,
        limits: ArrayLike,
        leaves: ArrayLike,
        bounds: ArrayLike,
        scale: float = 1.0,
        bias: float = 0.0,
        label: str = "object",
        box: ArrayLike | None = None,
        refinement: ArrayLike | None = None,
        calibration: ArrayLike | None = None,
        min_height: float | None = None,
    ) -> None:
        if not isinstance(features, Channels):
            raise TypeError(f"features must be Channels() for trees, got {features!r}")
        set_shared(
            self,
            features,
            window,
            bias=bias,
            label=label,
            box=box,
            refinement=refinement,
            calibration=calibration,
            min_height=min_height,
        )
        if max(self.shape[:2]) > _MAX_POSITIONS:
            raise ValueError(f"window must be at most 272 pixels a side for trees, got {window}")
        vars(self).update(
            splits=_integers("splits", splits, np.int32),
            limits=_integers("limits", limits, np.int8),
            leaves=_integers("leaves", leaves, np.int8),
            bounds=_integers("bounds", bounds, np.int32),
            scale=check.number("scale", scale, 1e-30, 1e30),
        )
        self._check_trees()

    def _check_trees(self) -> None:
        count, leaves = (*self.leaves.shape, 0, 0)[:2]
        widths = [1 << depth for depth in range(1, _MAX_DEPTH + 1)]
        if self.leaves.ndim != 2 or leaves not in widths or count % STAGE or not count:
            raise ValueError(
                f"leaves must have a row for each of a multiple of {STAGE} trees, with one of "
                f"{widths} columns, got shape {self.leaves.shape}"
            )
        if count > _MAX_TREES:
            raise ValueError(f"leaves must be of at most {_MAX_TREES:,} trees, got {count:,}")
        shapes = {
            "splits": (count, leaves - 1, 2),
            "limits": (count, leaves - 1),
            "bounds": (count // STAGE,),
        }
        for name, shape in shapes.items():
            if (given := getattr(self, name).shape) != shape:
                raise ValueError(f"{name} must have shape {shape} for these leaves, got {given}")
        length = int(np.prod(self.shape))
        outside = (self.splits < (0, ALONE)) | (self.splits >= length)
        if outside.any():
            tree, node, which = np.argwhere(outside)[0]
            raise ValueError(
                f"splits must lie in the window, whose features are 0 to {length - 1}, but node "
                f"{node} of tree {tree} points to {self.splits[tree, node, which]}"
            )

    @property
    def depth(self) -> int:
        """The number of questions that each tree asks."""
        return int(self.leaves.shape[1]).bit_length() - 1

    def __repr__(self) -> str:
        return (
            f"<Trees {self.label!r}: {len(self.leaves)} of depth {self.depth}, "
            f"window {self.window}, box {self.box}>"
        )
