"""The ways in which a CPU runtime and its linker are installed."""

import errno
import importlib.util
import shutil
import sys
from types import SimpleNamespace

import pytest

from clvision import files
from clvision.runtime.opencl import drivers
from tests.runtime.test_hazards import ADD, pytestmark  # noqa: F401
from tests.support import run_code, run_python

NO_ZIG = "import sys; sys.modules['ziglang'] = None"
TRY = ADD + "try: print(work())\nexcept clv.DeviceError as error: print(error)"
NO_LIBC = "#!/bin/sh\necho 'ld: cannot find -lc' >&2\nexit 1\n"


@pytest.fixture
def bare(tmp_path):
    """The variables of a machine with no other driver, and only `tmp_path` on PATH."""
    (tmp_path / "libintelocl").mkdir()  # a folder of no drivers, whose name keeps Intel's away too
    vendors, cache = tmp_path / "libintelocl", tmp_path / "cache"
    return {"PATH": tmp_path, "OCL_ICD_VENDORS": vendors, "CLVISION_CACHE_DIR": cache}


def write_ld(folder, script):
    (folder / "ld").write_text(script)
    (folder / "ld").chmod(0o755)


def test_without_a_linker_the_error_names_both_cures(bare):
    said = run_code(NO_ZIG + TRY, env=bare)
    assert "install gcc" in said
    assert "extra 'linker'" in said


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_a_linker_is_tried_once_and_again_when_it_changes(bare, tmp_path):
    calls = tmp_path / "calls"
    write_ld(tmp_path, f'#!/bin/sh\necho >>"{calls}"\nexec {shutil.which("ld")} "$@"\n')
    for _ in range(2):
        assert run_code(NO_ZIG + ADD + "print(len(clv.devices()) > 0)", env=bare) == "True"
    assert calls.read_text() == "\n"
    write_ld(tmp_path, NO_LIBC)
    assert "cannot find -lc" in run_code(NO_ZIG + TRY, env=bare)


@pytest.mark.skipif(not importlib.util.find_spec("ziglang"), reason="needs the extra 'linker'")
@pytest.mark.parametrize("broken", [False, True])
def test_ziglang_links_where_the_system_cannot(bare, tmp_path, broken):
    if broken:
        write_ld(tmp_path, NO_LIBC)
    (tmp_path / "it's a folder").mkdir()
    assert run_code(TRY, env=bare | {"TMPDIR": tmp_path / "it's a folder"}) == "[2, 3]"


def test_a_conda_environments_drivers_are_offered_unless_others_are_named(tmp_path, monkeypatch):
    (tmp_path / "conda-meta").mkdir()
    (tmp_path / "etc/OpenCL/vendors").mkdir(parents=True)
    (tmp_path / "etc/OpenCL/vendors/pocl.icd").write_text("/env/lib/libpocl.so\n")
    monkeypatch.setenv("CONDA_PREFIX", str(tmp_path))
    monkeypatch.delenv("OCL_ICD_VENDORS", raising=False)
    assert "/env/lib/libpocl.so" in drivers.unregistered_libraries()
    monkeypatch.setenv("OCL_ICD_VENDORS", str(tmp_path))
    assert "/env/lib/libpocl.so" not in drivers.unregistered_libraries()


def test_an_imitation_of_windows_locks_an_output(tmp_path, monkeypatch):
    held = []

    def locking(handle, mode, length):
        if held:
            raise OSError(errno.EACCES, "Permission denied")
        held.append(handle)

    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    with (
        files.claiming(tmp_path / "out", False),
        pytest.raises(OSError, match="still running"),
        files.claiming(tmp_path / "out", False),
    ):
        pass
    assert not list(tmp_path.iterdir())


def test_a_fork_server_serves_a_guarded_main_module(tmp_path):
    code = """
if __name__ == "__main__":
    import multiprocessing
    work()
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        print(pool.apply(work))
"""
    (tmp_path / "main.py").write_text(ADD + code)
    assert run_python(tmp_path / "main.py").stdout.strip() == "[2, 3]"
