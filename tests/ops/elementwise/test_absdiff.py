import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, checklist
from tests.support import golden, noise


def reference(a, b):
    if a.dtype.kind == "f":
        return np.abs(a - b)
    return np.abs(a.astype(int) - b).clip(max=np.iinfo(a.dtype).max).astype(a.dtype)


def pair(dtype):
    return lambda size: (noise(size, dtype), noise(size, dtype, seed=1))


TestChecklist = checklist(
    *(Case(clv.absdiff, reference, pair(t), label=t) for t in ("uint8", "int16", "float32"))
)


@pytest.mark.parametrize("case", golden("absdiff"))
def test_golden(case):
    np.testing.assert_array_equal(clv.absdiff(**case.inputs), case.outputs["dst"], strict=True)


@pytest.mark.parametrize("shape", [(), (0, 4), (3, 5, 7, 2), (70_001,)])
def test_any_shape_and_in_place(shape, both_bodies):
    a, b = (np.array(values) for values in pair(np.uint16)(shape))
    want = reference(a, b)
    assert clv.absdiff(a, b, out=b) is b
    np.testing.assert_array_equal(b, want)


def test_arrays_must_agree():
    with pytest.raises(TypeError, match="b must have dtype uint8, got int16"):
        clv.absdiff(noise(3), noise(3, np.int16))
    with pytest.raises(ValueError, match=r"b must have the shape of a, \(3,\), got \(4,\)"):
        clv.absdiff(noise(3), noise(4))
