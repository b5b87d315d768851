"""Devices and containers that offer less than the usual."""

import os
from types import SimpleNamespace

import numpy as np
import pytest

import clvision as clv
from clvision.runtime.opencl import cores, drivers, kernel_cache, programs, selection
from clvision.runtime.opencl.drivers import cl
from tests.support import noise


def gpu():
    engine = selection.current_engine()
    largest = min(engine.target.max_group, 1024)
    return selection.imitation(engine, gpu=True, lanes=1, max_group=largest, local_bytes=32768)


def test_a_kernels_own_limit_gives_a_smaller_group(monkeypatch, plans_made):
    image, people = noise((140, 90)), clv.Detector.load("people", threshold=-4)
    blurred, found = clv.gaussian(image), people(image)
    monkeypatch.setattr(drivers, "group_limit", lambda kernel, device: 96)
    with selection.using(gpu()):
        assert np.array_equal(clv.gaussian(image), blurred)
        assert np.array_equal(people(image).boxes, found.boxes)
    assert [replay._target.max_group for replay in plans_made[-2:]] == [64, 64]


def test_a_limit_that_is_too_low_is_named(monkeypatch):
    monkeypatch.setattr(drivers, "group_limit", lambda kernel, device: 8)
    with selection.using(gpu()), pytest.raises(clv.DeviceError, match="its driver allows 8"):
        clv.gaussian(noise((140, 90)))


@pytest.mark.parametrize(
    "flaw",
    [
        {"platform": SimpleNamespace(name="Clover")},
        {"platform": SimpleNamespace(name="Intel(R) FPGA Emulation Platform for OpenCL(TM)")},
        {"max_work_group_size": 12},
        {"opencl_c_version": "OpenCL C 1.1 "},
    ],
)
def test_a_gpu_that_cannot_run_our_kernels_ranks_below_a_cpu(flaw):
    sound = {
        **{"platform": SimpleNamespace(name="Any"), "opencl_c_version": "OpenCL C 1.2"},
        **{"max_work_group_size": 256, "local_mem_size": 32768, "compiler_available": True},
        **{"max_compute_units": 8, "max_clock_frequency": 900, "host_unified_memory": False},
    }
    good, bad = (SimpleNamespace(type=cl.device_type.GPU, **sound | more) for more in ({}, flaw))
    cpu = SimpleNamespace(type=cl.device_type.CPU, **sound)
    assert sorted([cpu, good, bad], key=selection._merit) == [bad, cpu, good]


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="Linux has control groups")
@pytest.mark.parametrize(
    ("groups", "files", "expected"),
    [
        ("0::/", {"cpu.max": "150000 100000"}, 2),
        ("0::/", {"cpu.max": "max 100000"}, 64),
        ("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "300000 100000"}, 3),
        ("4:cpu,x:/docker/1", {"cpu,x/cpu.cfs_quota_us": "50", "cpu,x/cpu.cfs_period_us": "99"}, 1),
        ("4:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 64),
    ],
)
def test_a_containers_quota(groups, files, expected, tmp_path, monkeypatch):
    texts = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (texts | {"proc/self/cgroup": groups}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    monkeypatch.setattr(cores, "ROOT", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: set(range(64)))
    assert cores.usable_cores() == expected


def test_a_binary_is_kept_and_a_damaged_one_is_built_again(tmp_path, monkeypatch):
    engine, builds, compiled = selection.current_engine(), [], programs._compiled
    if engine.device.platform.name == drivers.POCL or not drivers.needs_binary_cache(engine.device):
        pytest.skip("this driver's kernels are kept in another way")
    monkeypatch.setenv("CLVISION_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(programs, "_compiled", lambda *args: builds.append(1) or compiled(*args))
    image = noise((20, 30))

    def in_a_new_engine():
        with selection.using(selection.imitation(engine)):
            return clv.reverse(image, 0)

    for expected in (1, 1):
        assert np.array_equal(in_a_new_engine(), image[::-1])
        assert len(builds) == expected
    (archive,) = (kernel_cache.cache_folder() / "kernels").iterdir()
    archive.write_bytes(archive.read_bytes()[:-99])
    assert np.array_equal(in_a_new_engine(), image[::-1])
    assert len(builds) == 2
