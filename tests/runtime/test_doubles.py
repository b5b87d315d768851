"""include/doubles.h gives NumPy's bits, with fp64 and without."""

import numpy as np
import pytest

from clvision.runtime import Kernel, Tensor, empty, op


@op
def arithmetic(a: Tensor, b: Tensor):
    results = [empty(a.shape, dtype) for dtype in ("u8", "u8", "f4", "i4")]
    kernel = Kernel(__file__, "arithmetic", file="doubles.cl")
    kernel.launch(a, b, *results, a.size, grid=(a.size,), group=(64,))
    return results


@pytest.mark.usefixtures("both_bodies")
def test_seeded_values_and_those_that_nearly_cancel():
    rng = np.random.default_rng(0)
    a, b = rng.normal(size=(2, 40_000)) * 2.0 ** rng.integers(-40, 28, (2, 40_000))
    b[:10_000] = -a[:10_000] * (1 + rng.normal(size=10_000) * 2.0 ** rng.integers(-55, 0, 10_000))
    a[-4:], b[-4:] = (0, 1, -2.5, 1), (3, 0, 2.5, -(2.0**-54))
    sums, products, floats, truncated = arithmetic(a.view("u8"), b.view("u8"))
    np.testing.assert_array_equal(sums.view("f8"), a + b)
    np.testing.assert_array_equal(products.view("f8"), a * b.astype("f4"))
    np.testing.assert_array_equal(floats, a.astype("f4"))
    np.testing.assert_array_equal(truncated, a.astype("i4"))
