"""Timing each step of a schedule on the device."""

import statistics
import time
from collections.abc import Sequence
from typing import NamedTuple

from clvision.runtime.opencl.drivers import cl
from clvision.runtime.opencl.engine import Engine
from clvision.runtime.opencl.schedule import Schedule


class Timing(NamedTuple):
    """One step of a plan, and the median of its time on the device."""

    name: str
    seconds: float


def timings(
    engine: Engine, schedule: Schedule, external: Sequence[cl.Buffer], samples: int
) -> list[Timing]:
    """The median time of each step, after one run to warm up. Call it inside `with engine:`."""
    engine.finish()
    timed = cl.command_queue_properties.PROFILING_ENABLE
    queue = cl.CommandQueue(engine.context, engine.device, timed)
    buffers, actions = schedule.buffers(external), schedule.actions
    times: list[list[float]] = [[] for _ in actions]
    for _ in range(samples + 1):
        for seconds, (_, action) in zip(times, actions, strict=True):
            start = time.perf_counter()
            event = action(queue, buffers)
            event.wait()
            if event.command_type == cl.command_type.READ_BUFFER:  # the end of a loop
                seconds.append(time.perf_counter() - start)
            else:
                seconds.append((event.profile.end - event.profile.start) * 1e-9)
    return [
        Timing(name, statistics.median(seconds[1:]))
        for seconds, (name, _) in zip(times, actions, strict=True)
    ]
