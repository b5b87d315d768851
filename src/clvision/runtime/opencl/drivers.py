"""Everything that works around a loader or a driver, each with its reason.

This module owns the import of pyopencl, because a workaround must surround it.
"""

import ctypes
import importlib.metadata
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from clvision.runtime.opencl import kernel_cache, linker, safeguards
from clvision.runtime.opencl.cores import usable_cores

_EMBEDDED_LIBRARY = "libpocl-21062cec.so"  # pocl-binary-distribution 3.0
NVIDIA_LIBRARY = "libnvidia-opencl.so.1"
POCL = "Portable Computing Language"
MIN_GROUP = 64  # work-items, which every kernel can do with


class DeviceError(RuntimeError):
    """No OpenCL device can do the work. The message says why, and what to do about it."""


@contextmanager
def _environment(values: Mapping[str, str | None]) -> Iterator[None]:
    """Set variables that a library reads once, without handing them down to child processes."""

    def assign(wanted: Mapping[str, str | None]) -> None:
        for name, value in wanted.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value

    before = {name: os.environ.get(name) for name in values}
    assign(values)
    try:
        yield
    finally:
        assign(before)


@contextmanager
def _own_loader() -> Iterator[None]:
    """Keep pyopencl's bundled loader, the only one that finds the embedded runtime.

    A system libOpenCL that is already loaded globally (cv2.ocl does that) would replace it. One
    that is preloaded on purpose, as Oclgrind is, stays in charge.
    """
    if not (
        hasattr(os, "RTLD_DEEPBIND")
        and "LD_PRELOAD" not in os.environ
        and hasattr(ctypes.CDLL(None), "clGetPlatformIDs")
    ):
        yield
        return
    import numpy  # noqa: F401  # only pyopencl is to be bound this way

    flags = sys.getdlopenflags()
    sys.setdlopenflags(flags | os.RTLD_DEEPBIND)
    try:
        yield
    finally:
        sys.setdlopenflags(flags)


with _own_loader():
    import pyopencl as cl

__all__ = ["POCL", "DeviceError", "cl"]

_started = False
_forked = False


def _note_fork() -> None:
    global _forked
    _forked = _started


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_note_fork)


def is_forked() -> bool:
    """Whether this is a child of the process that started the drivers."""
    return _forked


def refuse_forked() -> None:
    """Raise in a forked child, where a driver whose threads did not survive the fork would hang."""
    if _forked:
        raise DeviceError(
            "this process was forked after OpenCL had started, and drivers do not survive a fork; "
            'start workers with the "spawn" method: multiprocessing.get_context("spawn"). '
            'With "forkserver", the main module must not use a device as it is imported'
        )


def _packaged(distribution: str, library: str) -> list[str]:
    try:
        files = importlib.metadata.files(distribution) or []
    except importlib.metadata.PackageNotFoundError:
        return []
    return [os.path.abspath(file.locate()) for file in files if file.name == library]


def _registered(vendors: Path) -> list[str]:
    icds = [icd for icd in sorted(vendors.glob("*.icd")) if os.access(icd, os.R_OK)]
    return [os.fsdecode(icd.read_bytes()).strip() for icd in icds]


def _conda_libraries() -> list[str]:
    """The drivers of the active conda environment, and of the one that this Python belongs to."""
    prefixes = [Path(prefix) for prefix in (os.environ.get("CONDA_PREFIX"), sys.prefix) if prefix]
    folders = [one / "etc/OpenCL/vendors" for one in prefixes if (one / "conda-meta").is_dir()]
    return list(dict.fromkeys(library for folder in folders for library in _registered(folder)))


def unregistered_libraries() -> list[str]:
    """Drivers that may be installed although the loader does not know. Missing ones are skipped.

    Containers mount NVIDIA's library without its ICD file; Intel's wheel names a wrong path; the
    embedded runtime is only found when it lies in the same folder as pyopencl; and pip's pyopencl
    does not look in a conda environment.
    """
    if sys.platform == "win32":
        return _packaged("intel-opencl-rt", "intelocl64.dll")
    vendors = Path(os.environ.get("OCL_ICD_VENDORS", "/etc/OpenCL/vendors"))
    libraries = [] if "OCL_ICD_VENDORS" in os.environ else _conda_libraries()
    named = os.environ.get("OCL_ICD_FILENAMES", "") + vendors.name
    named += "".join(_registered(vendors) + libraries)
    if "libnvidia-opencl" not in named:
        libraries.append(NVIDIA_LIBRARY)
    if "libintelocl" not in named:
        libraries += _packaged("intel-opencl-rt", "libintelocl.so")
    if not (Path(cl.__file__).parent / ".libs" / _EMBEDDED_LIBRARY).exists():
        libraries += _packaged("pocl-binary-distribution", _EMBEDDED_LIBRARY)
    return libraries


def discover() -> list[cl.Device]:
    """Start the installed drivers and list their devices. The loader looks once per process."""
    global _started
    refuse_forked()
    _started = True
    values: dict[str, str | None] = {
        # PoCL 3.0 to 7.1 start a thread per core of the machine, whatever the affinity mask.
        "POCL_MAX_PTHREAD_COUNT": os.environ.get("POCL_MAX_PTHREAD_COUNT", str(usable_cores()))
    }
    if folder := kernel_cache.working_folder():
        values["POCL_CACHE_DIR"] = str(folder)
    if sys.platform != "darwin":  # Apple's framework loads no other driver
        libraries = [os.environ.get("OCL_ICD_FILENAMES", ""), *unregistered_libraries()]
        # ocl-icd 2.3.5 can write outside its list if the variable is set but empty.
        values["OCL_ICD_FILENAMES"] = os.pathsep.join(filter(None, libraries)) or None
    found: list[cl.Device] = []
    with _environment(values), safeguards.same_signal_handlers():
        try:
            platforms = cl.get_platforms()
        except cl.Error:  # PLATFORM_NOT_FOUND_KHR: no driver at all
            return []
        for platform in platforms:
            before = _threads()
            try:
                devices = platform.get_devices()
            except cl.Error:  # a driver without its hardware
                continue
            if any(map(is_embedded, devices)):
                _spread(_threads() - before)
            found += [device for device in devices if device not in found]
    return found


def _threads() -> set[int]:
    return {int(task.name) for task in Path("/proc/self/task").glob("*")}


def _spread(workers: set[int]) -> None:
    """Give each of the embedded runtime's threads a core, if it has one thread for each.

    Linux wakes them on one core and parts them only later, which adds a third to a short op. As
    batch threads they also let the caller finish enqueueing before they take its core.
    """
    if sys.platform == "linux" and len(workers) == len(cores := os.sched_getaffinity(0)):
        with suppress(OSError):
            for worker, core in zip(workers, cores, strict=True):
                os.sched_setaffinity(worker, {core})
                os.sched_setscheduler(worker, os.SCHED_BATCH, os.sched_param(0))


class _SharedObject(ctypes.Structure):
    """Dl_info of dlfcn.h."""

    _fields_ = (("path", ctypes.c_char_p), ("rest", ctypes.c_void_p * 3))


def _pocl_library(device: cl.Device) -> Path | None:
    """The library of a device that belongs to a PoCL on Linux."""
    if sys.platform != "linux" or device.platform.name != POCL:
        return None
    # An ICD object begins with a pointer to the dispatch table, which lies inside its library.
    table = ctypes.c_void_p.from_address(device.int_ptr)
    owner = _SharedObject()
    found = ctypes.CDLL("libdl.so.2").dladdr(table, ctypes.byref(owner))
    return Path(os.fsdecode(owner.path)) if found else None


def is_embedded(device: cl.Device) -> bool:
    """Whether the device belongs to the very library that the PoCL wheel ships."""
    library = _pocl_library(device)
    return library is not None and library.name == _EMBEDDED_LIBRARY


def cuts_long_loops(device: cl.Device) -> bool:
    """Whether a work-item silently leaves its loops after 65,535 turns in all, as on llvmpipe."""
    return device.name.startswith("llvmpipe")


def runs_like_gpu(device: cl.Device) -> bool:
    """Whether a device needs the kernel bodies that are made of many small work-items.

    A CPU that `cuts_long_loops` does: a CPU body reaches its limit within a few rows of an image.
    """
    return not device.type & cl.device_type.CPU or cuts_long_loops(device)


def finish_needs_marker(device: cl.Device) -> bool:
    """Whether clFinish returns at once if all commands were flushed, as Rusticl 22.3's does."""
    return device.platform.name == "rusticl"


def stages_uploads(device: cl.Device) -> bool:
    """Whether the driver first copies an upload to pinned memory, on one thread of its own."""
    return device.platform.name == "NVIDIA CUDA"


def identity(device: cl.Device) -> str:
    """Names a device and its driver, in what is kept from one run to the next."""
    return f"{device.name.strip()} / {device.platform.name} {device.driver_version}"


def own_options(device: cl.Device) -> str:
    """More build options. NVIDIA's compiler does not say which instructions its card has."""
    if device.platform.name != "NVIDIA CUDA":
        return ""
    major, minor = device.compute_capability_major_nv, device.compute_capability_minor_nv
    return f" -DNVIDIA_SM={10 * major + minor}"


def needs_binary_cache(device: cl.Device) -> bool:
    """Whether we keep a driver's programs. NVIDIA's keeps its own, and Oclgrind has none."""
    return device.platform.name not in ("NVIDIA CUDA", "Oclgrind")


def group_limit(kernel: cl.Kernel, device: cl.Device) -> int:
    """The largest group of a kernel.

    NVIDIA's driver says 256 of any kernel, and Rusticl 22.3 says 32. Both run larger ones.
    """
    limit = int(kernel.get_work_group_info(cl.kernel_work_group_info.WORK_GROUP_SIZE, device))
    platform = device.platform.name
    understated = platform == "NVIDIA CUDA" or (platform == "rusticl" and limit < MIN_GROUP)
    return device.max_work_group_size if understated else limit


def shortcoming(device: cl.Device) -> str | None:
    """Why a device is unlikely to run our kernels, or None. Such a device is ranked last."""
    if re.search("Clover|FPGA Emulation|VideoCore IV", device.platform.name):
        return f"{device.platform.name} is not a complete OpenCL 1.2"
    if not device.compiler_available or re.match(r"OpenCL C 1\.[01]", device.opencl_c_version):
        return "it has no compiler for OpenCL C 1.2"
    if device.max_work_group_size < MIN_GROUP or device.local_mem_size < 32768:
        return f"its groups have under {MIN_GROUP} work-items, or under 32 KiB of local memory"
    return None


def needs_linker(device: cl.Device) -> bool:
    """Whether a PoCL starts a linker. conda-forge's takes the one that conda's Python brings."""
    library = _pocl_library(device)
    if library is None or not device.type & cl.device_type.CPU:
        return False
    return is_embedded(device) or not any(library.parent.parent.glob("bin/*-conda-linux-gnu-ld"))


def obstacle(device: cl.Device) -> str | None:
    """Why the device cannot run kernels, or None if it can."""
    return linker.obstacle() if needs_linker(device) else None
