"""The dtypes that ops take, and their names in OpenCL C."""

import contextlib
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

IMAGE_DTYPES = (np.uint8, np.uint16, np.int16, np.float32)
_C_TYPES = {
    "bool": "uchar",
    "uint8": "uchar",
    "int8": "char",
    "uint16": "ushort",
    "int16": "short",
    "uint32": "uint",
    "int32": "int",
    "uint64": "ulong",
    "int64": "long",
    "float32": "float",
    "float64": "double",
}


def c_type(dtype: DTypeLike) -> str:
    """A dtype's name in OpenCL C."""
    return _C_TYPES[np.dtype(dtype).name]


def result_dtype(dtype: Any, default: np.dtype) -> np.dtype:
    """The dtype of images that the argument `dtype` names, if it is not None."""
    if dtype is None:
        return default
    for allowed in map(np.dtype, IMAGE_DTYPES):
        with contextlib.suppress(TypeError):
            if allowed == dtype:
                return allowed
    raise TypeError(f"dtype must be uint8, uint16, int16 or float32, got {dtype!r}")
