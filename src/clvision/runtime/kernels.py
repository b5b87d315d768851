"""OpenCL source files, and launches of their kernels."""

import functools
import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar, cast

import numpy as np

from clvision.runtime.recording import Launch, Slot, Tensor, current

_PACKAGE = Path(__file__).parent.parent
_INCLUDE = re.compile(r'^[ \t]*#include "([^"]+)".*$', re.MULTILINE)
_int32 = functools.lru_cache(maxsize=1024)(np.int32)
_Whole = TypeVar("_Whole", bound=int | np.ndarray)


def ceil_div(numerator: _Whole, denominator: int) -> _Whole:
    """The quotient of integers or arrays of them, rounded up."""
    return cast(_Whole, -(-numerator // denominator))


def round_up(value: int, multiple: int) -> int:
    """The least multiple that is no smaller than the value."""
    return ceil_div(value, multiple) * multiple


@functools.cache
def _expanded(path: Path) -> str:
    """A file with its includes in place: drivers mishandle include paths that have spaces."""

    def included(match: re.Match[str]) -> str:
        other = _PACKAGE / match[1] if "/" in match[1] else path.parent / match[1]
        line = match.string.count("\n", 0, match.end()) + 2
        return f'{_expanded(other)}\n#line {line} "{path.name}"'

    return f'#line 1 "{path.name}"\n' + _INCLUDE.sub(included, path.read_text(encoding="utf-8"))


@functools.lru_cache(maxsize=1024)
def _source(path: Path, head: str) -> str:
    return head + _expanded(_PACKAGE / "include" / "prelude.h") + _expanded(path)


@functools.lru_cache(maxsize=64)
def _table(content: bytes, dtype: np.dtype, shape: tuple[int, ...]) -> str:
    return literal(np.frombuffer(content, dtype).reshape(shape).tolist())


def literal(value: object) -> str:
    """A value as OpenCL C text. A float keeps its float32 bits; sequences become initialisers."""
    if isinstance(value, str) or type(value) is int:
        return str(value)
    if isinstance(value, (int, np.integer, np.bool_)):
        return str(int(value))
    if isinstance(value, float | np.floating):
        return f"{float(np.float32(value)).hex()}f"
    if isinstance(value, np.ndarray) and value.ndim:
        return _table(value.tobytes(), value.dtype, value.shape)
    if isinstance(value, Sequence):
        return "{" + ", ".join(map(literal, value)) + "}"
    raise TypeError(f"{value!r} cannot be a definition in a kernel")


def _argument(value: object) -> Slot | np.generic:
    if isinstance(value, Tensor):
        return value.slot
    if isinstance(value, int):
        return _int32(value)
    if isinstance(value, np.generic):
        return value
    if isinstance(value, float):
        return np.float32(value)
    raise TypeError(f"a kernel takes tensors and numbers, got {value!r}")


class Kernel:
    """A kernel in a `.cl` file beside a Python module, built on first use.

    The source begins with `prelude.h`. `#include "a.h"` is relative to the file, and
    `#include "ops/a.h"` to the package.

    Parameters
    ----------
    module : str
        The module's `__file__`.
    name : str
        The kernel's name.
    file : str
        The source file, if not the module's name with `.cl`.
    exact : bool
        Round float division and square roots correctly, on devices that can.
    flush : bool
        Let denormal floats count as zero, which spares a GPU the checks around each of those.
    """

    def __init__(
        self, module: str, name: str, *, file: str = "", exact: bool = False, flush: bool = False
    ) -> None:
        self._path = Path(module).with_name(file) if file else Path(module).with_suffix(".cl")
        self._name = name
        self._exact = exact
        self._flush = flush

    def launch(
        self,
        *args: object,
        grid: Sequence[int],
        group: Sequence[int],
        defines: Mapping[str, object] | None = None,
    ) -> None:
        """Record a launch, unless the grid is empty.

        Parameters
        ----------
        args
            Tensors and numbers. A Python int is an `int` and a float a `float`; a NumPy scalar
            keeps its type.
        grid, group : sequence of int
            Work-items in all and in a group, x first. The grid is rounded up to whole groups.
        defines : mapping
            Macros. Each distinct set is a build, so no image size belongs here.
        """
        recording = current()
        traits = recording.target
        if math.prod(group) > traits.max_group:
            raise ValueError(
                f"kernel {self._name} needs groups of {math.prod(group)} work-items, and the "
                f"device allows {traits.max_group}"
            )
        if not math.prod(grid):
            return
        macros = {"GPU": traits.gpu, "LANES": traits.lanes, "FP64": traits.fp64, **(defines or {})}
        head = "".join(f"#define {name} {literal(value)}\n" for name, value in macros.items())
        sides = tuple(map(int, group))
        recording.steps.append(
            Launch(
                _source(self._path, head),
                self._name,
                self._exact,
                self._flush,
                [_argument(value) for value in args],
                tuple(round_up(int(n), side) for n, side in zip(grid, sides, strict=True)),
                sides,
            )
        )
