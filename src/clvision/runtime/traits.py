"""What an op may know of the device that it is recorded for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Target:
    """A device's traits. The defaults serve `infer`, which has no device.

    Attributes
    ----------
    gpu : bool
        Run the kernel bodies made of many small work-items, not those made of vector strips.
    lanes : int
        Floats in a CPU's vector register: 4, 8 or 16. 1 on a GPU.
    units : int
        Compute units: a CPU's threads, a GPU's multiprocessors.
    max_group : int
        Most work-items in a group; at least 64.
    local_bytes : int
        Local memory of a group; at least 32 KiB.
    max_buffer : int
        Bytes in the largest buffer.
    fp64 : bool
        Whether kernels may use `double`.
    key : str
        Names the device and its driver in the tuning file.
    """

    gpu: bool = False
    lanes: int = 8
    units: int = 1
    max_group: int = 256
    local_bytes: int = 32768
    max_buffer: int = 1 << 40
    fp64: bool = True
    key: str = ""
