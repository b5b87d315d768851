"""Keeping PoCL and pyopencl from harming the process that they are guests in."""

import ctypes
import importlib
import mmap
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_COMPILER_BYTES = 192 << 20


@contextmanager
def same_signal_handlers() -> Iterator[None]:
    """Undo the handlers that PoCL has LLVM install as it starts.

    They swallow SIGUSR1, and at the first other signal put back whatever was there before, over any
    that the program has set since. PoCL's own for SIGFPE stays: with it, a kernel may divide by 0.
    """
    if sys.platform == "win32":
        yield
        return
    sigaction = ctypes.CDLL(None).sigaction
    numbers = [int(each) for each in signal.Signals if each != signal.SIGFPE]
    actions = {number: ctypes.create_string_buffer(512) for number in numbers}  # struct sigaction
    before = [(n, signal.getsignal(n)) for n in numbers if sigaction(n, None, actions[n]) == 0]
    try:
        yield
    finally:
        for number, handler in before:
            if signal.getsignal(number) is handler:  # else another thread has just set its own
                sigaction(number, actions[number], None)


@contextmanager
def without_pyopencl_caches() -> Iterator[None]:
    """Surround the making of our programs and kernels, and leave the caches on for the user's.

    pyopencl 2026.1's caches raise on a read-only home or a damaged file, and stall on a stale lock.
    One is opened when `invoker` is imported. If that fails, it can serve nobody, and all stay off.
    """
    switch = vars(sys.modules["pyopencl"])
    try:
        importlib.import_module("pyopencl.invoker")
    except Exception:  # of the system, or of sqlite
        switch["_PYOPENCL_NO_CACHE"] = True
    before, switch["_PYOPENCL_NO_CACHE"] = switch["_PYOPENCL_NO_CACHE"], True
    try:
        yield
    finally:
        switch["_PYOPENCL_NO_CACHE"] = before


def require_compiler_memory() -> None:
    """Raise unless a build can have its memory. PoCL would keep its lock, and hang the next."""
    if sys.platform != "win32":
        try:
            mmap.mmap(-1, _COMPILER_BYTES, mmap.MAP_PRIVATE).close()
        except OSError:
            raise MemoryError(
                f"compiling a kernel needs {_COMPILER_BYTES >> 20} MiB of free memory"
            ) from None
