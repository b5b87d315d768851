import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, assert_same, checklist
from tests.support import golden, noise


def reference(image, dtype=np.uint32):
    return image.cumsum(0, dtype).cumsum(1, dtype)


TestChecklist = checklist(
    Case(clv.integral, reference), Case(clv.integral, reference, options={"dtype": "int64"})
)


@pytest.mark.parametrize("case", golden("integral"))
def test_golden(case):
    assert_same(clv.integral(case.inputs["src"]), case.outputs["dst"])


@pytest.mark.parametrize(
    "shape", [pytest.param((18, 32), marks=pytest.mark.oclgrind), (35, 9008), (20_001, 3)]
)
def test_several_bands_and_long_rows(shape, both_bodies):
    assert_same(clv.integral(noise(shape)), reference(noise(shape)))


def test_sums_beyond_32_bits():
    white = np.full((4200, 4100), 255, np.uint8)
    with pytest.raises(ValueError, match=r"uint32 could wrap around.*use dtype=np\.uint64"):
        clv.integral(white)
    assert clv.integral(white, dtype=np.uint64)[-1, -1] == 255 * white.size > 2**32


def test_the_largest_image_for_a_dtype():
    assert clv.infer(clv.integral, clv.Spec((257, 65537), np.uint8)).dtype == np.uint32
    with pytest.raises(ValueError, match="int32 could wrap"):
        clv.infer(clv.integral, clv.Spec((257, 32769), np.uint8), dtype=np.int32)


@pytest.mark.parametrize("dtype", [np.float32, np.uint16, "wide", None])
def test_other_dtypes_are_refused(dtype):
    with pytest.raises(ValueError, match="dtype must be 'uint32'"):
        clv.integral(noise((2, 2)), dtype=dtype)
