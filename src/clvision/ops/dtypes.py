"""The dtypes that ops take, and their names in OpenCL C."""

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
