"""What a call costs besides its kernels."""

import statistics
import time

import numpy as np

import clvision as clv
from benchmarks.measure import Row, duration, medians, within
from clvision.runtime.arrays import array_buffer
from clvision.runtime.opencl.selection import current_engine


def enqueueing(function):
    """Median seconds for a call to return, each on an idle device."""
    times = []
    for _ in range(2000):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
        clv.synchronize()
    return statistics.median(times)


def rows(wanted):
    image = np.zeros((32, 32), np.uint8)
    if wanted(case := "Python in derivative of a small device array"):
        resident = clv.to_device(image)
        buffers = [array_buffer(array) for array in (resident, *clv.derivative(resident))]
        engine = current_engine()
        plan, _ = next(reversed(engine.plans.values()))
        whole = enqueueing(lambda: clv.derivative(resident))
        launch = enqueueing(lambda: (plan.schedule.enqueue(buffers), engine.queue.flush()))
        extra, peer = whole - launch, f"{duration(launch)} (the bare launch)"
        yield Row(case, duration(whole), peer, f"+{duration(extra)}", "+30 us", extra <= 30e-6)
    if wanted(case := "derivative of a small NumPy array, there and back"):
        yield within(case, *medians(lambda: clv.derivative(image)), 40e-6)
