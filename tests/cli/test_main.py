import clvision as clv
from clvision.cli import devices
from tests.cli.invoke import clvision
from tests.support import run_code


def test_help_lists_the_commands_and_version_prints_it():
    assert {"detect", "devices", "features"} <= set(clvision("--help").out.split())
    assert clvision("--version").out == f"clvision {clv.__version__}\n"


def test_starting_imports_nothing_heavy():
    code = """
        import sys
        import clvision
        print([name for name in ("PIL", "typer") if name in sys.modules])
        from clvision.cli import main
        try:
            main(["--version"])
        except SystemExit:
            heavy = "av", "rich", "scipy", "sklearn", "dask", "yaml", "cv2"
            print([name for name in heavy if name in sys.modules])
    """
    assert run_code(code).splitlines()[::2] == ["[]", "[]"]


def test_devices_lists_all_and_marks_the_default():
    done = clvision("devices")
    lines = done.out.splitlines()
    assert done.status == 0
    for device in clv.devices():
        assert str(device) in lines[device.index]
        assert lines[device.index].startswith("*") == (device == clv.current_device())


def test_devices_says_what_to_install_when_there_is_none(monkeypatch):
    monkeypatch.setattr(devices, "devices", list)
    monkeypatch.setattr("clvision.runtime.opencl.selection._discovered", list)
    done = clvision("devices")
    assert (done.status, done.err) == (1, "clvision: no usable OpenCL device\n")
    assert "pocl-opencl-icd" in done.out
