"""Running the command line within the test's process."""

import contextlib
import io
from types import SimpleNamespace

import pytest

from clvision.cli import main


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
