"""Scoring every window of some feature maps, and listing those that pass the threshold."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from clvision.detection.hits import Hits
from clvision.detection.models import Model
from clvision.detection.scorers.separable import separable_weights
from clvision.features.maps import Maps
from clvision.features.tables import starts, table, tiles
from clvision.runtime import Kernel, Tensor, ceil_div, choose, constant, round_up, target

_MOST_ROWS = 8  # of windows that a work-item scores
_TAPS = 20  # rows of a window that are unrolled, as in scoring.cl
_STRIP = 256  # columns of windows that a work-item scores on a CPU

_score = Kernel(__file__, "score")
_refine = Kernel(__file__, "refine", file="refine.cl")


class Windows(NamedTuple):
    """Where one model looks. The arrays have a value for each field: a grid of windows in a map.

    A field's first window begins at position (`top`, 0) of map `map`, and is number `number` of
    the search; the others follow by rows. `row_edges` has (y0, y1) of the box of each row of each
    field in turn, and `column_edges` likewise (x0, x1).
    """

    model_index: int
    model: Model
    map: np.ndarray
    top: np.ndarray
    rows: np.ndarray
    columns: np.ndarray
    number: np.ndarray
    row_edges: np.ndarray
    column_edges: np.ndarray


class Frame(NamedTuple):
    """Boxes are cut to this rectangle, and dropped if that leaves them empty or too low."""

    x0: float = -math.inf
    y0: float = -math.inf
    x1: float = math.inf
    y1: float = math.inf
    least_height: float = 0.0


def blank_maps(rows: np.ndarray, columns: np.ndarray, channels: int, step: tuple[int, int]) -> Maps:
    """Room for maps that will be scored with a window every `step` positions."""
    spare_rows = _TAPS + (_MOST_ROWS * step[0] if step[0] <= _TAPS else 0)
    return Maps.for_scoring(rows, columns, channels, spare_rows)


@functools.lru_cache(maxsize=64)
def _kernel_weights(model: Model) -> np.ndarray:
    """The bias, then the weights as [channel][row][column], each line a whole number of float4."""
    rows, columns, channels = model.weights.shape
    lines = np.zeros((channels, rows, round_up(columns, 4)), np.float32)
    lines[..., :columns] = model.weights.transpose(2, 0, 1)
    return np.concatenate([np.array([model.bias, 0, 0, 0], np.float32), lines.ravel()])


@functools.lru_cache(maxsize=64)
def _kernel_refinement(model: Model) -> np.ndarray:
    """The biases, then the weights as [row][channel][column], each a float4."""
    assert model.refinement is not None
    weights = model.refinement[:, :-1].reshape(4, *model.weights.shape).transpose(1, 3, 2, 0)
    return np.concatenate([model.refinement[:, -1], weights.ravel()])


def score(
    maps: Maps, windows: Sequence[Windows], step: tuple[int, int], frame: Frame, hits: Hits
) -> None:
    """Record the scoring of maps from `blank_maps`: one launch for all models of one shape."""
    alike: dict[object, list[Windows]] = {}
    for one in windows:
        if len(one.map):
            form = one.model.weights.shape, one.model.refinement is None, _separable(one.model)
            alike.setdefault(form, []).append(one)
    for group in alike.values():
        _score_alike(maps, group, step, frame, hits)


def _separable(model: Model) -> bool:
    return not target().gpu and separable_weights(model) is not None


def _score_alike(
    maps: Maps, windows: Sequence[Windows], step: tuple[int, int], frame: Frame, hits: Hits
) -> None:
    def joined(name: str) -> np.ndarray:
        return np.concatenate([getattr(one, name) for one in windows])

    models = [one.model for one in windows]
    which, rows, columns = joined("map"), joined("rows"), joined("columns")
    member = np.repeat(np.arange(len(windows)), [len(one.map) for one in windows])
    pitch = maps.pitch[which]
    fields = table(
        maps.offset[which] + joined("top") * maps.channels * pitch,
        *(pitch, rows, columns, joined("number").astype(np.int32)),
        *(starts(rows), rows.sum() + starts(columns)),
        *(member, np.array([one.model_index for one in windows])[member]),
    )
    edges = constant(np.concatenate([joined("row_edges"), joined("column_edges")]), np.float32)
    separable = _separable(models[0])
    weights = constant(
        np.array(list(map(separable_weights if separable else _kernel_weights, models)))
    )
    refined = models[0].refinement is not None

    height, width, channels = models[0].weights.shape
    shape = {"WINDOW_ROWS": height, "WINDOW_COLUMNS": width, "CHANNELS": channels, "STEP": step[0]}
    spread = (columns - 1) * step[1] + 1  # every column is scored, and those between are dropped
    work, layout = _tiles(rows, spread, step[0], width, weights.nbytes // len(models))
    with np.errstate(over="ignore"):
        threshold = np.float32(hits.threshold)
    common = maps.values, fields, hits.fields, hits.rows, hits.room
    _score.launch(
        *(
            *common,
            work,
            weights,
            edges,
            step[1],
            threshold,
            *map(float, frame),
            int(refined),
        ),
        grid=(work.shape[0] * layout["GROUP"],),
        group=(layout["GROUP"],),
        defines=shape | layout | {"SEPARABLE": separable},
    )
    if refined:
        group = 64 if target().gpu else 1
        _refine.launch(
            *(*common, len(which), constant([_kernel_refinement(model) for model in models])),
            *(height, width, channels, *step, *map(float, frame[:4])),
            grid=(16 * target().units * group,),
            group=(group,),
            defines={"GROUP": group},
        )
    hits.fields += len(which)


def _tiles(
    rows: np.ndarray, columns: np.ndarray, step: int, width: int, weight_bytes: int
) -> tuple[Tensor, dict[str, int]]:
    """The scoring kernel's tiles for fields of windows `width` wide, and the macros to match."""
    offered = (4, 5, 6, 3) if target().gpu else (8, 7, 6)
    # Windows that lie far apart have no loads to share.
    at_once = choose("score", offered, int(rows @ columns)) if step <= _TAPS else 1
    if not target().gpu:
        return tiles(rows, columns, at_once, _STRIP), {"GROUP": 1, "ROWS": at_once, "STRIP": _STRIP}
    group = 128 if target().max_group >= 128 else 64
    span = width if width <= 13 else 8
    halo = ceil_div(span - 1, 4)
    patches = ceil_div(rows, at_once) * (ceil_div(columns, 4) + halo)
    work = tiles(np.ones_like(patches), patches - halo, 1, 32 - halo)
    fits = weight_bytes + 4 * group * (span + 4) <= target().local_bytes
    return work, {"GROUP": group, "ROWS": at_once, "SPAN": span, "LOCAL_WEIGHTS": fits}
