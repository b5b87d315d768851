"""How many cores this process can keep busy."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

ROOT = Path("/")


def _quotas() -> Iterator[float]:
    """The cores' worth of time that the process's control groups allow, of version 1 and 2."""
    mount = ROOT / "sys/fs/cgroup"
    for line in (ROOT / "proc/self/cgroup").read_text().splitlines():
        _, controllers, place = line.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        names = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
        group = Path(place.lstrip("/"))
        for folder in (mount / controllers / each for each in (group, *group.parents)):
            with suppress(OSError, ValueError):  # no limit is "max" or -1
                time, period = map(int, " ".join((folder / n).read_text() for n in names).split())
                if time > 0:
                    yield time / period


def usable_cores() -> int:
    """The number of cores that this process may run on, or its container's quota if less."""
    if not hasattr(os, "sched_getaffinity"):
        return os.cpu_count() or 1
    cores = len(os.sched_getaffinity(0))
    with suppress(OSError, ValueError):
        return min([cores, *map(math.ceil, _quotas())])
    return cores
