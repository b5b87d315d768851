"""Arithmetic on the tables that let one launch cover many pictures of different sizes."""

import numpy as np

from clvision.runtime import Tensor, constant, target


def starts(counts: np.ndarray) -> np.ndarray:
    """Where each run begins, when runs of these lengths lie end to end."""
    begins: np.ndarray = counts.cumsum() - counts
    return begins


def runs(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each element of such runs: which run it is in, and its place in that run."""
    owner = np.arange(len(counts)).repeat(counts)
    return owner, np.arange(len(owner)) - starts(counts).repeat(counts)


def table(*fields: np.ndarray | int) -> Tensor:
    """An array of structs of int, from an array or a number for each field."""
    rows = np.empty((max(getattr(field, "size", 1) for field in fields), len(fields)), np.int32)
    for at, field in enumerate(fields):
        rows[:, at] = field
    return constant(rows)


def tiles(rows: np.ndarray, columns: np.ndarray, height: int, width: int) -> Tensor:
    """Cut rectangles into tiles: an int4 of first column, first row, end row and rectangle.

    A rectangle's tiles are at most `height` high, and as alike in height as can be.
    """
    across, down = -(-columns // width), -(-rows // height)
    owner, place = runs(across * down)
    if not target().gpu:
        # A CPU's threads take tiles in long runs, so each run gets its share of the large ones.
        dealt = np.argsort(np.arange(len(owner)) % (4 * target().units), kind="stable")
        owner, place = owner[dealt], place[dealt]
    y, x = np.divmod(place, across[owner])
    rows, down = rows[owner], down[owner]
    return table(x * width, y * rows // down, (y + 1) * rows // down, owner)
