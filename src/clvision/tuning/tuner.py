"""Timing each setting's candidates in turn, and keeping those that clearly win."""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from clvision import check
from clvision.runtime import Array, Spec, Tensor, choices, to_device
from clvision.runtime.opencl.selection import current_engine
from clvision.runtime.recording import Recording, recorded
from clvision.runtime.replay import Replay
from clvision.runtime.traits import Target
from clvision.tuning import trials

_MARGIN = 1.04  # a candidate must gain this much, and lose less in every trial
_SCREENING_ROUNDS = 3
_DECIDING_ROUNDS = 7
_ROUND_SECONDS = 0.003  # quick plans are sampled more often, for about this long

Timer = Callable[[], float]


def offers(trial: trials.Trial, specs: Sequence[Spec], target: Target) -> dict[str, Sequence[Any]]:
    """The candidates of each setting that a trial reaches. Nothing is built."""
    with choices.trying({}) as offered, recorded(Recording(target)):
        trial.function(*(Tensor(spec.shape, spec.dtype) for spec in specs))
    return offered


class _Workload:
    """A trial on arrays of one size."""

    def __init__(self, trial: trials.Trial, arrays: list[Array]) -> None:
        self._trial, self._arrays = trial, arrays
        self._specs = [Spec(array.shape, array.dtype) for array in arrays]
        self.offers = offers(trial, self._specs, current_engine().target)

    def timer(self, settings: Mapping[str, Any]) -> Timer:
        """Build the plan with these settings. Each call then gives its seconds on the device."""
        with choices.trying(settings):
            replay = Replay(current_engine(), self._trial.function, self._specs)
        samples = 1

        def seconds() -> float:
            nonlocal samples
            total = max(
                sum(step.seconds for step in replay.profile(self._arrays, (), samples)), 1e-7
            )
            samples = min(int(_ROUND_SECONDS / total) + 1, 15)
            return total

        return seconds


def _times(timers: Sequence[Sequence[Timer]], rounds: int) -> np.ndarray:
    """Seconds by [round][workload][candidate]. Taking turns spreads any disturbance over all."""
    return np.array([[[timer() for timer in row] for row in timers] for _ in range(rounds)])


def _overall(gains: np.ndarray) -> Any:
    """The geometric mean over the first axis, which is the workloads'."""
    return np.exp(np.log(gains).mean(0))


def _clear_winner(timers: Sequence[Sequence[Timer]]) -> tuple[int, float]:
    """A candidate and its gain over the first, from timers by [workload][candidate].

    The most promising is timed again, since the best of several is often only the luckiest.
    """
    screened = np.median(_times(timers, _SCREENING_ROUNDS), 0)
    promise = _overall(screened[:, :1] / screened)
    best = int(promise.argmax())
    if promise[best] < _MARGIN:
        return 0, 1.0
    times = _times([(row[0], row[best]) for row in timers], _DECIDING_ROUNDS)
    gains = (times[..., 0] / times[..., 1]).T
    typical = np.median(gains, 1)
    steady = (_overall(gains) <= 1).sum() <= 1
    if steady and _overall(typical) >= _MARGIN and typical.min() > 1 / _MARGIN:
        return best, float(_overall(typical))
    return 0, 1.0


def tune(
    *,
    only: str | Iterable[str] | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> dict[str, float]:
    """Find the fastest work-group and tile sizes for the current device, and keep them.

    Each candidate is timed several times on scratch images of three sizes, and replaces the default
    only if it is steadily at least 4% faster. No result changes. The winners go to `tuning.json` in
    the cache folder, and apply to calls from then on, in this process and later ones; a `Plan` that
    exists keeps its settings. Run it on an idle machine; it takes a minute or two.

    Parameters
    ----------
    only : str, or several, optional
        Tune just these of "hog" (features and detection), "filters", "geometry", "elementwise" and
        "statistics".
    progress : callable, optional
        Called with the number of settings done, and of all: at the start, and after each.

    Returns
    -------
    dict
        For each setting, how many times faster its trials now run: 1 where the default stays.
        The settings' names may change from one release to the next.
    """
    named = trials.TRIALS if only is None else only
    groups = named if isinstance(named, Iterable) and not isinstance(named, str) else [named]
    wanted = dict.fromkeys(check.one_of("only", group, trials.TRIALS) for group in groups)
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function of (done, total), got {progress!r}")
    report = progress or (lambda *_: None)
    engine = current_engine()
    choices.keep(engine, {})  # a file that cannot be written shows now, not after the trials

    scratch = functools.cache(lambda make, size: to_device(make(size)))
    reached: dict[str, list[_Workload]] = {}
    for trial in (trial for group in wanted for trial in trials.TRIALS[group]):
        for size in trials.SIZES:
            workload = _Workload(trial, [scratch(make, size) for make in trial.inputs])
            for key in workload.offers:
                reached.setdefault(key, []).append(workload)

    winners: dict[str, Any] = {}
    gains: dict[str, float] = {}
    report(0, len(reached))
    for key, workloads in reached.items():
        others = (candidate for one in workloads for candidate in one.offers[key][1:])
        candidates = [None, *dict.fromkeys(others)]
        best, gains[key] = _clear_winner(
            [[one.timer(winners | {key: value}) for value in candidates] for one in workloads]
        )
        winners[key] = candidates[best]
        choices.keep(engine, {key: winners[key]})  # so that an interruption loses little
        report(len(gains), len(reached))
    return gains
