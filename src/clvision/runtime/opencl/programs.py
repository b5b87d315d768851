"""Building a program, or taking it from an earlier run."""

import hashlib
import json
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from clvision.runtime.opencl import drivers, kernel_cache, linker, safeguards
from clvision.runtime.opencl.drivers import cl
from clvision.runtime.opencl.signatures import Parameter, parameters_of

_building = threading.Lock()


class Program(NamedTuple):
    """A built program, and each kernel's parameters, which a driver forgets in a binary."""

    built: cl.Program
    parameters: dict[str, list[Parameter]]

    def kernel(self, name: str) -> cl.Kernel:
        """A new object for one of its kernels."""
        if name not in self.parameters:
            raise ValueError(
                f"the source has no kernel {name!r}, only {', '.join(self.parameters)}"
            )
        return cl.Kernel(self.built, name)


@contextmanager
def building() -> Iterator[None]:
    """Surround the making of a program or a kernel."""
    with _building, safeguards.without_pyopencl_caches():
        yield


def _built(program: cl.Program, device: cl.Device, options: str) -> cl.Program:
    # NVIDIA's and Intel's compilers write to the log even when all is well.
    with warnings.catch_warnings(action="ignore", category=cl.CompilerWarning):
        program.build(options, [device])
    return program


def _compiled(context: cl.Context, device: cl.Device, source: str, options: str) -> Program:
    built = _built(cl.Program(context, source), device, options)
    names = filter(None, str(built.kernel_names).split(";"))
    return Program(built, {name: parameters_of(cl.Kernel(built, name)) for name in names})


def _from_binary(context: cl.Context, device: cl.Device, key: str, options: str) -> Program | None:
    files = kernel_cache.read(key)
    with suppress(KeyError, cl.Error):  # a miss, or a binary that the driver no longer takes
        described = json.loads(files["parameters"]).items()
        built = _built(cl.Program(context, [device], [files["binary"]]), device, options)
        return Program(built, {name: [Parameter(*one) for one in each] for name, each in described})
    return None


def build(context: cl.Context, device: cl.Device, source: str, options: str) -> Program:
    """The program of a source. Only the first process to need it waits for the compiler."""
    # pyopencl adds its own folder to the options, and PoCL's cache depends on those.
    identity = source, options, drivers.identity(device), device.version, cl.__file__
    key = hashlib.sha256(repr(identity).encode()).hexdigest()[:32]
    with building():
        if device.platform.name == drivers.POCL:
            safeguards.require_compiler_memory()
            with kernel_cache.restored(key):
                if drivers.needs_linker(device):
                    linker.provide()
                return _compiled(context, device, source, options)
        if not drivers.needs_binary_cache(device):
            return _compiled(context, device, source, options)
        if program := _from_binary(context, device, key, options):
            return program
        program = _compiled(context, device, source, options)
        if binary := program.built.binaries[program.built.devices.index(device)]:
            described = json.dumps(program.parameters).encode()
            kernel_cache.write(key, {"binary": bytes(binary), "parameters": described})
        return program
