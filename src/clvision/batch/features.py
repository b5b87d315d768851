"""Writing one row of features for each picture, without holding them all."""

import functools
import itertools
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np

from clvision.batch.decoding import Decoded, decode_pictures
from clvision.batch.tasks import Failure, Task
from clvision.files import replacing
from clvision.io.messages import naming
from clvision.io.results import csv_path, csv_text

PIXELS_PER_BATCH = 1 << 20


class _NoRows(Exception):
    """Leaves the blocks that would put the files in place."""


def list_path(output: Path) -> Path:
    """The file that says which row of `output` is which picture."""
    return output.with_suffix(".files.csv")


def _fitted(pixels: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    from PIL import Image

    converted = Image.fromarray(pixels).convert("L" if len(shape) == 2 else "RGB")
    return np.asarray(converted.resize((shape[1], shape[0]), Image.Resampling.BILINEAR))


def _write_header(file: BinaryIO, rows: int, columns: int) -> None:
    """NumPy pads the header, so that it keeps its length whatever the number of rows."""
    file.seek(0)
    header = {"descr": np.dtype(np.float32).str, "fortran_order": False, "shape": (rows, columns)}
    np.lib.format.write_array_header_1_0(file, header)


def write_features(
    tasks: Iterable[Task],
    describe: Callable[[np.ndarray], np.ndarray],
    shape: tuple[int, ...],
    output: Path,
) -> Generator[Decoded | Failure, None, None]:
    """Yield each picture or failure as it is done. The .npy file and its list appear once all are.

    Pictures are stretched to `shape`, (H, W) or (H, W, 3). `describe` is a feature kind's `batch`.
    If no picture can be read, nothing is written.
    """
    columns = describe(np.zeros((1, *shape), np.uint8)).size
    size = max(1, PIXELS_PER_BATCH // (shape[0] * shape[1]))
    rows = 0
    with (
        suppress(_NoRows),
        naming(output),
        replacing(list_path(output)) as list_partial,
        replacing(output) as partial,
        open(partial, "wb") as values,
        open(list_partial, "w", encoding="utf-8", errors="backslashreplace", newline="") as names,
        closing(decode_pictures(tasks, functools.partial(_fitted, shape=shape))) as items,
    ):
        _write_header(values, 0, columns)
        names.write(csv_text([("row", "source")]))
        while group := list(itertools.islice(items, size)):
            if good := [item for item in group if isinstance(item, Decoded)]:
                values.write(
                    describe(np.stack([np.asarray(item.image) for item in good])).tobytes()
                )
                names.write(csv_text(enumerate((csv_path(item.task.path) for item in good), rows)))
                rows += len(good)
            yield from group
        if not rows:
            raise _NoRows
        _write_header(values, rows, columns)
