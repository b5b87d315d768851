"""Arrays to and from other libraries. The tests of CUDA need PyTorch, CuPy and an NVIDIA card."""

import gc

import numpy as np
import pytest

import clvision as clv
from clvision.runtime import dlpack, exchange
from clvision.runtime.arrays import array_buffer
from clvision.runtime.opencl.cuda import bridge_of
from clvision.runtime.opencl.selection import current_engine
from tests.support import noise, photo

VIEWS = [
    lambda x: x.swapaxes(0, 2),
    lambda x: x[1:, ::2, 1],
    lambda x: x[2:],
    lambda x: x[:0],
    lambda x: x[1, 2, 1:2],
]


class Foreign:
    """An array of a library that has nothing but DLPack, and copies to the host if `willing`."""

    def __init__(self, values, device=(1, 0), willing=True):
        self.values, self.device, self.willing = values, device, willing

    def __dlpack_device__(self):
        return self.device

    def __dlpack__(self, dl_device=None, **options):
        if self.device != (1, 0) and not (self.willing and dl_device == (1, 0)):
            raise BufferError("it stays here")
        return self.values.__dlpack__()


@pytest.mark.parametrize("device", [(1, 0), (10, 0)])
def test_ops_and_detectors_take_any_librarys_array(device):
    image, people = noise((2, 140, 80)), clv.Detector.load("people", threshold=-5)
    assert np.array_equal(clv.gaussian(Foreign(image[0], device)), clv.gaussian(image[0]))
    assert np.array_equal(people.batch(Foreign(image, device))[1].boxes, people(image[1]).boxes)


def test_an_array_that_cannot_reach_the_host():
    with pytest.raises(TypeError, match=r"image is on another device.*\.cpu\(\)"):
        clv.gaussian(Foreign(noise((9, 9)), (10, 0), willing=False))


def test_a_cpu_lends_its_own_memory_for_as_long_as_it_is_needed():
    if not current_engine().writes_through:
        pytest.skip("the device has memory of its own")
    image = noise((30, 40))
    array = clv.gaussian(clv.to_device(image))
    lent = np.from_dlpack(array)
    assert np.shares_memory(lent, np.from_dlpack(array))
    del array
    others = [clv.to_device(0 * image) for _ in range(20)]
    assert np.array_equal(lent, clv.gaussian(image))
    assert not np.shares_memory(lent, np.from_dlpack(others[0]))


def test_any_device_gives_a_copy_on_the_host():
    array = clv.to_device(values := noise((3, 4), np.float32))
    assert np.array_equal(dlpack.through_host("array", array), values)
    with pytest.raises(BufferError, match="dl_device"):
        array.__dlpack__(dl_device=(10, 0))


@pytest.mark.oclgrind
@pytest.mark.parametrize("view", [VIEWS[0], VIEWS[1], lambda x: x[::-1, :, ::-2]])
def test_a_view_is_gathered(view):
    whole = noise((4, 5, 3), np.int16)
    lent, result = dlpack.opened("x", view(whole).__dlpack__()), clv.to_device(0 * view(whole))
    source, first = clv.to_device(whole), (lent.address - whole.ctypes.data) // 2
    with current_engine() as engine:
        exchange.gather(engine, array_buffer(source), first, lent, array_buffer(result))
    assert np.array_equal(result, view(whole))


@pytest.fixture
def torch():
    if not bridge_of(current_engine()):
        pytest.skip("the device is no NVIDIA card")
    return pytest.importorskip("torch")


@pytest.mark.parametrize("dtype", [np.uint8, np.float32])
def test_cuda_tensors_go_in_and_come_back(torch, dtype):
    values = noise((4, 5, 3), dtype)
    for view in VIEWS:
        back = torch.from_dlpack(clv.to_device(view(torch.from_numpy(values).cuda())))
        assert back.is_cuda
        assert np.array_equal(back.cpu().numpy(), view(values))
    with pytest.raises(TypeError, match="values must have a dtype"):
        clv.to_device(torch.ones(3, device="cuda", dtype=torch.bfloat16))


def test_a_detector_takes_cuda_tensors(torch):
    image, people = photo("astronaut").copy(), clv.Detector.load("people", threshold=-1)
    tensor, want = torch.from_numpy(image).cuda(), people(image).boxes
    for found in [
        people(tensor),
        *people.batch(torch.stack([tensor] * 2)),
        *people.stream([tensor]),
    ]:
        assert np.array_equal(found.boxes, want)


def test_cupy(torch):
    cupy, image = pytest.importorskip("cupy"), noise((50, 60))
    result = cupy.from_dlpack(clv.gaussian(cupy.asarray(image)[::-1]))
    assert np.array_equal(result.get(), clv.gaussian(image[::-1]))


def test_a_tensor_that_a_side_stream_is_still_making_and_then_frees(torch):
    results = []
    with torch.cuda.stream(torch.cuda.Stream()):
        for value in range(1, 6):
            tensor = torch.zeros((700, 900), dtype=torch.uint8, device="cuda")
            torch.cuda._sleep(20_000_000)
            results.append(clv.gaussian(tensor.add_(value)))
            del tensor
            torch.full((700, 900), 99, dtype=torch.uint8, device="cuda")  # in the same memory
    assert [np.unique(result).tolist() for result in results] == [[1], [2], [3], [4], [5]]


def test_a_result_that_a_side_stream_still_reads_is_not_reused(torch):
    sums = []
    with torch.cuda.stream(torch.cuda.Stream()):
        for value in range(1, 12):
            result = torch.from_dlpack(clv.to_device(np.full(3 << 20, value, np.uint8)))
            gc.collect(0)
            torch.cuda._sleep(20_000_000)
            sums.append(result.sum())
            del result
    torch.cuda.synchronize()
    assert [int(each) for each in sums] == [value * (3 << 20) for value in range(1, 12)]


def test_many_sizes_leak_no_files(torch):
    import psutil

    def round_trips():
        for megabytes in range(2, 60, 2):
            tensor = torch.ones(megabytes << 20, dtype=torch.uint8, device="cuda")
            assert torch.equal(torch.from_dlpack(clv.to_device(tensor)), tensor)
        return psutil.Process().num_fds()

    before = round_trips()
    assert round_trips() <= before + 8
