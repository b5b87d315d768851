"""A device in use: its queue, built programs, memory and cached plans."""

import functools
import threading
from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar

import numpy as np

from clvision.runtime.opencl import drivers, embedded, kernel_cache, programs
from clvision.runtime.opencl.drivers import DeviceError, cl
from clvision.runtime.opencl.memory import Recycler, Scratch
from clvision.runtime.opencl.signatures import Signature
from clvision.runtime.traits import Target

Buffer: TypeAlias = cl.Buffer
Event: TypeAlias = cl.Event
_T = TypeVar("_T")

MAILBOX_BYTES = 1 << 16

_WORTH_HUGE_PAGES = 4 << 20  # bytes, as in NumPy
_OUT_OF_MEMORY = (cl.status_code.MEM_OBJECT_ALLOCATION_FAILURE, cl.status_code.OUT_OF_HOST_MEMORY)


def target_of(device: cl.Device) -> Target:
    """The traits of a real device."""
    gpu = drivers.runs_like_gpu(device)
    return Target(
        gpu=gpu,
        lanes=1 if gpu else min(max(device.native_vector_width_float, 4), 16),
        units=device.max_compute_units,
        max_group=device.max_work_group_size,
        local_bytes=device.local_mem_size,
        max_buffer=device.max_mem_alloc_size,
        fp64="cl_khr_fp64" in device.extensions,
        key=drivers.identity(device),
    )


class Engine:
    """One in-order queue and all that belongs to it.

    Work is enqueued inside `with engine:`, which admits one thread at a time, because kernel
    arguments and scratch are shared, and turns the driver's errors into Python's.
    """

    def __init__(self, queue: cl.CommandQueue, target: Target) -> None:
        self.queue = queue
        self.context = queue.context
        self.device = queue.device
        self.target = target
        self.plans: OrderedDict[Hashable, Any] = OrderedDict()
        self.plan_bytes = 0
        self.writes_through = not target.gpu and embedded.writes_through(self.device)
        # Oclgrind sees an overrun only if each buffer has its exact size.
        self.exact = exact = self.device.platform.name == "Oclgrind"
        self.scratch = Scratch(self.allocate, exact=exact)
        self.staging = Scratch(self.allocate, exact=exact)
        self.recycler = Recycler(self.allocate, self.device.global_mem_size // 16)
        self._flags: int = cl.mem_flags.READ_WRITE
        if self.device.type & cl.device_type.CPU:
            # Otherwise PoCL allocates at the first launch, and crashes there if memory is short.
            self._flags |= cl.mem_flags.ALLOC_HOST_PTR
        self._finish_needs_marker = drivers.finish_needs_marker(self.device)
        self._lock = threading.RLock()
        self._closed_by: int | None = None  # the thread that is ending the process
        self._programs: dict[tuple[str, str], programs.Program] = {}
        self._kernels: dict[Hashable, tuple[cl.Kernel, Signature]] = {}

    def __enter__(self) -> "Engine":
        return self

    @property
    def __exit__(self) -> Callable[..., None]:
        """Take the lock, which is then held for as long as `with` holds what this returns.

        Ctrl-C can strike as any Python function begins or ends, so a lock that `__enter__` took and
        `__exit__` gave back would sometimes be kept for good. `with` looks this up as it enters,
        and drops it however it leaves. That closes the generator, which has the lock.
        """
        ending = functools.partial(self._leave)
        vars(ending)["holding"] = holding = self._holding()
        try:
            next(holding)
        except BaseException:
            holding.close()
            raise
        return ending

    def _holding(self) -> Generator[None, None, None]:
        drivers.refuse_forked()
        with self._lock:
            self._admit()
            yield

    def _admit(self) -> None:
        if self._closed_by is not None and self._closed_by != threading.get_ident():
            raise SystemExit  # which ends a thread quietly
        kernel_cache.check_before_launch()

    def held_for(self, work: Callable[..., _T], *args: Any) -> _T:
        """`work(*args)` as inside `with engine:`, which would add a tenth to a small op's time."""
        drivers.refuse_forked()
        with self._lock:
            self._admit()
            try:
                return work(*args)
            except BaseException as error:
                self._recover(error)
                raise

    def _leave(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error is not None:
            self._recover(error)

    def finish(self) -> None:
        """Wait for all the work that is enqueued."""
        if self._finish_needs_marker:
            cl.enqueue_marker(self.queue)
        self.queue.finish()

    def close(self) -> None:
        """Finish all work and admit no other thread, since the process is about to end.

        Python would stop a daemon thread within the driver, and that aborts. So does PoCL, if it is
        still compiling a launch that nobody awaited.
        """
        self._closed_by = threading.get_ident()
        with self._lock:
            self.finish()

    def _recover(self, error: BaseException) -> None:
        # Kernels in flight may use NumPy memory that unwinding is about to free.
        with suppress(cl.Error):  # a failed queue fails again
            self.finish()
        if not isinstance(error, cl.Error):
            return
        name = self.device.name.strip()
        if error.code in _OUT_OF_MEMORY:
            self.release_memory()
            raise MemoryError(f"{name} is out of memory; use smaller arrays, or fewer") from error
        raise DeviceError(f"the driver of {name} failed: {error}") from error

    def release_memory(self) -> None:
        """Give back all memory that no array holds."""
        for pool in (self.scratch, self.staging, self.recycler):
            pool.clear()

    def require_allocatable(self, nbytes: int) -> None:
        """Raise if the device allows no buffer of this size."""
        if nbytes > self.target.max_buffer:
            raise MemoryError(
                f"an array of {nbytes:,} bytes is needed, but the largest that "
                f"{self.device.name.strip()} allows is {self.target.max_buffer:,}; work in parts"
            )

    def allocate(self, nbytes: int) -> cl.Buffer:
        """A new buffer. OpenCL has no empty ones."""
        self.require_allocatable(nbytes)
        buffer = cl.Buffer(self.context, self._flags, max(nbytes, 1))
        if self.writes_through and nbytes >= _WORTH_HUGE_PAGES:
            embedded.ask_for_huge_pages(self.address(buffer), nbytes)
        return buffer

    def upload(self, values: np.ndarray) -> cl.Buffer:
        """A new buffer with a copy of a contiguous array, without waiting for the queue."""
        if not values.size:
            return self.allocate(0)
        self.require_allocatable(values.nbytes)
        flags = self._flags | cl.mem_flags.COPY_HOST_PTR
        return cl.Buffer(self.context, flags, hostbuf=raw(values))

    def fill(self, buffer: cl.Buffer, values: np.ndarray) -> None:
        """Copy a contiguous array to a buffer, after the work that is enqueued."""
        cl.enqueue_copy(self.queue, buffer, raw(values))

    def write(self, buffer: cl.Buffer, values: np.ndarray, to: int = 0) -> cl.Event:
        """Begin to copy a contiguous array to byte `to` of a buffer. Dropping the event waits."""
        event = cl.enqueue_copy(self.queue, buffer, values, dst_offset=to, is_blocking=False)
        self.queue.flush()
        return event

    def read(self, buffer: cl.Buffer, values: np.ndarray, *, wait: bool = True) -> cl.Event:
        """Copy the beginning of a buffer to a contiguous array."""
        return cl.enqueue_copy(self.queue, raw(values), buffer, is_blocking=wait)

    def copy(
        self, source: cl.Buffer, destination: cl.Buffer, nbytes: int, first: int = 0, to: int = 0
    ) -> None:
        """Enqueue a copy of the bytes of one buffer from `first` on, to byte `to` of another."""
        if nbytes:
            cl.enqueue_copy(
                self.queue, destination, source, byte_count=nbytes, src_offset=first, dst_offset=to
            )

    def wait_for(self, events: Sequence[cl.Event]) -> None:
        """Hold later work back until these events."""
        cl.enqueue_barrier(self.queue, wait_for=list(events))

    def pyopencl_array(self, buffer: cl.Buffer, shape: tuple[int, ...], dtype: np.dtype) -> Any:
        """A `pyopencl.array.Array` on a buffer and this queue."""
        from pyopencl import array

        return array.Array(self.queue, shape, dtype, data=buffer)

    def pinned(self, nbytes: int) -> np.ndarray:
        """Host bytes that a GPU writes by itself, with no copy and no thread of the driver's."""
        buffer = cl.Buffer(self.context, cl.mem_flags.ALLOC_HOST_PTR, nbytes)
        access: Any = cl.map_flags.READ | cl.map_flags.WRITE
        mapped = cl.enqueue_map_buffer(self.queue, buffer, access, 0, (nbytes,), np.dtype("u1"))
        host: np.ndarray = mapped[0]
        return host

    def address(self, buffer: cl.Buffer) -> int:
        """Where a buffer lies on a device that `writes_through`, once all work is done."""
        access: Any = cl.map_flags.READ
        mapped, _ = cl.enqueue_map_buffer(self.queue, buffer, access, 0, (1,), np.dtype("u1"))
        return int(mapped.ctypes.data)

    @functools.cached_property
    def mailbox(self) -> np.ndarray:
        """Pinned memory for a small result."""
        return self.pinned(MAILBOX_BYTES)

    def kernel(
        self, source: str, options: str, name: str, given: tuple[np.dtype | None, ...]
    ) -> tuple[cl.Kernel, Signature]:
        """The kernel `name` of a program, built once. `given` is as `Signature` takes it."""
        key = source, options, name, given
        if key not in self._kernels:
            if (source, options) not in self._programs:
                built = programs.build(self.context, self.device, source, options)
                self._programs[source, options] = built
            program = self._programs[source, options]
            with programs.building():
                kernel = program.kernel(name)
                signature = Signature(name, program.parameters[name], given)
                kernel.set_scalar_arg_dtypes(signature.scalar_types)
            self._kernels[key] = kernel, signature
        return self._kernels[key]


def raw(values: np.ndarray) -> np.ndarray:
    """A contiguous array in a form that has the buffer protocol, which dates and durations lack."""
    return values if values.dtype.kind in "uifb" else values.reshape(-1).view(np.uint8)


def is_pinned(values: np.ndarray) -> bool:
    """Whether an array lies in memory from `Engine.pinned`, which a GPU reads by itself."""
    base: Any = values
    while isinstance(base, np.ndarray | memoryview):
        base = base.base if isinstance(base, np.ndarray) else base.obj
    return isinstance(base, cl.MemoryMap)
