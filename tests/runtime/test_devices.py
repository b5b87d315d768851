import dataclasses
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import clvision as clv
from clvision.runtime import copying
from clvision.runtime.opencl import selection
from clvision.runtime.opencl.drivers import cl
from clvision.runtime.opencl.memory import Recycler
from tests.runtime.toy import add
from tests.support import noise

VALUES = np.arange(12, dtype=np.int32)


@pytest.fixture
def queue():
    return cl.CommandQueue(cl.Context([selection.current_engine().device]))


def test_a_device_is_chosen_by_kind_index_or_name():
    first = clv.devices()[0]
    for choice in (first.kind, 0, "0", first.name[2:9].upper(), first):
        with clv.use_device(choice) as device:
            assert device == first == clv.current_device()
    for choice in (99, -1, "abacus"):
        with pytest.raises(ValueError, match="matches no device"):
            clv.use_device(choice)
    with pytest.raises(TypeError, match="device must be"):
        clv.use_device(None)


def test_the_choice_belongs_to_one_thread(queue):
    with clv.use_device(queue), ThreadPoolExecutor(1) as pool:
        assert clv.to_device(VALUES).to_pyopencl().queue == queue
        assert pool.submit(clv.to_device, VALUES).result().to_pyopencl().queue != queue


def test_pyopencl_arrays_are_used_in_place(queue):
    from pyopencl import array

    theirs = array.to_device(queue, VALUES)
    assert clv.to_device(theirs).to_pyopencl().data == theirs.data
    assert add(theirs, out=theirs) is theirs
    np.testing.assert_array_equal(add(theirs).to_pyopencl().get(), VALUES + 2)
    with pytest.raises(ValueError, match="view"):
        add(theirs[2:])
    with pytest.raises(ValueError, match="another device or queue"):
        add(theirs, out=clv.to_device(VALUES))


def test_memory_lent_to_pyopencl_is_not_reused():
    lent = add(clv.to_device(VALUES)).to_pyopencl()
    for _ in range(4):
        add(clv.to_device(VALUES), amount=50)
    np.testing.assert_array_equal(lent.get(), VALUES + 1)


def test_a_device_array_pickles():
    array = pickle.loads(pickle.dumps(clv.to_device(VALUES.reshape(3, 4))))
    assert (array.shape, array.dtype, len(array)) == ((3, 4), np.int32, 3)
    np.testing.assert_array_equal(array.numpy().ravel(), VALUES)


def test_a_copy_on_several_threads_is_whole(monkeypatch):
    monkeypatch.setattr(copying, "usable_cores", lambda: 16)
    monkeypatch.setattr(copying, "_helpers", copying._helpers.__wrapped__)
    for shape in [(1081, 1921, 3), (1, 3_000_000), (7, 9)]:
        source, destination = noise(shape)[::-1], np.zeros(shape, np.uint8)
        with copying.copying(destination, source):
            pass
        np.testing.assert_array_equal(destination, source)


def test_a_device_array_compares_by_value():
    assert clv.to_device(np.float32(1)) == 1
    assert (clv.to_device(VALUES) != 3).sum() == 11


def test_a_long_number_is_part_of_a_name(monkeypatch):
    card = dataclasses.replace(clv.devices()[0], name="GeForce RTX 4090")
    monkeypatch.setattr(selection, "devices", lambda: [card])
    assert selection._find("4090", "device") == card


def test_dropped_arrays_are_kept_only_up_to_a_limit():
    recycler = Recycler(lambda size: "new", limit=100)
    for _ in range(5):
        recycler.give(40, "kept")
    assert [recycler.take(40) for _ in range(3)] == ["kept", "kept", "new"]


def test_a_pyopencl_array_may_be_an_option(queue):
    from pyopencl import array

    image, kernel = noise((5, 9)), np.float32([[1, 0, -1]])
    got = clv.correlate(image, array.to_device(queue, kernel))
    np.testing.assert_array_equal(got, clv.correlate(image, kernel))


def test_a_choice_of_device_without_with_warns():
    with pytest.warns(RuntimeWarning, match="use_device had no effect: write `with"):
        clv.use_device(0)
    assert clv.use_device(0)(clv.current_device)() == clv.devices()[0]
