import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import clvision as clv
from clvision.runtime import eager
from clvision.runtime.opencl import selection, transfers
from tests.runtime.toy import add, add_each, odd_part, positives

pytestmark = pytest.mark.usefixtures("both_bodies")
VALUES = np.arange(-6, 54, dtype=np.int32).reshape(6, 10)
SPEC = clv.Spec(VALUES.shape, np.int32)


def chain(values):
    return add(add(add(add(add(values)))), amount=10)


@pytest.mark.oclgrind
@pytest.mark.parametrize("view", [VALUES, VALUES.T, VALUES[::-1, ::3], VALUES.astype(">i4")])
def test_any_layout_gives_the_same_values(view):
    np.testing.assert_array_equal(add(view, amount=3), view + 3)


def test_the_result_is_where_the_input_is():
    result = add(clv.to_device(VALUES))
    assert isinstance(result, clv.Array)
    np.testing.assert_array_equal(result, VALUES + 1)
    assert type(add(np.int32(4))) is np.int32
    assert add(np.zeros((0, 3), np.int32)).shape == (0, 3)
    assert add(clv.to_device(np.zeros((0, 3), np.int32))).numpy().shape == (0, 3)


@pytest.mark.parametrize("move", [np.copy, clv.to_device])
def test_results_are_fresh_unless_out_is_given(move):
    first, second = add(move(VALUES)), add(move(VALUES * 2))
    np.testing.assert_array_equal(first, VALUES + 1)
    assert add(second, out=second) is second
    np.testing.assert_array_equal(second, VALUES * 2 + 2)


def test_bad_out_is_refused():
    spare = np.zeros(61, np.int32)
    for out, message in [
        (np.zeros((6, 10)), "dtype int32"),
        (np.zeros((10, 6), np.int32).T, "C-contiguous"),
        (clv.to_device(VALUES), "NumPy array"),
    ]:
        with pytest.raises((ValueError, TypeError), match=message):
            add(VALUES, out=out)
    with pytest.raises(ValueError, match="shares memory"):
        add(spare[:60], out=spare[1:])
    with pytest.raises(ValueError, match="shares memory"):
        odd_part(spare, out=spare)
    with pytest.raises(TypeError, match="mirror"):
        add_each([spare, spare], out=spare)


def test_an_option_that_is_only_equal_to_a_valid_one_is_checked_again():
    add(VALUES, amount=1)
    with pytest.raises(TypeError, match="amount must be an integer"):
        add(VALUES, amount=1.0)


def test_infer_gives_the_specs_or_the_error():
    assert clv.infer(chain, SPEC) == SPEC
    assert clv.infer(add_each, [SPEC, SPEC]) == [SPEC, SPEC]
    assert clv.infer(positives, SPEC) == clv.Spec((0, 1), np.uint32)
    with pytest.raises(TypeError, match="values must have dtype int32, got uint8"):
        clv.infer(add, clv.Spec((2,), np.uint8))
    with pytest.raises(ValueError, match="limit is 2,147,483,647"):
        add(np.broadcast_to(np.int32(0), (1 << 16, 1 << 16)))


@pytest.mark.oclgrind
def test_a_plan_shares_scratch_and_profiles_each_launch():
    plan = clv.plan(chain, SPEC)
    np.testing.assert_array_equal(plan(VALUES), VALUES + 14)
    assert plan.scratch_bytes == 2 * VALUES.nbytes
    assert [timing.name for timing in plan.profile()] == ["add"] * 5
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(plan))(VALUES), VALUES + 14)
    with pytest.raises(ValueError, match=r"shape \(6, 10\).*got \(10, 6\)"):
        plan(VALUES.T)


def test_a_planned_function_may_return_anything_that_it_holds():
    held = clv.to_device(VALUES * 2)
    plan = clv.plan(lambda x: {"same": x, "sums": (add(held), add(VALUES * 3))}, SPEC)
    result = plan(VALUES)
    assert not np.shares_memory(result["same"], VALUES)
    np.testing.assert_array_equal(result["same"], VALUES)
    np.testing.assert_array_equal(result["sums"], [VALUES * 2 + 1, VALUES * 3 + 1])


def test_values_cannot_be_read_while_planning():
    with pytest.raises(TypeError, match="no values"):
        clv.plan(np.sum, SPEC)


@pytest.mark.oclgrind
def test_a_step_repeats_until_it_is_done():
    np.testing.assert_array_equal(odd_part(np.int32([48, 7, 1024, 0])), [3, 7, 1, 0])


def test_new_sizes_build_nothing_and_the_cache_is_bounded():
    engine = selection.current_engine()
    add(VALUES)
    programs = len(engine._programs)
    for size in range(1, 700):
        add(np.zeros(size, np.int32))
    assert len(engine._programs) == programs
    assert engine.plan_bytes <= eager._CACHE_BYTES
    assert len(engine.plans) < 699


def test_plans_that_share_a_kernel_keep_their_own_numbers():
    rng = np.random.default_rng(0)
    for size, level in [(9, 50), (9, 50), (70, 50), (9, 50), (9, 200), (9, 200), (70, 50)]:
        image = rng.integers(0, 256, (size, size), np.uint8)
        np.testing.assert_array_equal(clv.threshold(image, level), 255 * (image > level))


def test_threads_share_a_plan():
    plan = clv.plan(chain, SPEC)
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda n: plan(VALUES + n), range(400)))
    np.testing.assert_array_equal(results, [VALUES + n + 14 for n in range(400)])


@pytest.mark.parametrize("most", [32 << 20, 1001])
def test_large_inputs_arrive_whole_when_two_threads_stage_them(monkeypatch, most):
    monkeypatch.setattr(transfers, "stages_uploads", lambda device: True)
    monkeypatch.setattr(transfers, "_MAX_SHARE", most)
    rng = np.random.default_rng(0)
    for _ in range(2):
        arrays = list(rng.integers(0, 1 << 30, (2, 1031, 1033), np.int32))
        np.testing.assert_array_equal(add_each(arrays), np.add(arrays, 1))
