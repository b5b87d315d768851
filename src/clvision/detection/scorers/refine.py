"""Box refinement: four linear functions of the features of each window that a scorer lists."""

from collections.abc import Sequence

import numpy as np

from clvision.detection.models import BaseModel
from clvision.detection.scorers.base import Grids
from clvision.features.maps import Maps
from clvision.ops.dtypes import c_type
from clvision.runtime import Counted, Kernel, constant, round_up, target

_refine = Kernel(__file__, "refine")


def _kernel_weights(model: BaseModel, lanes: int) -> np.ndarray:
    """The biases, then the weights as [row][channel][column // lanes][function][column % lanes]."""
    assert model.refinement is not None
    rows, columns, channels = model.shape
    weights = np.zeros((4, rows, round_up(columns, lanes), channels), np.float32)
    weights[:, :, :columns] = model.refinement[:, :-1].reshape(4, *model.shape)
    vectors = weights.reshape(4, rows, -1, lanes, channels).transpose(1, 4, 2, 0, 3)
    return np.concatenate([model.refinement[:, -1].repeat(lanes), vectors.ravel()])


def record_refinement(
    models: Sequence[BaseModel], step: tuple[int, int], maps: Maps, grids: Grids, windows: Counted
) -> None:
    """Record a launch that sets each window's `change`. The models' windows have one shape."""
    group = min(target().max_group // 64 * 64, 128) if target().gpu else 1
    _refine.launch(
        *(maps.values, grids.table, grids.per_model, *windows.arguments()),
        constant(np.array([_kernel_weights(model, target().lanes) for model in models])),
        *(*models[0].shape, *step),
        grid=(8 * target().units * group,),
        group=(group,),
        defines={"GROUP": group, "VALUE": c_type(maps.values.dtype)},
    )
