"""DLPack's capsules, in which array libraries lend each other memory."""

import ctypes
from typing import Any, NamedTuple

import numpy as np

CPU, CUDA = 1, 2  # kinds of device
HOST_KINDS = (CPU, 3, 11)  # with CUDA's and ROCm's pinned memory

_KINDS = {0: "i", 1: "u", 2: "f", 5: "c", 6: "b"}
_VERSIONED_HEADER_BYTES = 32  # a version, a context, a deleter and flags

_name_of = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(
    ("PyCapsule_GetName", ctypes.pythonapi)
)
_pointer_of = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


class _DLTensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_void_p),
        ("device_kind", ctypes.c_int32),
        ("device_number", ctypes.c_int32),
        ("ndim", ctypes.c_int32),
        ("type_code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )


def _tensor_in(capsule: Any) -> _DLTensor:
    name = _name_of(capsule)
    header = _VERSIONED_HEADER_BYTES if name == b"dltensor_versioned" else 0
    return _DLTensor.from_address(_pointer_of(capsule, name) + header)


class Lent(NamedTuple):
    """An array in another library's memory, which lasts as long as its capsule.

    `address` is that of its first element, and `strides` count elements.
    """

    address: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: np.dtype
    capsule: Any


def dense_strides(shape: tuple[int, ...]) -> tuple[int, ...]:
    """The strides of a C-contiguous array, in elements."""
    strides = [1]
    for side in shape[:0:-1]:
        strides.insert(0, strides[0] * side)
    return tuple(strides[: len(shape)])


def opened(name: str, capsule: Any) -> Lent:
    """What a capsule describes. It stays unconsumed, and so frees the memory when it is dropped."""
    tensor = _tensor_in(capsule)
    if tensor.type_code not in _KINDS or tensor.lanes != 1 or tensor.bits % 8:
        raise TypeError(f"{name} must have a dtype that NumPy has, such as uint8 or float32")
    shape = tuple(tensor.shape[: tensor.ndim])
    strides = tuple(tensor.strides[: tensor.ndim]) if tensor.strides else dense_strides(shape)
    dtype = np.dtype(f"{_KINDS[tensor.type_code]}{tensor.bits // 8}")
    return Lent((tensor.data or 0) + tensor.byte_offset, shape, strides, dtype, capsule)


class _Memory:
    def __init__(self, address: int, shape: tuple[int, ...], dtype: np.dtype, owner: Any) -> None:
        self._owner = owner
        self.__array_interface__ = {
            "version": 3,
            "data": (address, False),
            "shape": shape,
            "typestr": dtype.str,
        }


def capsule_of(
    address: int,
    shape: tuple[int, ...],
    dtype: np.dtype,
    device: tuple[int, int],
    owner: Any,
    **options: Any,
) -> Any:
    """A capsule for contiguous memory, which keeps `owner` alive until its consumer is done.

    NumPy makes it, so that its deleter is compiled code, which is safe at exit too.
    """
    capsule = np.asarray(_Memory(address, shape, dtype, owner)).__dlpack__(**options)
    tensor = _tensor_in(capsule)
    tensor.device_kind, tensor.device_number = device
    return capsule


class _OnHost:
    def __init__(self, value: Any) -> None:
        self._value = value

    def __dlpack__(self, **_: Any) -> Any:
        return self._value.__dlpack__(max_version=None, dl_device=(CPU, 0), copy=True)

    def __dlpack_device__(self) -> tuple[int, int]:
        return CPU, 0


def through_host(name: str, value: Any) -> np.ndarray:
    """The values of an array on a device that we cannot read, copied by its own library."""
    try:
        return np.from_dlpack(_OnHost(value))
    except (TypeError, ValueError, BufferError, NotImplementedError) as error:
        raise TypeError(
            f"{name} is on another device, and its library would not copy it ({error}); move it "
            "to the host first, as .cpu() or .get() does"
        ) from None
