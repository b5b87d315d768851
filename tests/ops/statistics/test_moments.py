import numpy as np
import pytest

import clvision as clv
from tests.ops.checklist import Case, checklist
from tests.support import golden, noise

DTYPES = ["uint8", "uint16", "int16", "float16", "float32"]
FLOAT32 = np.finfo(np.float32)


def exact(values, per_channel=False):
    """Two passes in float64."""
    channels = values.shape[-1] if per_channel and values.ndim > 2 else 1
    rows = np.array(values.reshape(-1, channels).T, np.float64, order="C")
    shape = (channels,) if per_channel else ()
    return rows.mean(axis=1).reshape(shape), rows.std(axis=1).reshape(shape)


def reference(values, per_channel=False):
    return tuple(part.astype(np.float32) for part in exact(values, per_channel))


def assert_accurate(values, per_channel=False):
    mean, stddev = exact(values, per_channel)
    got = clv.mean_stddev(values, per_channel=per_channel)
    assert got.mean.shape == got.stddev.shape == mean.shape
    step = float(FLOAT32.smallest_subnormal)
    assert np.all(np.abs(got.stddev - stddev) <= 1e-6 * stddev + step), (got, stddev)
    assert np.all(np.abs(got.mean - mean) <= 1e-6 * (np.abs(mean) + stddev) + step), (got, mean)
    if values.dtype in (np.uint8, np.float32) and not per_channel:
        assert abs(clv.mean(values) - mean) <= 1e-6 * (abs(mean) + stddev) + step


def of(dtype, *channels):
    return lambda size: (noise((*size, *channels), dtype),)


TestChecklist = checklist(
    Case(clv.mean, lambda values: reference(values)[0], rtol=1e-6),
    *(Case(clv.mean_stddev, reference, of(t), rtol=1e-6, label=t) for t in DTYPES),
    Case(clv.mean_stddev, reference, of("uint8", 3), {"per_channel": True}, rtol=1e-6),
)


@pytest.mark.parametrize("case", golden("mean_stddev"))
def test_golden(case):
    got = clv.mean_stddev(case.inputs["src"])
    assert type(got.mean) is type(got.stddev) is np.float32
    mean, stddev = case.aux["exact"]
    assert got.mean == pytest.approx(mean, rel=0, abs=1e-6 * (abs(mean) + stddev))
    assert got.stddev == pytest.approx(stddev, rel=1e-6, abs=0)


@pytest.mark.oclgrind
@pytest.mark.parametrize(
    ("dtype", "channels"), [("uint8", 1), ("uint8", 3), ("float16", 1), ("int16", 7)]
)
def test_whole_tiles_and_a_remainder(dtype, channels):
    assert_accurate(noise((1, 16_411 if dtype == "uint8" else 8209, channels), dtype), True)


@pytest.mark.parametrize(
    ("shape", "dtype"),
    [
        ((), "uint8"),
        ((9, 5), "uint8"),
        ((4, 90, 101, 3), "uint8"),
        ((130, 131, 4), "float32"),
        ((3, 2, 1000), "int16"),
    ],
)
def test_per_channel(shape, dtype):
    assert_accurate(np.asarray(noise(shape, dtype)), per_channel=True)


@pytest.mark.parametrize("dtype", DTYPES)
def test_flat_and_nearly_flat_at_the_ends_of_the_range(dtype):
    limits = np.finfo(dtype) if "float" in dtype else np.iinfo(dtype)
    for level in (limits.min, limits.max):
        values = np.full(1_200_003, level, dtype)
        assert clv.mean_stddev(values) == (level, 0)
        nearby = np.nextafter(values[0], 0) if "float" in dtype else level + (-1) ** (level > 0)
        for place in (0, 70_001, -1):
            changed = values.copy()
            changed[place] = nearby
            assert_accurate(changed)
    values[::2] = limits.min
    assert_accurate(values)


def hard_floats(size):
    rng = np.random.default_rng(size)
    normal = rng.standard_normal(size)
    for scale in (1e-43, 1e-36, 1e-22, 1, 1e22, 5e37):
        yield normal * scale
        yield (normal / 1e6 + 1) * scale
    yield normal * 0.1 + 1000
    yield normal * 10.0 ** rng.uniform(-38, 37, size)
    yield np.arange(size) + 1e7
    yield np.where(np.arange(size) % 3, 0.1, 0.7)
    yield np.where(np.arange(size) < size // 2, 1e-30, -1e30)
    for outlier in (1e4, -1e9, 3e38):
        yield np.r_[outlier, normal[1:] + 5]
        yield np.r_[normal[1:] * 1e-30, outlier]


@pytest.mark.parametrize("size", [2, 511, 8192, 300_007])
def test_any_scale_offset_and_outlier(size, both_bodies):
    for values in hard_floats(size):
        assert_accurate(values.astype(np.float32))


def test_roundings_that_all_go_one_way_leave_a_margin():
    for large, small in np.random.default_rng(0).standard_normal((500, 2)):
        values = np.where(np.arange(1024) % 512 < 16, 100 * large, small).astype(np.float32)
        assert clv.mean_stddev(values).stddev == pytest.approx(exact(values)[1], rel=5e-7, abs=0)


@pytest.mark.parametrize("dtype", ["float16", "float32"])
@pytest.mark.parametrize("odd", [[np.nan], [np.inf], [-np.inf] * 2, [np.inf, -np.inf]], ids=str)
def test_nan_and_infinity_as_in_numpy(dtype, odd):
    for places in ([0, 1], [20_000, -1], [-1, -2]):
        values = noise(40_003, dtype)
        values[places[: len(odd)]] = odd
        with np.errstate(invalid="ignore"):
            np.testing.assert_array_equal(clv.mean_stddev(values), exact(values))


def test_nan_stays_in_its_channel():
    values = np.ones((100, 100, 4), np.float32)
    values[3, 3, 1] = np.nan
    got = clv.mean_stddev(values, per_channel=True)
    np.testing.assert_array_equal(got, [[1, np.nan, 1, 1], [0, np.nan, 0, 0]])


def test_bad_input():
    with pytest.raises(ValueError, match=r"x must have at least one element, got shape \(0,"):
        clv.mean(noise((0, 3)))
    with pytest.raises(TypeError, match="float16 or float32, got float64"):
        clv.mean_stddev([1.0, 2.0])
    with pytest.raises(TypeError, match="per_channel must be True or False"):
        clv.mean(noise(3), per_channel="yes")
