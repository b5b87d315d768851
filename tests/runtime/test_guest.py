"""The user's process is left as it was found, and a driver short of something does not end it."""

import signal
import sys
import threading

import numpy as np
import pytest

import clvision as clv
from clvision.runtime.opencl.drivers import POCL
from clvision.runtime.opencl.kernel_cache import cache_folder
from clvision.runtime.opencl.selection import current_engine, using
from tests.support import run_code

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits and signals")


def test_handlers_caches_and_exit(tmp_path):
    code = """
        import atexit, signal, threading, time
        import numpy as np

        seen = []
        signal.signal(signal.SIGUSR1, lambda *_: seen.append("before"))
        import clvision as clv
        import pyopencl

        image = np.zeros((400, 400), np.uint8)
        clv.gaussian(image)
        signal.signal(signal.SIGTERM, lambda *_: seen.append("after"))
        for number in [signal.SIGUSR1, signal.SIGTERM] * 2:
            signal.raise_signal(number)
        ours = len(pyopencl.invoker.invoker_cache)
        context = clv.to_device(image).to_pyopencl().context
        pyopencl.Program(context, "kernel void mine(global int *a) { *a = 1; }").build().mine
        print(*seen, ours, len(pyopencl.invoker.invoker_cache))

        def work():
            while True:
                clv.gaussian(image)

        atexit.register(lambda: print(clv.gaussian(image).max()))
        for _ in range(3):
            threading.Thread(target=work, daemon=True).start()
        time.sleep(0.1)
    """
    env = {"XDG_CACHE_HOME": tmp_path, "CLVISION_CACHE_DIR": cache_folder(), "PYOPENCL_NO_CACHE": 0}
    assert run_code(code, env=env) == "before after before after 0 1\n0"


def test_an_interrupt_at_any_moment_frees_the_device():
    image, kept = np.zeros((8, 8), np.uint8), []
    clv.gaussian(image)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for delay in np.linspace(1e-5, 3e-4, 2000).tolist():
            try:
                signal.setitimer(signal.ITIMER_REAL, delay)
                for _ in range(50):
                    clv.gaussian(image)
                signal.setitimer(signal.ITIMER_REAL, 0)
            except KeyboardInterrupt as error:
                kept.append(error)  # as a notebook keeps its traceback
    finally:
        signal.signal(signal.SIGALRM, before)
    engine = current_engine()

    def elsewhere():
        with using(engine):
            clv.gaussian(image)

    (other := threading.Thread(target=elsewhere, daemon=True)).start()
    other.join(30)
    assert (other.is_alive(), len(kept) > 1000) == (False, True)


def test_a_build_without_space_or_memory_raises_and_can_be_repeated(tmp_path):
    if clv.current_device().platform != POCL:
        pytest.skip("these limits are PoCL's")
    code = """
        import os, resource, shutil
        import numpy as np, psutil
        import clvision as clv

        image = np.full((40, 40), 7, np.uint8)
        clv.to_device(image).numpy()
        used = psutil.Process().memory_info().vms
        for kind, limit in (resource.RLIMIT_FSIZE, 50_000), (resource.RLIMIT_AS, used + 2**25):
            before = resource.getrlimit(kind)
            resource.setrlimit(kind, (limit, before[1]))
            try:
                clv.gaussian(image)
            except (OSError, MemoryError) as error:
                print(error)
            resource.setrlimit(kind, before)

        plan = clv.plan(clv.gaussian, clv.Spec(image.shape, image.dtype))
        os.rename(os.environ["TMPDIR"], "moved")
        open(os.environ["TMPDIR"], "w").close()
        try:
            plan(image)
        except OSError as error:
            print(error)
        os.remove(os.environ["TMPDIR"])
        os.rename("moved", os.environ["TMPDIR"])
        print(plan(image).min())
    """
    (tmp_path / "tmp").mkdir()
    env = {"TMPDIR": tmp_path / "tmp", "CLVISION_CACHE_DIR": cache_folder()}
    small, short, lost, result = run_code(code, env=env, cwd=tmp_path).splitlines()
    assert ("ulimit -f" in small, "memory" in short, "TMPDIR" in lost) == (True, True, True)
    assert (result, list((tmp_path / "tmp").iterdir())) == ("7", [])
