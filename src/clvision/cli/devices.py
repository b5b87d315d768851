"""`clvision devices`."""

from clvision.runtime import DeviceError, current_device, devices
from clvision.runtime.opencl.selection import device_advice


def command() -> None:
    """List the OpenCL devices, and say why one is missing.

    The default is marked with *. Set CLVISION_DEVICE to change it.
    """
    listed = devices()
    default = None
    try:
        default = current_device() if listed else None
    finally:  # the list helps most when CLVISION_DEVICE matches nothing
        for device in listed:
            units = "compute units" if device.kind == "gpu" else "threads"
            print(
                f"{'*' if device == default else ' '} {device.index}  {device.kind}  {device}, "
                f"{device.compute_units} {units}, {device.memory_bytes / 2**30:.1f} GiB"
            )
        for sentence in device_advice():
            print(f"{sentence}.")
    if not listed:
        raise DeviceError("no usable OpenCL device")
