"""Devices, arrays, programs, recording and plans: all that an op is built from.

This is the only package that imports pyopencl.
"""

from clvision.runtime import check
from clvision.runtime.arrays import Array, Spec, to_device
from clvision.runtime.check import Border
from clvision.runtime.choices import choose
from clvision.runtime.drivers import DeviceError
from clvision.runtime.eager import elementwise_op, op
from clvision.runtime.kernels import Kernel, ceil_div, round_up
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
from clvision.runtime.selection import Device, current_device, devices, synchronize, use_device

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
    "check",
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
