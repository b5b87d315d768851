"""The integers that dlib's files are made of, read on the device: a large file has 33 million."""

import numpy as np

from clvision.runtime import AnySize, Kernel, Tensor, Varies, ceil_div, empty, op, target

_CHUNK = 8192  # bytes that a work-item walks
_LONGEST = 9  # bytes of a number, as in numbers.cl
TOO_LARGE = -(2**31)  # stands for a number that does not fit 32 bits

_walk, _decode = Kernel(__file__, "walk"), Kernel(__file__, "decode")


@op
def _walks(content: AnySize) -> Tensor:
    walks = empty((ceil_div(content.size, _CHUNK), _LONGEST, 2), np.int32)
    group = 64 if target().gpu else _LONGEST
    _walk.launch(content, content.size, _CHUNK, walks, grid=(walks.size // 2,), group=(group,))
    return walks


@op
def _decoded(content: AnySize, starts: AnySize, count: Varies[int]) -> Tensor:
    numbers, group = empty((count,), np.int32), 64 if target().gpu else 1
    _decode.launch(
        content, content.size, _CHUNK, starts, numbers, grid=(starts.shape[0],), group=(group,)
    )
    return numbers


def integers(content: np.ndarray) -> np.ndarray:
    """All the numbers in a file's bytes, as int32. A `ValueError` says why there are none."""
    walks = _walks(content)
    starts, offset, count = [], 0, 0
    for chunk in range(len(walks)):
        starts.append((chunk * _CHUNK + offset, count))
        found, offset = walks[chunk, offset].tolist()
        count += found
        if offset < 0:
            raise ValueError(
                f"what follows byte {chunk * _CHUNK} is not dlib's numbers: it is damaged, or of "
                "another kind"
            )
    if offset or not count:
        raise ValueError(f"it is cut short, at {len(content)} bytes")
    numbers: np.ndarray = _decoded(content, np.array(starts, np.int32), count)
    return numbers
