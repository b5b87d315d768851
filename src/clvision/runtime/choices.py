"""Launch settings that change speed but never a value, and the file that keeps the tuned ones.

The file is JSON: {"version": 1, "devices": {device and driver: {"name/size class": value}}}.
"""

import functools
import json
import threading
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from clvision.files import replacing
from clvision.runtime.opencl import selection
from clvision.runtime.opencl.engine import Engine
from clvision.runtime.opencl.kernel_cache import cache_folder
from clvision.runtime.recording import target
from clvision.runtime.varying import Varies, derived

VERSION = 1

Choice = TypeVar("Choice", bound=int | tuple[int, ...])
Winners = dict[str, dict[str, Any]]


class _Trial(threading.local):
    forced: Mapping[str, Any] | None = None
    offered: dict[str, Sequence[Any]]


_trial = _Trial()


def tuning_file() -> Path:
    """Where the tuned settings are kept."""
    return cache_folder() / "tuning.json"


def _read(path: Path) -> Winners:
    try:
        content = json.loads(path.read_bytes())
        if content["version"] != VERSION:
            raise ValueError(f"its version is {content['version']!r}, and {VERSION} is known")
        return {device: dict(winners) for device, winners in content["devices"].items()}
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        warnings.warn(
            f"the tuning file {path} is ignored ({type(error).__name__}: {error!s:.200}); "
            "`clvision tune` writes a new one",
            RuntimeWarning,
            stacklevel=2,
        )
        return {}


@functools.cache
def _winners() -> Winners:
    return _read(tuning_file())


def choose(name: str, candidates: Varies[Sequence[Choice]], size: Varies[int]) -> Choice:
    """The tuned one of the candidates, or else the first. It varies on replay if they or `size` do.

    `name` is the kernel's, and `size` counts its elements: each factor of 16 is a class of its own.
    Offer only candidates that suit `target()`, and that all give the same bits.
    """
    offered = {} if _trial.forced is None else _trial.offered
    winners = _trial.forced
    if winners is None:
        winners = _winners().get(target().key, {}) if target().key else {}

    def chosen(candidates: Sequence[Choice], size: int) -> Choice:
        key = f"{name}/{max(size, 1).bit_length() // 4}"
        offered[key], winner = candidates, winners.get(key)
        winner = tuple(winner) if isinstance(winner, list) else winner
        return candidates[candidates.index(winner) if winner in candidates else 0]

    return cast(Choice, derived(chosen, candidates, size))


@contextmanager
def trying(forced: Mapping[str, Any]) -> Iterator[dict[str, Sequence[Any]]]:
    """Force choices on the plans that this thread makes, and yield those that they are offered."""
    _trial.forced, _trial.offered = forced, {}
    try:
        yield _trial.offered
    finally:
        _trial.forced = None


def keep(engine: Engine, winners: Mapping[str, Any]) -> None:
    """Store winners for an engine's device, None being the default. Calls from now on use them."""
    path, device = tuning_file(), engine.target.key
    devices = _read(path)
    merged = {**devices.get(device, {}), **winners}
    devices[device] = {key: merged[key] for key in sorted(merged) if merged[key] is not None}
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as partial:
        partial.write_text(json.dumps({"version": VERSION, "devices": devices}, indent=1))
    _winners.cache_clear()
    for each in (engine, *selection.engines()):
        with each:
            each.plans.clear()
            each.plan_bytes = 0
