"""Running the command line, within the test's process or in a new one."""

import contextlib
import io
import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from clvision.cli import main
from tests.support import ROOT


def clvision(*args):
    """The exit `status` of `clvision ARGS`, and what it printed on `out` and `err`."""
    out, err = io.StringIO(), io.StringIO()
    with (
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main([str(arg) for arg in args])
    return SimpleNamespace(status=ended.value.code, out=out.getvalue(), err=err.getvalue())


@contextlib.contextmanager
def started(*args, stdout=subprocess.PIPE, stderr=subprocess.PIPE, stdin=None):
    """`clvision ARGS` as a process, which does not outlive the block."""
    paths = os.pathsep.join(filter(None, [str(ROOT / "src"), os.environ.get("PYTHONPATH")]))
    # A child inherits an ignored SIGINT, as under a shell's `&`, but not a handled one.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(
        [sys.executable, "-m", "clvision.cli", *map(str, args)],
        env=os.environ | {"PYTHONPATH": paths, "TERM": "xterm", "COLUMNS": "100"},
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
    ) as process:
        signal.signal(signal.SIGINT, before)
        try:
            yield process
        finally:
            process.kill()
