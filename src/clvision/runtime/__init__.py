"""Devices, arrays, programs, recording and plans: all that an op is built from.

This is the only package that imports pyopencl.
"""

from clvision.check import Border
from clvision.runtime.arrays import Array, Spec, to_device
from clvision.runtime.choices import choose
from clvision.runtime.eager import elementwise_op, op
from clvision.runtime.kernels import Kernel, ceil_div, round_up
from clvision.runtime.opencl.drivers import DeviceError
from clvision.runtime.opencl.selection import (
    Device,
    current_device,
    devices,
    synchronize,
    use_device,
)
from clvision.runtime.plans import Plan, infer, plan
from clvision.runtime.recording import (
    Tensor,
    capacity,
    constant,
    empty,
    repeat_while_flagged,
    target,
    trimmed,
    zeros,
)

__all__ = [
    "Array",
    "Border",
    "Device",
    "DeviceError",
    "Kernel",
    "Plan",
    "Spec",
    "Tensor",
    "capacity",
    "ceil_div",
    "choose",
    "constant",
    "current_device",
    "devices",
    "elementwise_op",
    "empty",
    "infer",
    "op",
    "plan",
    "repeat_while_flagged",
    "round_up",
    "synchronize",
    "target",
    "to_device",
    "trimmed",
    "use_device",
    "zeros",
]
