"""`clvision devices`."""

import platform
from importlib.metadata import version
from typing import Annotated

import typer

from clvision.diagnosis import verdicts
from clvision.runtime import Device, DeviceError, devices
from clvision.runtime.opencl import selection
from clvision.version import VERSION


def _passes(device: Device) -> bool:
    """Run every check on a device, print each outcome, and keep the verdict."""
    from clvision.diagnosis.checks import FULL, outcomes

    faults, unfinished = dict[str, str](), False
    with selection.using(engine := selection.unchecked_engine(device)):
        print(f"\n{device}\n{engine.device.version.strip()}\n{engine.target}")
        for name, check in FULL.items():
            try:
                ((_, fault),) = outcomes({name: check})
            except DeviceError as error:
                unfinished = True
                print(f"  FAILED  {name}: {error}", flush=True)
                continue
            faults |= {name: fault} if fault else {}
            print(f"  WRONG   {name}: {fault}" if fault else f"  ok      {name}", flush=True)
    if faults or not unfinished:
        verdicts.keep(engine, faults)
    return not (faults or unfinished)


def command(
    check: Annotated[
        bool, typer.Option("--check", help="Test each device, and print a report for a bug.")
    ] = False,
) -> None:
    """List the OpenCL devices, and say why one is missing.

    The default is marked with *. Set CLVISION_DEVICE to change it.
    """
    listed = devices()
    default = None
    try:
        default = selection.default_device() if listed else None
    finally:  # the list helps most when CLVISION_DEVICE matches nothing
        for device in listed:
            units = "compute units" if device.kind == "gpu" else "threads"
            print(
                f"{'*' if device == default else ' '} {device.index}  {device.kind}  {device}, "
                f"{device.compute_units} {units}, {device.memory_bytes / 2**30:.1f} GiB"
            )
        for sentence in selection.device_advice():
            print(f"{sentence}.")
    if not listed:
        raise DeviceError("no usable OpenCL device")
    if check:
        libraries = ", ".join(f"{name} {version(name)}" for name in ("numpy", "pyopencl"))
        print(f"\nclvision {VERSION}, Python {platform.python_version()}, {libraries}")
        print(platform.platform())
        if failed := [str(device) for device in listed if not _passes(device)]:
            raise DeviceError(f"not every check passed on {' and '.join(failed)}")
