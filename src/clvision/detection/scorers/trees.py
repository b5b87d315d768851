"""The scorer of boosted trees. Sums are integers, so every device gives the same scores."""

from collections.abc import Hashable, Sequence

import numpy as np

from clvision.detection.scorers.base import Grids
from clvision.detection.scorers.refine import record_refinement
from clvision.detection.trees import ALONE, STAGE, Trees
from clvision.features.maps import Maps
from clvision.features.tables import tiles
from clvision.runtime import Counted, Kernel, Tensor, constant, derived, round_up, target

_BLOCK = 32  # columns of windows that are scored side by side
_PATCH_ROWS, _STRIP = 64, 64  # a CPU's tile of them
_LOWEST_SUM = -(1 << 28)  # below any window's, and above that which marks a dropped one

_across = Kernel(__file__, "score_blocks", file="tree_blocks.cl")
_in_rounds = Kernel(__file__, "score_in_rounds", file="tree_rounds.cl")


def _places(model: Trees) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The row, the column and the channel of each feature of the splits."""
    row, column, channel = np.unravel_index(np.maximum(model.splits, 0), model.shape)
    return row, column, channel


def _for_blocks(model: Trees, pitch: int) -> np.ndarray:
    """A `Tree` of tree_blocks.cl for each. Every row of its patch ends with a line of zeros."""
    (row, column, channel), channels = _places(model), model.shape[2]
    offsets = (row * (channels + 1) + channel) * pitch + column
    offsets[model.splits == ALONE] = channels * pitch
    nodes = np.dstack([offsets, model.limits.repeat(4, -1).view(np.int32)]).astype(np.int32)
    leaves = np.pad(model.leaves, ((0, 0), (0, max(16 - 2**model.depth, 0)))).view(np.int32)
    return np.hstack([nodes.reshape(len(nodes), -1), leaves])


def _for_rounds(model: Trees) -> np.ndarray:
    """The nodes and leaves of tree_rounds.cl."""
    row, column, channel = _places(model)
    trees, nodes = model.limits.shape
    table = np.zeros((trees, 2 * nodes + 2, 8), np.uint8)
    table[:, :nodes, :4] = (row * model.shape[2] + channel).astype(np.uint16).view(np.uint8)
    table[:, :nodes, 4:6] = column
    table[:, :nodes, 6] = model.limits.view(np.uint8)
    table[:, :nodes, 7] = 255 * (model.splits[..., 1] != ALONE)
    table[:, nodes:-1, :4] = model.leaves.astype(np.int32)[..., None].view(np.uint8)
    return table


class TreeScorer:
    """A `Scorer` of models with equally many trees of one depth, and windows of one size."""

    spare_rows = 16  # a CPU copies whole vectors, even from the narrowest map's last line

    def __init__(self, models: Sequence[Trees], step: tuple[int, int]) -> None:
        self._models, self._step = models, step
        self.refines = models[0].refinement is not None

    @staticmethod
    def form(model: Trees) -> Hashable:
        """The shapes of the window and of the trees, and whether boxes are refined."""
        return model.shape, model.leaves.shape, model.refinement is None

    def record(self, maps: Maps, grids: Grids, thresholds: Tensor, windows: Counted) -> None:
        """Record one launch for all the models, and another if they refine their boxes."""
        models, (down, across) = self._models, self._step
        height, width, channels = models[0].shape
        defines = {"DEPTH": models[0].depth, "STAGE": STAGE, "BLOCK": _BLOCK, "CHANNELS": channels}
        if target().gpu:
            kernel, group = _in_rounds, min(target().max_group // 64 * 64, 256)
            trees = [_for_rounds(model) for model in models]
            work = tiles(grids.rows, grids.columns, group // _BLOCK, _BLOCK)
            defines["GROUP"] = group
        else:
            kernel, group, pitch = _across, 1, round_up(_BLOCK - 1 + width, 64)
            trees = [_for_blocks(model, pitch) for model in models]
            spread = derived(np.maximum, (grids.columns - 1) * across + 1, 0)
            work = tiles(grids.rows, spread, max(_PATCH_ROWS // down, 1), _STRIP)
            defines |= {"PITCH": pitch, "WINDOW_ROWS": height, "PATCH_ROWS": _PATCH_ROWS}
            defines["STRIP"] = _STRIP
        bounds = np.maximum([model.bounds for model in models], _LOWEST_SUM)
        kernel.launch(
            *(maps.values, grids.table, grids.per_model, *windows.arguments(), work.table),
            *(constant(np.array(trees)), constant(bounds, np.int32), bounds.shape[1]),
            *(constant([(model.scale, model.bias) for model in models], np.float32), thresholds),
            *self._step,
            grid=(work.total * group,),
            group=(group,),
            defines=defines,
        )
        if self.refines:
            record_refinement(models, self._step, maps, grids, windows)
