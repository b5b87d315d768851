"""Results are whole when a call returns, on drivers whose own wait is faulty too."""

import numpy as np

import clvision as clv
from clvision.runtime.opencl import selection
from tests.support import noise


def test_finishing_awaits_work_that_was_already_flushed():
    engine, image = selection.current_engine(), noise((600, 800))
    wanted, arrived = clv.gaussian(image), np.zeros_like(image)
    buffer = clv.gaussian(clv.to_device(image)).to_pyopencl().data
    with engine:
        reading = engine.read(buffer, arrived, wait=False)
        engine.queue.flush()
        engine.finish()
        assert reading.command_execution_status == 0
    np.testing.assert_array_equal(arrived, wanted)
